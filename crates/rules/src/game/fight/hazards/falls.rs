//! What lava and the void do to a player who goes into them.

use crate::game::event::{Cause, EventKind};
use crate::game::fight::context::TickContext;
use crate::game::fight::player_damage;
use crate::game::time::seconds;
use crate::world::footing;
use crate::world::terrain::Ground;

const VOID_DAMAGE: u32 = 2;
const LAVA_DAMAGE: u32 = 2;
/// Too short to wade across two cells of lava.
const LONGEST_SINKING: u32 = seconds(0.7);

/// Hurts a player who has sunk, and soon puts them back on the edge.
pub fn catch_player(context: &mut TickContext) {
    let player = &context.scene.player;
    let (sunk, position) = (player.locomotion.sunk, player.position());
    let is_void = sunk > 0 && player.support(&context.scene.level).ground == Ground::Void;
    // The blow that knocked them in spares them only for a moment.
    let is_burnt = context.scene.is_recent(player.hurt_at.max(context.fight.warded_at), sunk);
    match (sunk, is_void) {
        (1, true) => context.scene.tell(EventKind::Fell),
        (1..LONGEST_SINKING, false) if !is_burnt => {
            player_damage::hurt_player(context, Cause::Lava, LAVA_DAMAGE, position);
        }
        (LONGEST_SINKING.., _) => {
            let shore = footing::shore_near(&context.scene.level, context.scene.player.locomotion.safe);
            if is_void {
                player_damage::hurt_player(context, Cause::Void, VOID_DAMAGE, position);
            }
            context.scene.player.return_to(&context.scene.level, shore);
        }
        _ => {}
    }
}
