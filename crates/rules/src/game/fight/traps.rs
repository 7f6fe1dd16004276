//! Spike traps. They keep a steady beat that can be learnt, and hurt whoever stands on them.

use super::harm::{self, Blow};
use super::play::{ACTIVE_RANGE, Play};
use crate::game::event::{Cause, EventKind};
use crate::game::hazard::{Spikes, Trap};
use crate::game::time::seconds;
use crate::world::grid::{Cell, cell_at, centre_of};

const DAMAGE: u32 = 2;
const DOWN: u32 = seconds(1.5);
const TREMBLING: u32 = seconds(0.6);
/// No longer than the mercy after a blow, so that one rise hurts once.
const UP: u32 = harm::MERCY;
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

pub fn move_spikes(play: &mut Play) {
    for index in 0..play.scene.traps.len() {
        let Trap { cell, spikes: before } = play.scene.traps[index];
        let distance = centre_of(cell).distance(play.scene.player.position());
        if distance > ACTIVE_RANGE {
            continue;
        }
        let spikes = spikes_at(cell, play.scene.tick);
        play.scene.traps[index].spikes = spikes;
        if spikes != before && spikes != Spikes::Down && distance <= AUDIBLE {
            let event = if spikes == Spikes::Up { EventKind::TrapSprung } else { EventKind::TrapArmed };
            play.scene.tell_at(event, centre_of(cell));
        }
        if spikes == Spikes::Up {
            impale(play, cell);
        }
    }
}

fn impale(play: &mut Play, cell: Cell) {
    if cell_at(play.scene.player.position()) == cell {
        harm::hurt_player(play, Cause::Spikes, DAMAGE, centre_of(cell));
    }
    for index in 0..play.scene.creatures.len() {
        let enemy = &play.scene.creatures[index];
        if cell_at(enemy.position) == cell && !play.scene.is_recent(enemy.hurt_at, UP) {
            harm::wound(play, index, Blow::Hazard, DAMAGE, enemy.position);
        }
    }
}
