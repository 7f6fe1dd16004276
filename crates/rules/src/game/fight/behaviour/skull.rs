//! The skull, ☠, which has two behaviours.

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::time::{per_tick, seconds};
use crate::world::grid::{cell_at, centre_of};

const TRACKING_RANGE: f32 = 10.0;
const STEP_INTERVAL: RangeInclusive<u32> = seconds(0.8)..=seconds(1.3);
const HIT_PAUSE: u32 = seconds(1.0);
const GLIDE_TICKS: u32 = seconds(0.6);
const CONTACT_RANGE: f32 = 0.95;
/// Cells. It stops gliding here, just within contact.
const NEAREST: f32 = 0.85;
const SNAP_RANGE: f32 = 1.6;
const SNAP_SPEED: f32 = per_tick(3.6);

/// It drifts up, gapes and snaps. The answer is any answer: strike first, step back or guard.
pub const SNAPPING: Behaviour =
    Behaviour::new(|actor| actor.live(|skull| skull.close_in(SNAP_RANGE), |skull| skull.lunge(SNAP_SPEED)));
/// The original: it steps toward a nearby player, and hurts on contact.
pub const STEPPING: Behaviour = Behaviour::new(follow);

fn follow(actor: &mut Actor) {
    let now = actor.now();
    if now >= actor.body().mind.next_step && actor.distance() <= TRACKING_RANGE {
        step(actor);
    }
    let mind = actor.body().mind;
    if now < mind.glide_ends && actor.distance() > NEAREST {
        actor.jostle(mind.velocity);
    }
    if now >= mind.next_hit && actor.can_touch(CONTACT_RANGE) {
        actor.body().mind.next_hit = now + HIT_PAUSE;
        actor.hurt_player();
    }
}

fn step(actor: &mut Actor) {
    let (now, position) = (actor.now(), actor.position());
    let waypoint = match actor.context.to_player.steps_from(cell_at(position)) {
        Some(0 | 1) => actor.context.scene.player.position(),
        _ => actor.next_cell().map_or(position, centre_of),
    };
    let interval = actor.context.fight.random.random_range(STEP_INTERVAL);
    let mind = &mut actor.body().mind;
    mind.velocity = (waypoint - position).clamp_length_max(1.0) / GLIDE_TICKS as f32;
    mind.glide_ends = now + GLIDE_TICKS;
    mind.next_step = now + interval;
    if mind.velocity.length_squared() > 0.0 {
        actor.voice();
    }
}
