//! The cultist: it keeps its distance and throws bolts at where the player stands.
//! The answer is to sidestep while closing in, for any blow breaks its spell.

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::time::seconds;

const CASTING_RANGE: f32 = 8.0;
/// It backs away from a player who is nearer than this.
const COMFORT: f32 = 4.0;
/// From one bolt to the start of the next spell. It varies, so that a choir falls out of step.
const REST: RangeInclusive<u32> = seconds(1.0)..=seconds(2.0);

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(stalk, strike);
}

fn stalk(cultist: &mut Actor) {
    if cultist.is_poised(CASTING_RANGE) {
        cultist.wind_up();
    } else if cultist.can_touch(COMFORT) {
        cultist.walk(-cultist.offset());
    } else if !cultist.can_touch(CASTING_RANGE) {
        cultist.chase();
    }
}

fn strike(cultist: &mut Actor) {
    if cultist.has_just_struck() {
        cultist.take_aim();
        cultist.hurl(0.0);
        cultist.body().mind.next_hit = cultist.now() + cultist.play.fight.random.random_range(REST);
    }
}
