//! Bats: they wheel overhead, over any ground, then drop to the player's height and swoop.
//! The answer is to hold still and strike as one comes, or to step aside and strike as it labours up.

use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::time::per_tick;

const ORBIT: f32 = 3.2;
const SWOOP_RANGE: f32 = 3.8;
const SWOOP_SPEED: f32 = per_tick(6.0);

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(stalk, |bat| bat.pounce(SWOOP_SPEED));
}

fn stalk(bat: &mut Actor) {
    if bat.is_poised(SWOOP_RANGE) { bat.wind_up() } else { bat.circle(ORBIT) }
}
