//! Any level as a `.cub` file that passes the strict rules.

use super::plan::start_letter;
use crate::world::grid::Cell;
use crate::world::level::Level;
use crate::world::tile::{Tile, Tiles};

/// A level has no pictures of its own, so it borrows some from the sample maps.
const ELEMENTS: &str = "\
NO ./voidwalker/bricks.xpm
SO ./voidwalker/banner.xpm
WE ./voidwalker/blocks.xpm
EA ./voidwalker/window.xpm

F 74,62,52
C 26,24,38

";

pub fn export(level: &Level) -> String {
    let size = level.tiles.size();
    // Beyond the edge a level is solid but a map is void, so an open edge needs a wall around it.
    let margin = i32::from(has_open_edge(&level.tiles));
    let mut text = String::from(ELEMENTS);
    for y in -margin..size.y + margin {
        text.extend((-margin..size.x + margin).map(|x| symbol(level, Cell::new(x, y))));
        text.push('\n');
    }
    text
}

fn symbol(level: &Level, cell: Cell) -> char {
    match level.tiles.get(cell).map(Tile::symbol) {
        _ if cell == level.start => start_letter(level.heading).into(),
        Some('.') => '0',
        Some('+') => 'D',
        _ => '1',
    }
}

fn has_open_edge(tiles: &Tiles) -> bool {
    let last = tiles.size() - 1;
    let top_and_bottom = (0..=last.x).flat_map(|x| [Cell::new(x, 0), Cell::new(x, last.y)]);
    let sides = (0..=last.y).flat_map(|y| [Cell::new(0, y), Cell::new(last.x, y)]);
    top_and_bottom.chain(sides).any(|cell| matches!(tiles[cell], Tile::Floor | Tile::Door(_)))
}
