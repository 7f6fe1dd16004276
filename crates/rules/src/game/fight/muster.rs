//! Bringing enemies into a level: on arrival, and when a signal calls them.

use glam::Vec2;

use super::alarm;
use super::play::{Play, Severity};
use crate::game::bestiary::CreatureKind;
use crate::game::bosses::Boss;
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::legend::Thing;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::twist::Twist;
use crate::world::grid::{cell_at, centre_of};

/// How often those who wait for a signal are looked to.
const INTERVAL: u32 = seconds(1.0);
/// Cells from the feet of one that hangs to the ceiling.
const HANGING: f32 = 0.65;

/// Those who wait for a signal come this many at a time.
pub const fn wave_size(depth: u32) -> u32 {
    2 + depth.div_ceil(4)
}

pub fn on_arrival(scene: &mut Scene, severity: Severity) {
    for creature in &mut scene.creatures {
        ready(creature, severity);
        let hangs = creature.species().hangs;
        if hangs > 0.0 && creature.pose == Pose::Asleep {
            match scene.level.terrain[cell_at(creature.position)].ceiling {
                Some(ceiling) => creature.z = (ceiling.cells() - HANGING).min(creature.z + hangs),
                None => creature.pose = Pose::Active,
            }
        }
    }
}

fn ready(creature: &mut Creature, severity: Severity) {
    creature.is_abyssal = severity.is_abyssal;
    creature.hp = creature.full_hp();
}

/// Adds an enemy. In Abyss it knows of the player.
pub fn summon<'a>(
    play: &'a mut Play,
    kind: CreatureKind,
    position: Vec2,
    twist: Option<Twist>,
) -> &'a mut Creature {
    let scene = &mut *play.scene;
    let (index, z) = (scene.creatures.len(), scene.level.floor_at(position) + kind.species().hover);
    let mut creature = Creature { z, twist, ..Creature::new(kind, position) };
    ready(&mut creature, play.severity);
    scene.creatures.push(creature);
    scene.raise(EffectKind::Glitter, position);
    if creature.is_abyssal {
        alarm::wake(scene, index);
    }
    &mut scene.creatures[index]
}

/// A wave comes when all but one of the last are dead.
pub fn let_in_the_waiting(play: &mut Play) {
    let is_in_the_way = |enemy: &&Creature| enemy.is_besetting() && Boss::of(enemy.kind).is_none();
    if !play.scene.tick.is_multiple_of(INTERVAL)
        || play.scene.creatures.iter().filter(is_in_the_way).count() > 1
    {
        return;
    }
    for _ in 0..wave_size(play.scene.level.depth) {
        let scene = &mut *play.scene;
        let Some(next) = scene.waiting.iter().position(|spawn| scene.signals.has(spawn.signal)) else {
            return;
        };
        let spawn = scene.waiting.remove(next);
        if let Some(Thing::Creature(kind)) = Thing::of(&spawn) {
            summon(play, kind, centre_of(spawn.cell), Twist::of(&spawn));
        }
    }
}
