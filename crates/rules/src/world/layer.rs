//! A grid that takes no memory while every cell is alike, as in a huge, flat map.

use std::ops::{Index, IndexMut};

use minicbor::{Decode, Encode};

use super::grid::{Cell, Grid};
use crate::codec::plain;

#[derive(Clone, Debug, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Layer<T: Copy> {
    #[n(0)] #[cbor(with = "plain")] size: Cell,
    /// The value of every cell that was never set, and of all beyond the edge.
    #[n(1)] usual: T,
    #[n(2)] values: Option<Grid<T>>,
}

impl<T: Copy> Layer<T> {
    pub fn uniform(size: Cell, usual: T) -> Self {
        Self { size, usual, values: None }
    }

    /// Row by row, or just the one if all are alike.
    pub fn values(&self) -> impl Iterator<Item = T> {
        self.values.as_ref().map_or(std::slice::from_ref(&self.usual), Grid::values).iter().copied()
    }

    pub fn has_size(&self, size: Cell) -> bool {
        self.size == size && self.values.as_ref().is_none_or(|values| values.size() == size)
    }

    /// Changes what lies beyond the edge, and no cell within it.
    pub fn surround_with(&mut self, beyond: T) {
        self.values.get_or_insert_with(|| Grid::filled(self.size, self.usual));
        self.usual = beyond;
    }

    pub fn is_uniform(&self) -> bool {
        self.values.is_none()
    }
}

impl<T: Copy> Index<Cell> for Layer<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        self.values
            .as_ref()
            .filter(|values| values.contains(cell))
            .map_or(&self.usual, |values| &values[cell])
    }
}

impl<T: Copy> IndexMut<Cell> for Layer<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values.get_or_insert_with(|| Grid::filled(self.size, self.usual))[cell]
    }
}
