//! Hounds: they circle beyond the sword, and pounce once they are at the player's flank.
//! The answer is to keep them in front, with a wall at the back, and to run one down.

use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::time::{per_tick, seconds};

const ORBIT: f32 = 2.7;
const POUNCE_RANGE: f32 = 3.3;
const POUNCE_SPEED: f32 = per_tick(8.7);
/// Radians from where the player is looking.
const FLANK: f32 = 0.7;
/// It circles for at least the first, and for at most the second more.
const PATIENCE: (u32, u32) = (seconds(0.6), seconds(2.0));

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(stalk, |hound| hound.pounce(POUNCE_SPEED));
}

fn stalk(hound: &mut Actor) {
    let is_at_flank = hound.context.scene.player.stance.bearing_to(hound.position()).abs() > FLANK;
    if hound.distance() > POUNCE_RANGE + 1.0 {
        hound.body().mind.next_hit = hound.now() + PATIENCE.0;
    }
    let has_waited = hound.now() > hound.body().mind.next_hit + PATIENCE.1;
    if (is_at_flank || has_waited) && hound.can_set_upon(POUNCE_RANGE) {
        hound.wind_up();
    } else {
        hound.circle(ORBIT);
    }
}
