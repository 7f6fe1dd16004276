//! A gust, from the spell or from a relic.

use super::{aim, shots};
use crate::game::fight::context::TickContext;
use crate::game::fight::throws;

const GUST_FORCE: f32 = 3.0;

/// Throws the enemies, and turns the bolts, that are within `reach` and `arc`.
pub fn blow(context: &mut TickContext, reach: f32, arc: f32) {
    shots::turn_back(context.scene, reach, arc);
    for index in 0..context.scene.creatures.len() {
        if aim::reaches_enemy(context.scene, &context.scene.creatures[index], reach, arc) {
            throws::throw(context, index, context.scene.player.position(), GUST_FORCE);
        }
    }
}
