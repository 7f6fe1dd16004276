//! Bringing enemies into a level: on arrival, and when a signal calls them.

use glam::Vec2;

use super::alarm;
use super::context::TickContext;
use crate::game::bestiary::SpeciesId;
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::legend::Thing;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::twist::Twist;
use crate::world::grid::{cell_at, centre_of};
use crate::world::level::Spawn;

/// How often those who wait for a signal are looked to.
const INTERVAL: u32 = seconds(1.0);
/// Cells from the feet of one that hangs to the ceiling.
const HANGING: f32 = 0.65;

/// Those who wait for a signal come this many at a time.
pub const fn wave_size(depth: u32) -> u32 {
    2 + depth.div_ceil(4)
}

/// Hangs those that sleep aloft.
pub fn on_arrival(scene: &mut Scene) {
    for creature in &mut scene.creatures {
        let hangs = scene.bestiary[creature.species].hangs;
        if hangs > 0.0 && creature.pose == Pose::Asleep {
            match scene.level.terrain[cell_at(creature.position)].ceiling {
                Some(ceiling) => creature.z = (ceiling.cells() - HANGING).min(creature.z + hangs),
                None => creature.pose = Pose::Active,
            }
        }
    }
}

pub fn summon(scene: &mut Scene, species: SpeciesId, position: Vec2, twist: Option<Twist>) -> &mut Creature {
    let index = scene.creatures.len();
    scene.creatures.push(scene.new_creature(species, position, twist));
    scene.raise(EffectKind::Glitter, position);
    if scene.combat.tactics.arrive_hunting {
        alarm::wake(scene, index);
    }
    &mut scene.creatures[index]
}

/// A wave comes when all but one of the last are dead. A pursuer waits for nobody.
pub fn let_in_the_waiting(TickContext { scene, .. }: &mut TickContext) {
    if !scene.tick.is_multiple_of(INTERVAL) {
        return;
    }
    let is_in_the_way = |enemy: &&Creature| enemy.is_besetting() && !enemy.kind.is_boss();
    let is_wave_due = scene.creatures.iter().filter(is_in_the_way).count() <= 1;
    let combat = scene.combat;
    let is_pursuer = |spawn: &Spawn| {
        Thing::of(spawn)
            .and_then(Thing::creature)
            .and_then(|kind| combat.species(kind))
            .is_some_and(|row| row.is_deathless)
    };
    for _ in 0..wave_size(scene.level.depth) {
        let is_due = |spawn: &Spawn| scene.signals.has(spawn.signal) && (is_wave_due || is_pursuer(spawn));
        let Some(next) = scene.waiting.iter().position(is_due) else { return };
        let spawn = scene.waiting.remove(next);
        if let Some(Thing::Creature(kind)) = Thing::of(&spawn) {
            let (species, twist) = (scene.bestiary.id_of(kind), scene.combat.elite_twist(&spawn));
            summon(scene, species, centre_of(spawn.cell), twist);
        }
    }
}
