//! Bringing enemies into a level: on arrival, and when a signal calls them.

use glam::Vec2;

use super::alarm;
use super::play::{Play, Severity};
use crate::game::bestiary::CreatureKind;
use crate::game::creature::Creature;
use crate::game::effect::EffectKind;
use crate::game::legend::Thing;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::grid::centre_of;

/// Those who wait for a signal come one at a time, and not while this many are upon the player.
const INTERVAL: u32 = seconds(0.4);
const CROWD: usize = 4;

pub fn on_arrival(scene: &mut Scene, severity: Severity) {
    for creature in &mut scene.creatures {
        ready(creature, severity);
    }
}

fn ready(creature: &mut Creature, severity: Severity) {
    creature.is_abyssal = severity.grain > 1;
    creature.hp = creature.full_hp();
}

/// Adds an enemy that knows of the player, and returns its index.
pub fn summon(play: &mut Play, kind: CreatureKind, position: Vec2) -> usize {
    let (scene, species) = (&mut *play.scene, kind.species());
    let mut creature =
        Creature { z: scene.level.floor_at(position) + species.hover, ..Creature::new(kind, position) };
    ready(&mut creature, play.severity);
    scene.creatures.push(creature);
    scene.raise(EffectKind::Glitter, position);
    let index = scene.creatures.len() - 1;
    alarm::wake(scene, index);
    index
}

pub fn let_in_the_waiting(play: &mut Play) {
    let scene = &mut *play.scene;
    if scene.tick.is_multiple_of(INTERVAL)
        && let Some(next) = scene.waiting.iter().position(|spawn| scene.signals.has(spawn.signal))
        && scene.creatures.iter().filter(|enemy| enemy.mind.hunting).count() < CROWD
    {
        let spawn = scene.waiting.remove(next);
        if let Some(Thing::Creature(kind)) = Thing::of(&spawn) {
            summon(play, kind, centre_of(spawn.cell));
        }
    }
}
