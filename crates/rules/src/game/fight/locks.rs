//! The doors that do not open for just anyone: the vault's, and secret ones.

use super::context::TickContext;
use super::relic::Relic;
use super::state::FightState;
use crate::game::event::EventKind;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::{count, door};
use crate::world::grid::{Cell, centre_of};
use crate::world::tile::DoorKind;

/// Cells, to the door's centre.
const ARMS_LENGTH: f32 = 1.8;
/// Radians to either side of straight ahead.
const PUSH_ARC: f32 = 0.7;
const DRAUGHT_RANGE: f32 = 2.4;
/// A door is not remarked on more often than this.
const REMINDER: u32 = seconds(5.0);

pub fn try_nearby_doors(context: &mut TickContext) {
    if let Some(cell) = door::shut_nearby(context.scene, DoorKind::Locked, ARMS_LENGTH) {
        if std::mem::take(&mut context.fight.has_key) {
            door::open(context.scene, cell);
        } else {
            remark(context, EventKind::DoorLocked, cell);
        }
    }
    if context.fight.has(Relic::Chart)
        && let Some(cell) = door::shut_nearby(context.scene, DoorKind::Secret, DRAUGHT_RANGE)
    {
        open_secret(context, cell);
    }
}

/// A draught gives away a secret door, to a player whose chart does not open it.
pub fn hint_at_secret_door(context: &mut TickContext) {
    if !context.fight.has(Relic::Chart)
        && let Some(cell) = door::shut_nearby(context.scene, DoorKind::Secret, DRAUGHT_RANGE)
    {
        remark(context, EventKind::Draught, cell);
    }
}

fn remark(TickContext { scene, fight, .. }: &mut TickContext, event: EventKind, cell: Cell) {
    if !scene.is_recent(fight.door_noticed_at, REMINDER) {
        fight.door_noticed_at = Some(scene.tick);
        scene.tell_at(event, centre_of(cell));
    }
}

pub fn secret_at_hand(scene: &Scene) -> Option<Cell> {
    let is_faced = |&cell: &Cell| scene.player.stance.bearing_to(centre_of(cell)).abs() <= PUSH_ARC;
    door::shut_nearby(scene, DoorKind::Secret, ARMS_LENGTH).filter(is_faced)
}

pub fn open_secret(context: &mut TickContext, cell: Cell) {
    door::open(context.scene, cell);
    count::add(&mut context.fight.tally.secrets, 1);
}

/// Draws the whole map, closets and all, for the owner of the chart.
pub fn reveal_chart(scene: &mut Scene, fight: &FightState) {
    if fight.has(Relic::Chart) {
        scene.chart.reveal(&scene.level.tiles);
    }
}
