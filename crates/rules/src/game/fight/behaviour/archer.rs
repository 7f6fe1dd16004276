//! The archer: it keeps to its ledge, and shoots at where the player is going.
//! The answer is to change course as it looses, to take cover, or to send the arrow back with a guard.

use crate::game::fight::actor::{Actor, Behaviour, stand_off};
use crate::game::fight::arms::missiles;
use crate::game::missile::Missile;

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(stand_off, loose);
}

fn loose(archer: &mut Actor) {
    if archer.has_just_struck() {
        let lead = archer.play.scene.player.velocity * archer.distance() / Missile::Arrow.row().speed;
        archer.body().mind.aim = (archer.offset() + lead).normalize_or(archer.body().mind.aim);
        missiles::hurl(archer.play, archer.index, Missile::Arrow, 0.0);
        archer.rest();
    }
}
