//! Where a player might get to, as a level opens up. Unlike a walkthrough it tries no orders: a place
//! that was reached stays so. So it costs one flood, however many levers there are, and errs toward hope.

use crate::world::device::Signal;
use crate::world::footing;
use crate::world::grid::{Cell, Grid};
use crate::world::level::Level;
use crate::world::rect::Rect;
use crate::world::terrain::Height;
use crate::world::tile::{DoorKind, Tile};

/// Cells that one move can cross.
const LONGEST_MOVE: i32 = 2;

pub struct Reach {
    level: Level,
    reached: Grid<bool>,
}

impl Reach {
    /// With every secret found.
    pub fn from_start(level: &Level) -> Self {
        let mut reach = Self { level: level.clone(), reached: Grid::filled(level.tiles.size(), false) };
        reach.reached[level.start] = true;
        reach.spread(&[level.start]);
        reach.open_all(DoorKind::Secret);
        reach
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.reached.get(cell) == Some(true)
    }

    /// Whether a player can stand in or beside `cell`, at most `rise` above or below it.
    pub fn touches(&self, cell: Cell, rise: Height) -> bool {
        let floor = |cell| i32::from(self.level.terrain[cell].floor.0);
        Rect::around(cell, 1)
            .cells()
            .any(|near| self.holds(near) && (floor(near) - floor(cell)).abs() <= rise.0.into())
    }

    pub fn open_all(&mut self, kind: DoorKind) {
        let tiles = &mut self.level.tiles;
        let doors: Vec<_> = tiles.cells().filter(|&cell| tiles[cell] == Tile::shut_door(kind)).collect();
        for &cell in &doors {
            tiles[cell] = Tile::Floor;
        }
        self.spread(&doors);
    }

    /// Opens only the gates of `signal`, as an altar's stand before it is touched.
    pub fn open_gates(&mut self, signal: Signal) {
        let cells = self.cells_of(signal);
        for &cell in &cells {
            if self.level.tiles[cell] == Tile::shut_door(DoorKind::Gate) {
                self.level.tiles[cell] = Tile::Floor;
            }
        }
        self.spread(&cells);
    }

    pub fn give(&mut self, signal: Signal) {
        self.level.apply(signal);
        self.spread(&self.cells_of(signal));
    }

    /// Keeps only what can be reached from beside `cell`, as the level now is.
    pub fn set_out_from(&mut self, cell: Cell) {
        let beside = Rect::around(cell, 1);
        self.reached.cells().for_each(|other| self.reached[other] &= beside.contains(other));
        self.spread(&[cell]);
    }

    fn cells_of(&self, signal: Signal) -> Vec<Cell> {
        self.level.shifts.iter().filter(|shift| shift.signal == signal).map(|shift| shift.cell).collect()
    }

    /// Goes on from what is reached near the cells that have `changed`.
    fn spread(&mut self, changed: &[Cell]) {
        let mut queue = Vec::new();
        for &cell in changed {
            queue.extend(Rect::around(cell, LONGEST_MOVE).cells().filter(|&near| self.holds(near)));
        }
        while let Some(cell) = queue.pop() {
            footing::may_reach(&self.level, cell, &mut |next| {
                if !std::mem::replace(&mut self.reached[next], true) {
                    queue.push(next);
                }
            });
        }
    }
}
