//! The doors that do not open for just anyone: the vault's, and secret ones.

use super::play::Play;
use super::relic::Relic;
use super::state::FightState;
use crate::game::door;
use crate::game::event::EventKind;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::grid::{Cell, centre_of};
use crate::world::tile::DoorKind;

/// Cells, to the door's centre.
const ARMS_LENGTH: f32 = 1.8;
/// Radians to either side of straight ahead.
const PUSH_ARC: f32 = 0.7;
const DRAUGHT_RANGE: f32 = 2.4;
/// A door is not remarked on more often than this.
const REMINDER: u32 = seconds(5.0);

pub fn try_nearby_doors(play: &mut Play) {
    if let Some(cell) = door::shut_nearby(play.scene, DoorKind::Locked, ARMS_LENGTH) {
        if std::mem::take(&mut play.fight.has_key) {
            door::open(play.scene, cell);
        } else {
            remark(play, EventKind::DoorLocked, cell);
        }
    }
    if let Some(cell) = door::shut_nearby(play.scene, DoorKind::Secret, DRAUGHT_RANGE) {
        if play.fight.has(Relic::Chart) {
            open_secret(play, cell);
        } else if !play.severity.is_abyssal {
            remark(play, EventKind::Draught, cell);
        }
    }
}

fn remark(Play { scene, fight, .. }: &mut Play, event: EventKind, cell: Cell) {
    if !scene.is_recent(fight.door_noticed_at, REMINDER) {
        fight.door_noticed_at = Some(scene.tick);
        scene.tell_at(event, centre_of(cell));
    }
}

pub fn secret_at_hand(scene: &Scene) -> Option<Cell> {
    let is_faced = |&cell: &Cell| scene.player.stance.bearing_to(centre_of(cell)).abs() <= PUSH_ARC;
    door::shut_nearby(scene, DoorKind::Secret, ARMS_LENGTH).filter(is_faced)
}

pub fn open_secret(play: &mut Play, cell: Cell) {
    door::open(play.scene, cell);
    play.fight.tally.secrets += 1;
}

/// Draws the whole map, closets and all, for the owner of the chart.
pub fn reveal_chart(scene: &mut Scene, fight: &FightState) {
    if fight.has(Relic::Chart) {
        scene.chart.reveal(&scene.level.tiles);
    }
}
