//! Brings out the shape of things, as an engraver would: creases, and what lies just behind an
//! edge, are darkened, and ridges catch the light. Only glyphs show it, so it costs no spans.

use glam::Vec4;

use crate::render::frame::{COLUMNS, ROWS};
use crate::render::lit::samples::Patch;

const STRENGTH: f32 = 2.6;
const DARKEST: Vec4 = Vec4::splat(0.5);
const BRIGHTEST: Vec4 = Vec4::splat(1.25);

/// What a cell's samples are to be multiplied by. Over any flat surface the nearness changes evenly
/// across the screen, so where it differs from the mean of its neighbours', the surface bends or ends.
#[inline]
pub fn at(patches: &[[Patch; COLUMNS]; ROWS], column: usize, row: usize) -> Vec4 {
    if !(1..COLUMNS - 1).contains(&column) || !(1..ROWS - 1).contains(&row) {
        return Vec4::ONE;
    }
    let nearness = patches[row][column].nearness;
    let sideways = patches[row][column - 1].nearness + patches[row][column + 1].nearness;
    let upright = patches[row - 1][column].nearness + patches[row + 1][column].nearness;
    let bend = (sideways * 2.0 + upright - nearness * 6.0) / (nearness + 0.02);
    (1.0 - bend * STRENGTH).max(DARKEST).min(BRIGHTEST)
}
