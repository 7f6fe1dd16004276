//! Vaults and secret chambers, dug into the rock beside a room.
//!
//! Each is a dead end with one door, so no way to anywhere else leads through a lock or a secret.

use rand::seq::IndexedRandom;

use super::doorways::{has_jambs, walls_of};
use crate::world::grid::Cell;
use crate::world::rect::Rect;
use crate::world::seed::Random;
use crate::world::tile::{DoorKind, Tile, Tiles};

/// What a level has, if its rock has room.
const DOORS: [DoorKind; 3] = [DoorKind::Locked, DoorKind::Secret, DoorKind::Secret];
/// Cells to each side of the door and cells deep, most spacious first.
const SHAPES: [(i32, i32); 4] = [(1, 3), (1, 2), (1, 1), (0, 2)];

#[derive(Clone, Copy, Debug)]
pub struct Closet {
    pub kind: DoorKind,
    pub door: Cell,
    pub floor: Rect,
    /// The index of the room that it opens from: never the first or the last.
    pub room: usize,
}

pub fn carve(tiles: &mut Tiles, rooms: &[Rect], random: &mut Random) -> Vec<Closet> {
    let mut closets = Vec::new();
    for kind in DOORS {
        let site = SHAPES.iter().find_map(|&shape| sites(tiles, rooms, kind, shape).choose(random).copied());
        let Some(closet) = site else { break };
        closet.floor.cells().for_each(|cell| tiles[cell] = Tile::Floor);
        tiles[closet.door] = Tile::shut_door(kind);
        closets.push(closet);
    }
    closets
}

fn sites(tiles: &Tiles, rooms: &[Rect], kind: DoorKind, (wing, depth): (i32, i32)) -> Vec<Closet> {
    let mut sites = Vec::new();
    for (room, &area) in rooms.iter().enumerate().take(rooms.len() - 1).skip(1) {
        for (door, outward) in walls_of(area) {
            let side = outward.perp() * wing;
            let floor = Rect::spanning(door + outward - side, door + outward * depth + side);
            let in_rock = || floor.grown(1).cells().all(|cell| tiles.get(cell) == Some(Tile::Wall));
            if has_jambs(tiles, door, outward) && in_rock() {
                sites.push(Closet { kind, door, floor, room });
            }
        }
    }
    sites
}
