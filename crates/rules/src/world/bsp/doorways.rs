//! Plain doors, where corridors meet rooms.

use rand::RngExt;

use crate::world::grid::{CARDINALS, Cell};
use crate::world::rect::Rect;
use crate::world::seed::Random;
use crate::world::tile::{DoorKind, Tile, Tiles};

const PERCENT_WITH_DOORS: u32 = 70;

/// Each cell of the walls of `room`, corners apart, with the step that leads out through it.
pub fn walls_of(room: Rect) -> impl Iterator<Item = (Cell, Cell)> {
    let steps = room.cells().flat_map(|cell| CARDINALS.map(|outward| (cell + outward, outward)));
    steps.filter(move |&(cell, _)| !room.contains(cell))
}

pub fn has_jambs(tiles: &Tiles, cell: Cell, outward: Cell) -> bool {
    [cell + outward.perp(), cell - outward.perp()].iter().all(|&side| tiles.get(side) == Some(Tile::Wall))
}

pub fn hang_doors(tiles: &mut Tiles, room: Rect, random: &mut Random) {
    for (cell, outward) in walls_of(room) {
        let is_way_out = tiles[cell] == Tile::Floor && tiles[cell + outward] == Tile::Floor;
        if is_way_out && has_jambs(tiles, cell, outward) && random.random_ratio(PERCENT_WITH_DOORS, 100) {
            tiles[cell] = Tile::shut_door(DoorKind::Plain);
        }
    }
}
