//! The knight: it walks behind a tower shield, thrusts, and is covered again at once.
//! The answer is a heavy blow, a guard, or to step round its thrust and strike its side.

use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::time::per_tick;

const THRUST_RANGE: f32 = 2.0;
const THRUST_SPEED: f32 = per_tick(5.5);

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(|knight| knight.close_in(THRUST_RANGE), |knight| knight.pounce(THRUST_SPEED));
}
