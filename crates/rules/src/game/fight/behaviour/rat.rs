//! Rats: a pack that outruns the player, crouches just beyond the sword, and leaps.
//! The answer is to step in and strike first, or to meet them one at a time in a corridor.

use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::time::per_tick;

const LEAP_RANGE: f32 = 2.3;
const LEAP_SPEED: f32 = per_tick(8.0);

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(|rat| rat.close_in(LEAP_RANGE), |rat| rat.lunge(LEAP_SPEED));
}
