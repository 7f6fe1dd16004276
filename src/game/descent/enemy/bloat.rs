//! The bloat: it drifts close, swells and bursts, hurting friend and foe.
//! The answer is to burst it from afar with an ember, or to bat it into a crowd and step back.

use glam::Vec2;

use super::Actor;
use crate::game::creature::CreatureKind;
use crate::game::descent::{Play, bestiary, harm};
use crate::game::event::Cause;

const SWELL_RANGE: f32 = 1.5;
const BLAST_RADIUS: f32 = 2.4;
const DAMAGE_TO_ENEMIES: u32 = 5;

pub fn act(actor: &mut Actor) {
    actor.live(|bloat| bloat.close_in(SWELL_RANGE), |bloat| bloat.body().hp = 0);
}

pub fn burst(play: &mut Play, centre: Vec2) {
    harm::blast(play, centre, BLAST_RADIUS, DAMAGE_TO_ENEMIES);
    if harm::is_in_blast(play.scene, centre, BLAST_RADIUS, play.scene.player.position()) {
        let kind = CreatureKind::Bloat;
        harm::hurt_player(play, Cause::Creature(kind), bestiary::species(kind).damage, centre);
    }
}
