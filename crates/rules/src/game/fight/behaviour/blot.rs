//! The blot: it leaves a trail of ink, rears, and splashes forward. Ink in the eyes blinds.
//! The answer is to step aside as it rears, or to set its trail on fire.

use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::time::per_tick;
use crate::world::grid::cell_at;
use crate::world::terrain::Ground;

const SPLASH_RANGE: f32 = 2.4;
const SPLASH_SPEED: f32 = per_tick(7.0);
/// It is dark for about two seconds.
const BLINDNESS: f32 = 1.7;

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(blot: &mut Actor) {
    blot.live(|blot| blot.close_in(SPLASH_RANGE), splash);
    let (cell, is_hunting) = (cell_at(blot.position()), blot.body().mind.hunting);
    let level = &mut blot.context.scene.level;
    if is_hunting && matches!(level.terrain[cell].ground, Ground::Firm | Ground::Carpet) {
        level.terrain[cell].ground = Ground::Oil;
    }
}

fn splash(blot: &mut Actor) {
    let health = blot.context.scene.player.hp;
    blot.pounce(SPLASH_SPEED);
    if blot.context.scene.player.hp < health {
        blot.context.scene.gloom = BLINDNESS;
    }
}
