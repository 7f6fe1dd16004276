//! Enemies that are thrown: over edges, onto spikes, and into walls, casks and each other.

use glam::Vec2;

use super::{casks, frost};
use crate::game::bestiary::WhenStruck;
use crate::game::creature::Creature;
use crate::game::event::EventKind;
use crate::game::fight::context::TickContext;
use crate::game::fight::relic::Relic;
use crate::game::fight::{alarm, enemy_damage};
use crate::game::hazard::Spikes;
use crate::game::missile::Blow;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::footing::{self, Gait};
use crate::world::grid::cell_at;
use crate::world::level::CHEST_HEIGHT;

/// The knock-back, in the bestiary, of an enemy of a man's weight. None goes much further than that.
const USUAL_KNOCK_BACK: f32 = 0.4;
const LIGHTEST: f32 = 1.25;
/// The share of its flight that a body travels each tick.
const RATE: f32 = 0.14;
/// Cells still to go, below which it has landed.
const LANDED: f32 = 0.25;
/// A body that is struck stands still for this long, with the blade in it.
const STOP: u32 = 4;
const DAZE: u32 = seconds(0.7);
const SLAM_DAMAGE: u32 = 4;
const SPIKE_DAMAGE: u32 = 12;
/// Cells, and the damage for each.
const HARMFUL_DROP: f32 = 0.7;
const DROP_DAMAGE: f32 = 8.0;
const BELT_FORCE: f32 = 1.5;

/// The way that a blow from `from` sends it, shorter for the heavy.
pub fn away(scene: &Scene, from: Vec2, enemy: &Creature) -> Vec2 {
    let lightness = (scene.species(enemy).knock_back / USUAL_KNOCK_BACK).min(LIGHTEST);
    (enemy.position - from).normalize_or_zero() * lightness
}

/// Whether it misses its turn.
pub fn is_helpless(scene: &Scene, index: usize) -> bool {
    let enemy = &scene.creatures[index];
    enemy.flight != Vec2::ZERO || enemy.is_frozen(scene.tick)
}

/// Throws the enemy at `index` about `cells` away from `from`.
pub fn throw(context: &mut TickContext, index: usize, from: Vec2, cells: f32) {
    alarm::wake(context.scene, index);
    let flight = away(context.scene, from, &context.scene.creatures[index])
        * cells
        * if context.fight.has(Relic::Belt) { BELT_FORCE } else { 1.0 };
    let enemy = &mut context.scene.creatures[index];
    // A boss is not moved, nor is its attack broken.
    if !enemy.kind.is_boss() && !enemy.is_friend() && flight != Vec2::ZERO {
        (enemy.flight, enemy.mind.recoil) = (flight, Vec2::ZERO);
        if context.scene.bestiary[enemy.species].when_struck != WhenStruck::Swells {
            enemy.daze(context.scene.tick, DAZE);
        }
    }
}

pub fn carry_the_thrown(context: &mut TickContext) {
    for index in 0..context.scene.creatures.len() {
        let enemy = &context.scene.creatures[index];
        if enemy.flight != Vec2::ZERO && !context.scene.is_recent(enemy.hurt_at, STOP) {
            carry(context, index);
        }
    }
}

fn carry(context: &mut TickContext, index: usize) {
    let scene = &mut *context.scene;
    let thrown @ Creature { position: from, flight, z, .. } = scene.creatures[index];
    let (motion, radius) = (flight * RATE, scene.species(&thrown).radius);
    let flies = scene.species(&thrown).hover > 0.0;
    let to =
        footing::slide(&scene.level, from, motion, radius, if flies { Gait::Flying } else { Gait::Thrown });
    let [before, after] = [from, to].map(|point| footing::support(&scene.level, point, radius));
    let body = &mut scene.creatures[index];
    let has_landed = flight.length() <= LANDED || !flies && after.ground.is_deadly();
    (body.position, body.flight) = (to, if has_landed { Vec2::ZERO } else { flight - motion });

    let drop = before.floor.cells() - after.floor.cells();
    if !flies && drop >= HARMFUL_DROP && !after.ground.is_deadly() {
        return slam(context, index, (drop * DROP_DAMAGE) as u32);
    }
    for trap in &mut scene.traps {
        if !flies && trap.cell == cell_at(to) && trap.cell != cell_at(from) {
            trap.spikes = Spikes::Up;
            scene.tell_at(EventKind::TrapSprung, to);
            return slam(context, index, SPIKE_DAMAGE);
        }
    }
    for other in 0..scene.creatures.len() {
        let met @ Creature { position, .. } = scene.creatures[other];
        let is_in_the_way = position.distance(to) < radius + scene.species(&met).radius
            && (position - to).dot(flight) > 0.0
            && (met.z - z).abs() < 1.0;
        if is_in_the_way && met.flight == Vec2::ZERO {
            slam(context, index, SLAM_DAMAGE);
            enemy_damage::wound_finely(context, other, Blow::Hazard, SLAM_DAMAGE, to);
            return throw(context, other, to - flight, flight.length() * 0.7);
        }
    }
    if to.distance(from) < motion.length() / 2.0 {
        casks::light(scene, cell_at(to + flight.normalize() * (radius + 0.2)), 0);
        slam(context, index, SLAM_DAMAGE);
    }
}

/// Its flight ends against something.
fn slam(context: &mut TickContext, index: usize, damage: u32) {
    let enemy = &mut context.scene.creatures[index];
    let position = enemy.position;
    enemy.flight = Vec2::ZERO;
    let chest = position.extend(enemy.z + CHEST_HEIGHT);
    context.scene.tell_at(EventKind::Slammed, position);
    if context.fight.has(Relic::Icicle) {
        frost::burst(context.scene, chest);
    }
    enemy_damage::wound_finely(
        context,
        index,
        Blow::Hazard,
        damage << u32::from(context.fight.has(Relic::Belt)),
        position,
    );
}
