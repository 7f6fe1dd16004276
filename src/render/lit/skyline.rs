//! Where the walls ended up in the frame, for what is drawn after them.

use std::ops::Range;

use crate::render::frame::{COLUMNS, ROWS};

pub struct Skyline {
    depths: [f32; COLUMNS],
    /// The first row of each column's wall, and the row after its last.
    rows: [[u8; 2]; COLUMNS],
}

impl Default for Skyline {
    fn default() -> Self {
        Self { depths: [f32::INFINITY; COLUMNS], rows: [[0; 2]; COLUMNS] }
    }
}

impl Skyline {
    /// Notes a wall between two rows, with their fractions, and returns the rows to draw it on.
    /// A cell that it barely touches is left to the floor or the ceiling.
    pub fn raise(&mut self, column: usize, depth: f32, top: f32, bottom: f32) -> Range<usize> {
        let [first, end] = [top + 0.2, bottom + 0.8].map(|row| (row as usize).min(ROWS));
        (self.depths[column], self.rows[column]) = (depth, [first as u8, end as u8]);
        first..end
    }

    pub fn covers(&self, column: usize, row: usize) -> bool {
        let [top, end] = self.rows[column];
        (top..end).contains(&(row as u8))
    }

    /// Whether something at `depth` in `column` is in the frame, and nearer than the wall there.
    pub fn shows(&self, column: i32, depth: f32) -> bool {
        self.depths.get(column as usize).is_some_and(|&wall| depth < wall)
    }
}
