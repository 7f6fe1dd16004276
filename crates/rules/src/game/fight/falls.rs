//! What lava and the void do to those who go into them.

use super::actor::Actor;
use super::harm;
use super::play::Play;
use crate::game::bestiary::CreatureKind;
use crate::game::bosses::Boss;
use crate::game::creature::Pose;
use crate::game::event::{Cause, EventKind};
use crate::game::time::seconds;
use crate::world::footing;
use crate::world::limit::limit;
use crate::world::terrain::Ground;

const VOID_DAMAGE: u32 = 2;
const LAVA_DAMAGE: u32 = 2;
/// Too short to wade across two cells of lava.
const LONGEST_SINKING: u32 = seconds(0.7);
/// Cells a tick at which an enemy rises and drops, and how far it is seen to fall into the void.
const CLIMB_RATE: f32 = 0.06;
const DROP_RATE: f32 = 0.14;
const LAST_SEEN: f32 = 3.0;
/// Cells above the player's feet.
const SWOOP: f32 = 0.2;

/// Hurts a player who has sunk, and soon puts them back on the edge.
pub fn catch_player(play: &mut Play) {
    let player = &play.scene.player;
    let (sunk, position) = (player.tread.sunk, player.position());
    let is_void = sunk > 0 && player.support(&play.scene.level).ground == Ground::Void;
    // The blow that knocked them in spares them only for a moment.
    let is_burnt = play.scene.is_recent(player.hurt_at.max(play.fight.warded_at), sunk);
    match (sunk, is_void) {
        (1, true) => play.scene.tell(EventKind::Fell),
        (1..LONGEST_SINKING, false) if !is_burnt => {
            harm::hurt_player(play, Cause::Lava, LAVA_DAMAGE, position);
        }
        (LONGEST_SINKING.., _) => {
            let shore = footing::shore_near(&play.scene.level, play.scene.player.tread.safe);
            if is_void {
                harm::hurt_player(play, Cause::Void, VOID_DAMAGE, position);
            }
            play.scene.player.return_to(&play.scene.level, shore);
        }
        _ => {}
    }
}

/// Moves an enemy's feet toward its floor. False if it has none, and so cannot act.
pub fn settle(actor: &mut Actor) -> bool {
    let (level, species) = (&actor.play.scene.level, actor.species);
    let (terrain, player) =
        (footing::support(level, actor.position(), species.radius), actor.play.scene.player.stance.z);
    let body = actor.body();
    let is_attacking = matches!(body.pose, Pose::WindUp | Pose::Strike);
    // A sleeper may hang from the vault, and a spider leaps from there.
    let is_leaping = is_attacking && body.kind == CreatureKind::Spider;
    let is_lost =
        terrain.ground.is_deadly() && species.hover == 0.0 && !is_leaping && Boss::of(body.kind).is_none();
    let mut rest = terrain.floor.cells();
    if is_lost && terrain.ground == Ground::Void {
        rest -= LAST_SEEN;
    } else if species.hover > 0.0 && body.mind.hunting {
        // A flyer comes to the player's height, and to fight it comes down within their reach.
        let hover = if body.pose == Pose::Active { species.hover } else { species.hover.min(SWOOP) };
        rest = (rest.max(player) + hover)
            .min(terrain.ceiling.map_or(f32::INFINITY, |ceiling| ceiling.cells() - 0.7));
    } else {
        rest += species.hover;
    }
    if is_lost || !(body.pose == Pose::Asleep || is_leaping) {
        body.z += limit(rest - body.z, -DROP_RATE, CLIMB_RATE);
    }
    if is_lost && body.z <= rest + DROP_RATE {
        body.hp = 0;
    }
    !is_lost
}
