//! Where a player might get to, as a level opens up. It tries no orders: a place that was reached stays so, and one
//! key opens every lock. So it costs one flood, however many steps there are, and what it misses is surely cut off.

use super::puzzle::{Act, Progress, Puzzle};
use super::slaying::slayable;
use crate::world::footing;
use crate::world::grid::{Cell, Grid};
use crate::world::level::Level;
use crate::world::rect::Rect;
use crate::world::tile::Tile;

/// Cells that one move can cross.
const LONGEST_MOVE: i32 = 2;

pub struct Reach {
    /// After every step that can be taken.
    pub level: Level,
    pub progress: Progress,
    reached: Grid<bool>,
}

impl Reach {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (progress, start) = (puzzle.beginning(), puzzle.level.start);
        let (level, reached) =
            (puzzle.level_after(&progress), Grid::filled(puzzle.level.tiles.size(), false));
        let mut reach = Self { level, progress, reached };
        reach.reached[start] = true;
        reach.spread(&[start]);
        loop {
            let mut due: Vec<_> =
                (0..puzzle.steps.len()).filter(|&index| reach.can_take(puzzle, index)).collect();
            if due.is_empty() {
                due = slayable(puzzle, &reach.progress, &reach.level, &|cell| reach.holds(cell), &mut 0);
            }
            if due.is_empty() {
                return reach;
            }
            reach.take(puzzle, &due);
        }
    }

    pub fn holds(&self, cell: Cell) -> bool {
        self.reached.get(cell) == Some(true)
    }

    fn can_take(&self, puzzle: &Puzzle, index: usize) -> bool {
        let step = &puzzle.steps[index];
        !self.progress.taken[index]
            && if step.act == Act::Unlock {
                self.progress.keys_taken > 0
            } else {
                step.stands(&self.level).any(|cell| self.holds(cell))
            }
    }

    fn take(&mut self, puzzle: &Puzzle, steps: &[usize]) {
        let locks: Vec<_> = steps
            .iter()
            .map(|&index| &puzzle.steps[index])
            .filter(|step| step.act == Act::Unlock)
            .map(|step| step.cell)
            .collect();
        for &lock in &locks {
            self.level.tiles[lock] = Tile::Floor;
        }
        self.spread(&locks);
        let earlier = self.progress.signals.len();
        puzzle.take(&mut self.progress, steps);
        for index in earlier..self.progress.signals.len() {
            let signal = self.progress.signals[index];
            self.level.apply(signal);
            let shifts = puzzle.level.shifts.iter().filter(|shift| shift.signal == signal);
            self.spread(&shifts.map(|shift| shift.cell).collect::<Vec<_>>());
        }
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
