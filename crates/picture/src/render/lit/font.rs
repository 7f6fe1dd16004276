//! How much each glyph of the font inks, and where.

use glam::Vec4;

/// A line for each glyph, which the font builder writes: the glyph, then a digit in base 36 for
/// each sample of its cell, down the left half and then down the right.
const COVERAGE: &str = include_str!("../../../../../assets/font/coverage.txt");

/// The share of each sample that is inked, in the left half of a cell and in the right.
#[derive(Clone, Copy)]
pub struct Coverage(pub [Vec4; 2]);

impl Coverage {
    /// Nothing if the font lacks the glyph.
    pub fn of(glyph: char) -> Option<Self> {
        all().find(|entry| entry.0 == glyph).map(|entry| entry.1)
    }

    pub fn mean(self) -> f32 {
        (self.0[0] + self.0[1]).element_sum() / 8.0
    }
}

pub fn all() -> impl Iterator<Item = (char, Coverage)> {
    COVERAGE.lines().filter_map(|line| {
        let mut characters = line.chars();
        let glyph = characters.next()?;
        let mut share = |_| characters.next().and_then(|digit| digit.to_digit(36)).unwrap_or(0) as f32 / 35.0;
        Some((glyph, Coverage([(); 2].map(|()| Vec4::from(std::array::from_fn(&mut share))))))
    })
}
