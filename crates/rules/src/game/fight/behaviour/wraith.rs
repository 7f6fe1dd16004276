//! The wraith: it blinks to the player, on the side away from the nearest drop, and shoves.
//! The answer is to keep clear of edges, and to guard or step aside as it draws back its hands.

use glam::Vec2;

use crate::game::fight::actor::{Actor, Behaviour};
use crate::world::grid::cell_at;

const BLINK_RANGE: f32 = 8.0;
/// Cells from the player at which it appears, and that its hands reach.
const ARMS_LENGTH: f32 = 1.8;
const REACH: f32 = 2.4;
/// The cosine of the angle to either side of its aim that its hands cover.
const SPAN: f32 = 0.8;
const SHOVE: f32 = 2.0;
/// Radians from where the player is looking, in the order that it likes them.
const SIDES: [f32; 5] = [0.0, 0.6, -0.6, 1.2, -1.2];

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(stalk, |wraith| wraith.sweep(REACH, SPAN, SHOVE));
}

fn stalk(wraith: &mut Actor) {
    if !wraith.is_poised(BLINK_RANGE) {
        return wraith.circle(REACH + 1.0);
    }
    let (level, stance) = (&wraith.context.scene.level, wraith.context.scene.player.stance);
    let has_drop_opposite = |side: &f32| {
        let behind = stance.position - Vec2::from_angle(stance.angle + side) * SHOVE;
        level.terrain[cell_at(behind)].ground.is_deadly()
    };
    wraith.blink(SIDES.into_iter().find(has_drop_opposite).unwrap_or(0.0), ARMS_LENGTH);
    wraith.wind_up();
    wraith.rest();
    wraith.body().mind.next_hit += wraith.species.wind_up + wraith.species.recovery;
}
