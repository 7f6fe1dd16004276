//! Lifts a thing that was typed among higher floors, since nobody means it to stand in a hole.

use crate::world::grid::{CARDINALS, Cell, Grid};
use crate::world::level::Level;
use crate::world::terrain::Height;
use crate::world::tile::Tile;

/// What the letters in a cell have said of its floor. Of two, the later in this list holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Footing {
    Bare,
    /// It holds a thing, a door or a pillar, and was given no floor.
    Loose,
    Given,
}

/// Each clump of loose cells rises to the lowest safe floor beside it. Returns those that rose.
pub fn lift(level: &mut Level, footings: &Grid<Footing>) -> Vec<Cell> {
    let is_open = |level: &Level, cell| level.tiles.get(cell).is_some_and(|tile| tile != Tile::Wall);
    let (mut seen, mut lifted) = (Grid::filled(footings.size(), false), Vec::new());
    for first in footings.cells().filter(|&cell| footings[cell] == Footing::Loose) {
        if !is_open(level, first) || std::mem::replace(&mut seen[first], true) {
            continue;
        }
        let (mut clump, mut next, mut lowest) = (vec![first], 0, None::<Height>);
        while let Some(&cell) = clump.get(next) {
            next += 1;
            for beside in
                CARDINALS.map(|step| cell + step).into_iter().filter(|&beside| is_open(level, beside))
            {
                let terrain = level.terrain[beside];
                if footings[beside] == Footing::Loose {
                    clump.extend((!std::mem::replace(&mut seen[beside], true)).then_some(beside));
                } else if !terrain.ground.is_deadly() {
                    lowest = Some(lowest.map_or(terrain.floor, |lowest| lowest.min(terrain.floor)));
                }
            }
        }
        if let Some(floor) = lowest.filter(|&lowest| lowest > Height(0)) {
            for &cell in &clump {
                level.terrain[cell].floor = floor;
            }
            lifted.append(&mut clump);
        }
    }
    lifted
}
