//! How much each glyph of the font inks, and where.

use std::sync::LazyLock;

use glam::Vec4;

/// A line for each glyph, which the font builder writes: the glyph, then a digit in base 36 for each sample
/// of its cell, down the left half and then down the right.
const COVERAGE: &str = include_str!("../../../../../assets/font/coverage.txt");
/// The digit of a sample that is all inked.
const FULL: f32 = 35.0;

static GLYPHS: LazyLock<Vec<(char, Coverage)>> = LazyLock::new(|| {
    COVERAGE.lines().map(|line| parse_line(line).expect("a glyph and eight digits")).collect()
});

fn parse_line(line: &str) -> Option<(char, Coverage)> {
    let mut characters = line.chars();
    let glyph = characters.next()?;
    let mut sample = || Some(characters.next()?.to_digit(36)? as f32 / FULL);
    let mut half = || Some(Vec4::new(sample()?, sample()?, sample()?, sample()?));
    Some((glyph, Coverage([half()?, half()?])))
}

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
    GLYPHS.iter().copied()
}
