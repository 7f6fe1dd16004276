//! The heights of a level, as embedders read them. The serialised form is a public promise.

use serde::Serialize;

use crate::world::grid::Cell;
use crate::world::level::Level;
use crate::world::terrain::{Ground, Height};

/// One open cell. It serialises to an entry of what the element's `terrain()` returns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TerrainCell {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string"))]
    ground: Ground,
    floor: f64,
    ceiling: Option<f64>,
}

/// A cell is solid here just where `grid()` shows `#`, so no secret door is given away.
pub fn rows(level: &Level) -> Vec<Vec<Option<TerrainCell>>> {
    let cells = |Height(hundredths)| f64::from(hundredths) / 100.0;
    let at = |cell: Cell| {
        let terrain = level.terrain[cell];
        let (floor, ceiling) = (cells(terrain.floor), terrain.ceiling.map(cells));
        (level.tiles[cell].symbol() != '#').then_some(TerrainCell { ground: terrain.ground, floor, ceiling })
    };
    let size = level.tiles.size();
    (0..size.y).map(|y| (0..size.x).map(|x| at(Cell::new(x, y))).collect()).collect()
}
