//! Spike traps. They keep a steady beat that can be learnt, and hurt whoever stands on them.

use crate::game::event::{Cause, EventKind};
use crate::game::fight::context::{ACTIVE_RANGE, TickContext};
use crate::game::fight::{enemy_damage, player_damage};
use crate::game::hazard::{Spikes, Trap};
use crate::game::missile::Blow;
use crate::game::time::seconds;
use crate::world::grid::{Cell, cell_at, centre_of};

const DAMAGE: u32 = 2;
const DOWN: u32 = seconds(1.5);
const TREMBLING: u32 = seconds(0.6);
/// No longer than the mercy after a blow, so that one rise hurts once.
const UP: u32 = player_damage::MERCY;
/// Each trap is this far ahead of its neighbour, so that a field of them ripples.
const RIPPLE: u32 = seconds(0.1);
/// Cells. Traps are quiet, or a level would never stop clattering.
const AUDIBLE: f32 = 4.0;

fn spikes_at(cell: Cell, tick: u32) -> Spikes {
    match (tick + cell.element_sum() as u32 * RIPPLE) % (DOWN + TREMBLING + UP) {
        beat if beat < DOWN => Spikes::Down,
        beat if beat < DOWN + TREMBLING => Spikes::Trembling,
        _ => Spikes::Up,
    }
}

pub fn move_spikes(context: &mut TickContext) {
    for index in 0..context.scene.traps.len() {
        let Trap { cell, spikes: before } = context.scene.traps[index];
        let distance = centre_of(cell).distance(context.scene.player.position());
        if distance > ACTIVE_RANGE {
            continue;
        }
        let spikes = spikes_at(cell, context.scene.tick);
        context.scene.traps[index].spikes = spikes;
        if spikes != before && spikes != Spikes::Down && distance <= AUDIBLE {
            let event = if spikes == Spikes::Up { EventKind::TrapSprung } else { EventKind::TrapArmed };
            context.scene.tell_at(event, centre_of(cell));
        }
        if spikes == Spikes::Up {
            impale(context, cell);
        }
    }
}

fn impale(context: &mut TickContext, cell: Cell) {
    if cell_at(context.scene.player.position()) == cell {
        player_damage::hurt_player(context, Cause::Spikes, DAMAGE, centre_of(cell));
    }
    for index in 0..context.scene.creatures.len() {
        let enemy = &context.scene.creatures[index];
        if cell_at(enemy.position) == cell && !context.scene.is_recent(enemy.hurt_at, UP) {
            enemy_damage::wound(context, index, Blow::Hazard, DAMAGE, enemy.position);
        }
    }
}
