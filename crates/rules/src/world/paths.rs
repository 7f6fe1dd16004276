//! Walking distances, by breadth-first search.

use super::grid::{CARDINALS, Cell, Grid};

const UNREACHED: u32 = u32::MAX;

/// The number of steps from every cell to one goal.
#[derive(Debug)]
pub struct DistanceField {
    steps: Grid<u32>,
    /// In order of distance. It is the search's queue, and then the list of cells to reset, so a
    /// short search costs the same in any size of level and allocates nothing.
    reached: Vec<Cell>,
}

/// It keeps the queue's room.
impl Clone for DistanceField {
    fn clone(&self) -> Self {
        let mut reached = Vec::with_capacity(self.reached.capacity());
        reached.extend_from_slice(&self.reached);
        Self { steps: self.steps.clone(), reached }
    }
}

impl DistanceField {
    /// A field in which nothing is reached yet.
    pub fn new(size: Cell) -> Self {
        Self {
            steps: Grid::filled(size, UNREACHED),
            reached: Vec::with_capacity(size.element_product() as usize),
        }
    }

    /// The distances to `goal` from everywhere that connects to it.
    pub fn toward(size: Cell, goal: Cell, passable: impl Fn(Cell) -> bool) -> Self {
        let mut field = Self::new(size);
        field.search(goal, UNREACHED, passable);
        field
    }

    /// Starts again from `goal`, going no further than `limit` steps.
    pub fn search(&mut self, goal: Cell, limit: u32, passable: impl Fn(Cell) -> bool) {
        self.search_by(goal, limit, &|from, _| passable(from));
    }

    /// As [`Self::search`], where `can_move` from one cell to its neighbour may hold only one way.
    pub fn search_by(&mut self, goal: Cell, limit: u32, can_move: &dyn Fn(Cell, Cell) -> bool) {
        for cell in self.reached.drain(..) {
            self.steps[cell] = UNREACHED;
        }
        self.steps[goal] = 0;
        self.reached.push(goal);
        let mut next = 0;
        while let Some(&cell) = self.reached.get(next).filter(|&&cell| self.steps[cell] < limit) {
            next += 1;
            for neighbour in CARDINALS.map(|step| cell + step) {
                if self.steps.get(neighbour) == Some(UNREACHED) && can_move(neighbour, cell) {
                    self.steps[neighbour] = self.steps[cell] + 1;
                    self.reached.push(neighbour);
                }
            }
        }
    }

    pub fn goal(&self) -> Option<Cell> {
        self.reached.first().copied()
    }

    /// Nearest first.
    #[cfg(any(feature = "bots", test))]
    pub fn reached(&self) -> &[Cell] {
        &self.reached
    }

    pub fn steps_from(&self, cell: Cell) -> Option<u32> {
        self.steps.get(cell).filter(|&steps| steps != UNREACHED)
    }

    /// The neighbour of `cell` that is nearest the goal on foot, and then in a straight line.
    pub fn next_step(&self, cell: Cell) -> Option<Cell> {
        self.next_step_among(cell, &|_| true)
    }

    /// As [`Self::next_step`], of the neighbours that are `allowed`.
    pub fn next_step_among(&self, cell: Cell, allowed: &dyn Fn(Cell) -> bool) -> Option<Cell> {
        let goal = self.goal()?;
        let neighbours =
            CARDINALS.into_iter().map(|step| cell + step).filter(|&neighbour| allowed(neighbour));
        let ranked = neighbours.filter_map(|neighbour| {
            Some(((self.steps_from(neighbour)?, neighbour.distance_squared(goal)), neighbour))
        });
        ranked.min_by_key(|&(rank, _)| rank).map(|(_, neighbour)| neighbour)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::text::sketch;

    #[test]
    fn a_path_goes_round_a_wall_and_stops_at_its_limit() {
        let level = sketch(
            "#####
             #@#>#
             #...#
             #####",
        );
        let passable = |cell| !level.tiles.is_solid(cell);
        let exit = level.exit.unwrap();
        let mut field = DistanceField::toward(level.tiles.size(), exit, passable);
        assert_eq!(field.steps_from(level.start), Some(4));
        assert_eq!(field.next_step(level.start), Some(Cell::new(1, 2)));

        field.search(exit, 3, passable);
        assert_eq!(field.steps_from(level.start), None);
        assert_eq!(field.steps_from(Cell::new(1, 2)), Some(3));
    }
}
