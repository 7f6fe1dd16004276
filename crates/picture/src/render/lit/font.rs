//! How much each glyph of the font inks, and where.

use std::sync::LazyLock;

use glam::{Vec2, Vec4};

use crate::world::font::{COVERAGE, index_of};

/// A line for each glyph, in the same order: the glyph, then two hex digits for each of its 16 rows.
const BITMAPS: &str = include_str!("../../../../../assets/font/bitmaps.txt");
/// The digit of a sample that is all inked.
const FULL: f32 = 35.0;

static GLYPHS: LazyLock<Vec<(char, Coverage)>> = LazyLock::new(|| {
    COVERAGE.lines().map(|line| parse_line(line).expect("a glyph and eight digits")).collect()
});

/// The glyph, then a digit in base 36 for each sample of its cell, down the left half and then down the right.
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
        Some(GLYPHS[index_of(glyph)?].1)
    }

    pub fn mean(self) -> f32 {
        (self.0[0] + self.0[1]).element_sum() / 8.0
    }
}

pub fn all() -> impl Iterator<Item = (char, Coverage)> {
    GLYPHS.iter().copied()
}

/// A glyph as 8 by 16 dots, to be magnified.
#[derive(Clone, Copy, Default)]
pub struct Dots(u128);

impl Dots {
    pub fn of(glyph: char) -> Option<Self> {
        static ALL: LazyLock<Vec<Dots>> = LazyLock::new(|| {
            let dots =
                |line: &str| u128::from_str_radix(&line[line.len() - 32..], 16).expect("32 hex digits");
            BITMAPS.lines().map(|line| Dots(dots(line))).collect()
        });
        Some(ALL[index_of(glyph)?])
    }

    /// Whether a point of its cell is inked, where each axis is from 0 to 1.
    pub fn inks(self, point: Vec2) -> bool {
        let dot = ((point.y * 16.0) as u32).min(15) * 8 + ((point.x * 8.0) as u32).min(7);
        self.0 >> (127 - dot) & 1 == 1
    }
}
