//! The drowned: it lies under water, rises when the player is near, and drags them to it.
//! The answer is to see its ripples and strike first, or to draw it onto land, where it is slow.

use crate::game::fight::actor::{Actor, Behaviour};

const GRAB_RANGE: f32 = 2.2;
const ARMS_REACH: f32 = 2.4;
/// The cosine of the angle to either side of its aim that its arms cover.
const GRASP: f32 = 0.9;
/// Cells from it to which the player is dragged.
const EMBRACE: f32 = 0.9;

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    if !actor.lurk(GRAB_RANGE) {
        actor.live(|drowned| drowned.close_in(GRAB_RANGE), grab);
    }
}

fn grab(drowned: &mut Actor) {
    drowned.sweep(ARMS_REACH, GRASP, EMBRACE - drowned.distance());
}
