//! The sapper: it lobs powder at the player's feet, and drops a lit keg when it dies.
//! The answer is to keep moving, and to lead its friends onto the marks.

use crate::game::creature::Creature;
use crate::game::event::Cause;
use crate::game::fight::actor::{Actor, Behaviour, stand_off};
use crate::game::fight::context::TickContext;
use crate::game::time::seconds;

const BLAST_RADIUS: f32 = 1.5;
const FUSE: u32 = seconds(1.2);

pub const BEHAVIOUR: Behaviour = Behaviour { act, on_death: drop_keg };

fn act(actor: &mut Actor) {
    actor.live(stand_off, lob);
}

fn lob(sapper: &mut Actor) {
    if sapper.has_just_struck() {
        sapper.mark_player(BLAST_RADIUS, FUSE);
        sapper.rest();
    }
}

fn drop_keg(context: &mut TickContext, dead: &Creature) {
    let (by, damage) = (Cause::Creature(dead.kind), context.scene.species(dead).damage);
    if !context.scene.level.is_deadly_at(dead.position) {
        context.scene.telegraph(by, dead.position, BLAST_RADIUS, damage, FUSE);
    }
}
