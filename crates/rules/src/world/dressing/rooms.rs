//! Tells rooms from passages, by the plan alone.

use crate::world::grid::{CARDINALS, Cell, Grid};
use crate::world::rect::Rect;
use crate::world::tile::{Tile, Tiles};

/// Open cells that hang together, each in an open square three cells wide. Pillars count as open.
pub struct Room {
    pub cells: Vec<Cell>,
    pub bounds: Rect,
}

pub fn find(tiles: &Tiles) -> Vec<Room> {
    let is_open = |cell| matches!(tiles.get(cell), Some(Tile::Floor | Tile::Pillar));
    let mut unclaimed = Grid::filled(tiles.size(), false);
    for square in tiles.cells().filter(|&cell| is_open(cell)).map(|cell| Rect::around(cell, 1)) {
        if square.cells().all(is_open) {
            square.cells().for_each(|cell| unclaimed[cell] = true);
        }
    }
    let mut rooms = Vec::new();
    for first in tiles.cells() {
        if !std::mem::take(&mut unclaimed[first]) {
            continue;
        }
        let (mut cells, mut next) = (vec![first], 0);
        while let Some(&cell) = cells.get(next) {
            next += 1;
            for neighbour in CARDINALS.map(|step| cell + step) {
                if unclaimed.contains(neighbour) && std::mem::take(&mut unclaimed[neighbour]) {
                    cells.push(neighbour);
                }
            }
        }
        let [least, most] = [Cell::min, Cell::max].map(|extreme| cells.iter().copied().fold(first, extreme));
        rooms.push(Room { cells, bounds: Rect::spanning(least, most) });
    }
    rooms
}
