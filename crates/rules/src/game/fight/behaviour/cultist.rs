//! The cultist: it keeps its distance and throws bolts at where the player stands.
//! The answer is to sidestep while closing in, for any blow breaks its spell.

use crate::game::fight::actor::{Actor, Behaviour, stand_off};

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(stand_off, strike);
}

fn strike(cultist: &mut Actor) {
    if cultist.has_just_struck() {
        cultist.take_aim();
        cultist.hurl(0.0);
        cultist.rest();
    }
}
