//! Sliding doors. Plain ones open as the player nears; a mode decides what opens the others.
//!
//! No door shuts again, so none can trap a body, and open doors mark where the player has been. Only a held
//! room's gates do, for a time, and those of a script once they are clear.

use super::event::EventKind;
use super::scene::Scene;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::ray;
use crate::world::rect::Rect;
use crate::world::tile::{Door, DoorKind, Tile};

/// Cells. From here a door is open by the time a walking player reaches it.
pub const APPROACH: f32 = 2.2;

/// A shut door of this kind within `reach` of the player, with nothing between.
pub fn shut_nearby(scene: &Scene, kind: DoorKind, reach: f32) -> Option<Cell> {
    let mut cells = Rect::around(cell_at(scene.player.position()), (reach + 0.5) as i32).cells();
    cells.find(|&cell| {
        scene.level.tiles.get(cell) == Some(Tile::shut_door(kind)) && is_near(scene, cell, reach)
    })
}

pub fn is_near(scene: &Scene, cell: Cell, reach: f32) -> bool {
    let eye = scene.player.position();
    let (direction, distance) = (centre_of(cell) - eye).normalize_and_length();
    distance <= reach
        && ray::cast(&scene.level.tiles, eye, direction, distance).is_none_or(|hit| hit.cell == cell)
}

/// Starts the door in `cell` sliding, if there is one and it is shut.
pub fn open(scene: &mut Scene, cell: Cell) {
    let Some(Tile::Door(Door { kind, opening: 0 })) = scene.level.tiles.get(cell) else { return };
    scene.level.tiles[cell] = Tile::Door(Door { kind, opening: 1 });
    scene.sliding_doors.push(cell);
    let event = match kind {
        DoorKind::Plain | DoorKind::Scripted => EventKind::DoorOpened,
        DoorKind::Locked => EventKind::DoorUnlocked,
        DoorKind::Secret => EventKind::SecretFound,
        DoorKind::Gate => EventKind::GateOpened,
    };
    scene.tell_at(event, centre_of(cell));
}

/// Moves the doors that are sliding, and opens a plain one that the player has come near.
pub(super) fn slide_and_open(scene: &mut Scene) {
    scene.sliding_doors.retain(|&cell| {
        let Tile::Door(door) = &mut scene.level.tiles[cell] else { return false };
        door.opening += 1;
        door.opening < Door::WIDE_OPEN
    });
    if let Some(cell) = shut_nearby(scene, DoorKind::Plain, APPROACH) {
        open(scene, cell);
    }
}
