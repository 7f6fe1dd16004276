//! The mimic: it passes for a hoard until it is touched, then snaps, and no blow stops it.
//! The answer is to spot it and kill it in its sleep with an ember, or to sidestep its lunges.

use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::time::per_tick;

/// Cells. A player who comes this near springs it, even without reaching for it.
const TRIGGER: f32 = 0.9;
const LUNGE_RANGE: f32 = 2.4;
const LUNGE_SPEED: f32 = per_tick(9.0);

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    if !actor.lurk(TRIGGER) {
        actor.live(|mimic| mimic.close_in(LUNGE_RANGE), |mimic| mimic.lunge(LUNGE_SPEED));
    }
}
