//! Brings out the shape of things: creases, and what lies just behind an
//! edge, are darkened, and ridges catch the light. Only glyphs show it, so it costs no spans.

use glam::Vec4;

use crate::render::frame::{COLUMNS, ROWS};
use crate::render::lit::samples::Patch;

const STRENGTH: f32 = 2.6;
const DARKEST: Vec4 = Vec4::splat(0.5);
const BRIGHTEST: Vec4 = Vec4::splat(1.25);

pub struct Sharpener<'a> {
    /// The row, between the one above and the one below.
    rows: [&'a [Patch; COLUMNS]; 3],
    strength: f32,
}

impl<'a> Sharpener<'a> {
    pub fn of_row(patches: &'a [[Patch; COLUMNS]; ROWS], row: usize) -> Self {
        let inner = row.clamp(1, ROWS - 2);
        Self {
            rows: [&patches[inner - 1], &patches[inner], &patches[inner + 1]],
            strength: if inner == row { STRENGTH } else { 0.0 },
        }
    }

    /// What a cell's samples are to be multiplied by. Over any flat surface the nearness changes evenly
    /// across the screen, so where it differs from the mean of its neighbours', the surface bends or ends.
    #[inline]
    pub fn at(&self, column: usize) -> Vec4 {
        let ([above, own, below], column) = (self.rows, column.clamp(1, COLUMNS - 2));
        let (nearness, sideways) =
            (own[column].nearness, own[column - 1].nearness + own[column + 1].nearness);
        let upright = above[column].nearness + below[column].nearness;
        let bend = (sideways * 2.0 + upright - nearness * 6.0) / (nearness + 0.02);
        (1.0 - bend * self.strength).max(DARKEST).min(BRIGHTEST)
    }
}
