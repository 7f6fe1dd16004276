//! The brute: armoured, with a club that is longer than the sword.
//! The answer is to draw its swing, step out of it, and strike while it is spent.

use crate::game::fight::actor::{Actor, Behaviour};

const SWING_RANGE: f32 = 1.8;
const CLUB_REACH: f32 = 2.3;
/// The cosine of the angle to either side of its aim that the club sweeps.
const SWEEP: f32 = 0.5;

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(|brute| brute.close_in(SWING_RANGE), |brute| brute.sweep(CLUB_REACH, SWEEP, 0.0));
}
