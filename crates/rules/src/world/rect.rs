//! A rectangle of cells.

use minicbor::{Decode, Encode};

use super::grid::Cell;
use crate::codec::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Rect {
    /// The top-left cell.
    #[n(0)] #[cbor(with = "plain")] pub origin: Cell,
    #[n(1)] #[cbor(with = "plain")] pub size: Cell,
}

impl Rect {
    /// The smallest rectangle that holds both cells.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self { origin: a.min(b), size: (a - b).abs() + 1 }
    }

    /// The cells up to `reach` from `centre` along each axis.
    pub fn around(centre: Cell, reach: i32) -> Self {
        Self::spanning(centre - reach, centre + reach)
    }

    pub fn centre(self) -> Cell {
        self.origin + self.size / 2
    }

    pub fn area(self) -> i32 {
        self.size.element_product()
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.cmpge(self.origin).all() && cell.cmplt(self.origin + self.size).all()
    }

    /// This rectangle with `margin` more cells on every side, or fewer if it is negative.
    pub fn grown(self, margin: i32) -> Self {
        Self { origin: self.origin - margin, size: self.size + 2 * margin }
    }

    /// Row by row.
    pub fn cells(self) -> Cells {
        Cells { left: self.origin.x, next: self.origin, end: self.origin + self.size }
    }
}

/// A `flat_map` would do, but is slower, and adds its code to every loop.
pub struct Cells {
    left: i32,
    next: Cell,
    end: Cell,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = self.next;
        self.next = if cell.x + 1 < self.end.x { cell + Cell::X } else { Cell::new(self.left, cell.y + 1) };
        cell.cmplt(self.end).all().then_some(cell)
    }
}
