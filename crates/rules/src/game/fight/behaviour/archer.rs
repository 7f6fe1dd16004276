//! The archer: it keeps to its ledge, and shoots at where the player is going.
//! The answer is to change course as it looses, to take cover, or to send the arrow back with a guard.

use crate::game::fight::actor::{Actor, Behaviour, stand_off};
use crate::game::fight::arms::shots;
use crate::game::missile::Missile;

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(stand_off, loose);
}

fn loose(archer: &mut Actor) {
    if archer.has_just_struck() {
        let lead = archer.context.scene.player.velocity * archer.distance()
            / archer.context.scene.combat.flight(Missile::Arrow).speed;
        archer.body().mind.aim = (archer.offset() + lead).normalize_or(archer.body().mind.aim);
        shots::hurl(archer.context.scene, archer.index, Missile::Arrow, 0.0);
        archer.rest();
    }
}
