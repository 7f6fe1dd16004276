//! What follows the taking of an idol: a time to get out in, and falling rocks.

use glam::Vec2;
use rand::RngExt;

use crate::game::event::Cause;
use crate::game::fight::FightState;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::device::{Signal, TASK_DONE};
use crate::world::footing;
use crate::world::grid::{CARDINALS, cell_at, centre_of};
use crate::world::paths::DistanceField;

/// The time that the collapse allows: a start, and so much for each step to the exit.
const HEAD_START: u32 = seconds(9.0);
const TIME_A_STEP: u32 = seconds(0.45);
/// Ticks from one rock to the next, before and after that time has run out.
const ROCKFALL: [u32; 2] = [seconds(0.8), seconds(0.25)];
const ROCK_WARNING: u32 = seconds(1.0);
const ROCK_RADIUS: f32 = 0.85;
const ROCK_DAMAGE: u32 = 1;

/// In ticks. `signal` is the idol's.
pub fn time_allowed(scene: &Scene, signal: Signal) -> u32 {
    HEAD_START + TIME_A_STEP * steps_to_exit(scene, signal)
}

/// Rocks fall where the player is and about where they are going, and thickly once time is up.
pub fn tick(scene: &mut Scene, fight: &mut FightState, since: u32, deadline: u32) {
    let is_late = scene.tick >= deadline;
    scene.tremor = if is_late { 1.0 } else { 0.4 };
    if (scene.tick - since).is_multiple_of(ROCKFALL[usize::from(is_late)]) {
        let lead = scene.player.velocity * (fight.random.random_range(0..=ROCK_WARNING * 3 / 2)) as f32;
        let scatter = Vec2::new(fight.random.random_range(-0.8..0.8), fight.random.random_range(-0.8..0.8));
        let spot = scene.player.position() + lead + scatter;
        if footing::can_stand(&scene.level, cell_at(spot)) {
            scene.telegraph(Cause::Rubble, spot, ROCK_RADIUS, ROCK_DAMAGE, ROCK_WARNING);
        }
    }
}

/// From where the player stands, once the idol has moved all that it moves.
fn steps_to_exit(scene: &Scene, signal: Signal) -> u32 {
    let mut level = scene.level.clone();
    level.apply(signal);
    level.apply(TASK_DONE);
    let (here, exit) = (scene.player.locomotion.safe, level.exit.unwrap_or(level.start));
    let mut ways = DistanceField::new(level.tiles.size());
    ways.search_by(exit, u32::MAX, &|from, to| {
        let is_leapt = |gap| CARDINALS.into_iter().any(|way| footing::leap(&level, gap - way, way).is_some());
        if footing::can_stand(&level, from) {
            footing::can_step(&level, from, to) || is_leapt(to)
        } else {
            is_leapt(from)
        }
    });
    // A lever may yet lie on the way.
    ways.steps_from(here).unwrap_or(3 * centre_of(exit).distance(centre_of(here)) as u32)
}
