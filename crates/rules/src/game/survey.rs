//! The plan and the heights of a level, as embedders read them. The serialised form is a public promise.

use serde::Serialize;

use crate::world::grid::Cell;
use crate::world::level::{Level, Prop};
use crate::world::terrain::{Ground, Height};
use crate::world::tile::{DoorKind, Tile};

/// One open cell. It serialises to an entry of what the element's `terrain()` returns.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TerrainCell {
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    ground: Ground,
    floor: f64,
    ceiling: Option<f64>,
}

/// A secret door passes for solid, and a gate that nothing opens is.
fn is_solid(level: &Level, cell: Cell) -> bool {
    let tile = level.tiles[cell];
    let is_grate = tile == Tile::shut_door(DoorKind::Gate)
        && level.shifts.iter().all(|shift| shift.cell != cell)
        && level
            .script
            .parts
            .iter()
            .all(|part| part.cell != cell || level.script.role(part.role).when.is_empty());
    tile.symbol() == '#' || is_grate || level.props[cell].is_some_and(Prop::is_solid)
}

pub fn grid(level: &Level) -> Vec<String> {
    let symbol = |cell: Cell| {
        let is_barred = is_solid(level, cell) || level.terrain[cell].ground.is_deadly();
        if is_barred { '#' } else { level.tiles[cell].symbol() }
    };
    let size = level.tiles.size();
    (0..size.y).map(|y| (0..size.x).map(|x| symbol(Cell::new(x, y))).collect()).collect()
}

pub fn rows(level: &Level) -> Vec<Vec<Option<TerrainCell>>> {
    let cells = |Height(hundredths)| f64::from(hundredths) / 100.0;
    let at = |cell: Cell| {
        let terrain = level.terrain[cell];
        let (floor, ceiling) = (cells(terrain.floor), terrain.ceiling.map(cells));
        (!is_solid(level, cell)).then_some(TerrainCell { ground: terrain.ground, floor, ceiling })
    };
    let size = level.tiles.size();
    (0..size.y).map(|y| (0..size.x).map(|x| at(Cell::new(x, y))).collect()).collect()
}
