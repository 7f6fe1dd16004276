//! A rectangle of values, addressed by cell. x runs east and y south.

use std::ops::{Index, IndexMut};

use glam::{IVec2, Vec2};
use minicbor::encode::{self, Write};
use minicbor::{Decode, Decoder, Encode, Encoder, decode};

use super::rect::Rect;
use crate::codec::plain::AsPlain;

pub type Cell = IVec2;

/// East, south, west and north: the order of rising angle.
pub const CARDINALS: [Cell; 4] = [Cell::X, Cell::Y, Cell::NEG_X, Cell::NEG_Y];

pub fn cell_at(point: Vec2) -> Cell {
    point.floor().as_ivec2()
}

pub fn centre_of(cell: Cell) -> Vec2 {
    cell.as_vec2() + 0.5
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

    /// The grid with these values, row by row, if they fill it exactly.
    pub fn from_values(size: Cell, values: Vec<T>) -> Option<Self> {
        let is_filled =
            size.min_element() > 0 && i64::from(size.x) * i64::from(size.y) == values.len() as i64;
        is_filled.then_some(Self { size, values })
    }

    /// Row by row.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// A line of text for each row.
    pub fn draw(&self, letter: impl Fn(T) -> char) -> Vec<String> {
        self.values
            .chunks(self.size.x as usize)
            .map(|row| row.iter().map(|&value| letter(value)).collect())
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

impl<C, T: Encode<C>> Encode<C> for Grid<T> {
    fn encode<W: Write>(
        &self,
        encoder: &mut Encoder<W>,
        context: &mut C,
    ) -> Result<(), encode::Error<W::Error>> {
        (self.size.to_plain(), &self.values).encode(encoder, context)
    }
}

impl<'b, C, T: Copy + Decode<'b, C>> Decode<'b, C> for Grid<T> {
    fn decode(decoder: &mut Decoder<'b>, context: &mut C) -> Result<Self, decode::Error> {
        let (size, values) = decoder.decode_with(context)?;
        let grid = Cell::from_plain(size).ok().and_then(|size| Self::from_values(size, values));
        grid.ok_or_else(|| decode::Error::message("the values do not fill the grid"))
    }
}
