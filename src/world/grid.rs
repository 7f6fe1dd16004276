//! A rectangle of values, addressed by cell. x runs east and y south.

use std::ops::{Index, IndexMut};

use glam::{IVec2, Vec2};

use super::rect::Rect;

pub type Cell = IVec2;

/// East, south, west and north: the order of rising angle.
pub const CARDINALS: [Cell; 4] = [Cell::X, Cell::Y, Cell::NEG_X, Cell::NEG_Y];

pub fn cell_at(point: Vec2) -> Cell {
    point.floor().as_ivec2()
}

pub fn centre_of(cell: Cell) -> Vec2 {
    cell.as_vec2() + 0.5
}

/// Every character of a drawing with its cell. Any white space ends a row.
pub fn marks(drawing: &str) -> impl Iterator<Item = (Cell, char)> {
    let rows = drawing.split_ascii_whitespace();
    rows.zip(0..).flat_map(|(row, y)| row.chars().zip(0..).map(move |(mark, x)| (Cell::new(x, y), mark)))
}

pub fn find_mark(drawing: &str, wanted: char) -> Option<Cell> {
    marks(drawing).find(|&(_, mark)| mark == wanted).map(|(cell, _)| cell)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Cell,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Cell, value: T) -> Self {
        Self { size, values: vec![value; size.element_product() as usize] }
    }

    /// The grid that a drawing shows, with `blank` where a row is short.
    pub fn drawn(drawing: &str, blank: T, value: impl Fn(char) -> T) -> Self {
        let size = marks(drawing).fold(Cell::ZERO, |size, (cell, _)| size.max(cell + 1));
        let mut grid = Self::filled(size, blank);
        marks(drawing).for_each(|(cell, mark)| grid[cell] = value(mark));
        grid
    }

    /// A line of text for each row.
    pub fn draw(&self, mark: impl Fn(T) -> char) -> Vec<String> {
        self.values
            .chunks(self.size.x as usize)
            .map(|row| row.iter().map(|&value| mark(value)).collect())
            .collect()
    }

    pub fn size(&self) -> Cell {
        self.size
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (cell.x as u32) < self.size.x as u32 && (cell.y as u32) < self.size.y as u32
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.contains(cell).then(|| self[cell])
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        Rect { origin: Cell::ZERO, size: self.size }.cells()
    }

    fn offset(&self, cell: Cell) -> usize {
        debug_assert!(self.contains(cell), "{cell} is outside a grid of {}", self.size);
        (cell.y * self.size.x + cell.x) as usize
    }
}

impl<T: Copy> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset(cell)]
    }
}

impl<T: Copy> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
