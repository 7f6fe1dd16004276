//! Plays a level's puzzle in every order: what can be reached with its levers, gates and key, and
//! whether a player can get stuck. Every fight is taken as won, and every secret as found.

mod progress;

use super::grid::{Cell, Grid};
use super::level::Level;
use progress::{Moves, Puzzle, offset};

pub struct Walkthrough {
    /// Whether the task can surely be done, and the goal then reached.
    pub finishes: bool,
    /// A place that a player might get to, and from which they could not finish.
    pub trap: Option<Cell>,
    /// Whether a player might get to the goal with the task undone.
    pub has_bypass: bool,
    reached: Grid<bool>,
}

/// For each set of steps taken, some cells.
type Places = Vec<Grid<bool>>;

impl Walkthrough {
    pub fn of(level: &Level, from: Cell, goal: Cell) -> Self {
        Self::solve(&Puzzle::new(level, true), from, goal)
    }

    /// As [`Self::of`], for a player who does not know how to dash.
    pub fn on_foot(level: &Level, from: Cell, goal: Cell) -> Self {
        Self::solve(&Puzzle::new(level, false), from, goal)
    }

    /// Whether a player can surely stand in `cell` at some time.
    pub fn reaches(&self, cell: Cell) -> bool {
        self.reached.get(cell) == Some(true)
    }

    fn solve(puzzle: &Puzzle, from: Cell, goal: Cell) -> Self {
        let (sure, possible) = (onward(puzzle, from, Moves::Sure), onward(puzzle, from, Moves::Possible));
        let hopeful = backward(puzzle, goal);
        let (mut reached, mut trap, mut has_bypass) = (Grid::filled(puzzle.size, false), None, false);
        for taken in 0..puzzle.states() {
            has_bypass |= possible[taken][goal] && !puzzle.is_done(taken);
            for cell in reached.cells() {
                reached[cell] |= sure[taken][cell];
                if possible[taken][cell] && !hopeful[taken][cell] {
                    trap = trap.or(Some(cell));
                }
            }
        }
        Self { finishes: hopeful[0][from], trap, has_bypass, reached }
    }
}

/// Where a player gets to. No step is ever undone, so one pass through the sets will do.
fn onward(puzzle: &Puzzle, from: Cell, moves: Moves) -> Places {
    let mut places = vec![Grid::filled(puzzle.size, false); puzzle.states()];
    let mut arrivals = vec![Vec::new(); puzzle.states()];
    arrivals[0].push(from);
    for (taken, reached) in places.iter_mut().enumerate() {
        let (stage, mut queue) = (puzzle.stage(taken), std::mem::take(&mut arrivals[taken]));
        while let Some(cell) = queue.pop() {
            if !std::mem::replace(&mut reached[cell], true) {
                let mut ways = stage.moves[moves as usize][cell];
                while ways != 0 {
                    queue.push(cell + offset(ways.trailing_zeros()));
                    ways &= ways - 1;
                }
            }
        }
        for &(cell, step) in &stage.stands {
            if reached[cell] {
                arrivals[taken | step].push(cell);
            }
        }
    }
    places
}

/// From where a player can surely finish.
fn backward(puzzle: &Puzzle, goal: Cell) -> Places {
    let mut places = vec![Grid::filled(puzzle.size, false); puzzle.states()];
    for taken in (0..puzzle.states()).rev() {
        let (stage, mut queue) = (puzzle.stage(taken), Vec::new());
        queue.extend(puzzle.is_done(taken).then_some(goal));
        queue.extend(
            stage.stands.iter().filter(|&&(cell, step)| places[taken | step][cell]).map(|stand| stand.0),
        );
        while let Some(cell) = queue.pop() {
            if !std::mem::replace(&mut places[taken][cell], true) {
                for bit in progress::STRAIGHT {
                    let from = cell - offset(bit);
                    if stage.moves[Moves::Sure as usize].get(from).is_some_and(|ways| ways & 1 << bit != 0) {
                        queue.push(from);
                    }
                }
            }
        }
    }
    places
}

#[cfg(test)]
mod tests;
