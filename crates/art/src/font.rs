//! How much each glyph of the font inks, and where.

use crate::tape::{Recorder, Track};

/// A line for each glyph, in order, which the font builder writes: the glyph, then a digit in base 36 for
/// each sample of its cell, down the left half and then down the right.
const COVERAGE: &str = include_str!("../../../assets/font/coverage.txt");
pub const SAMPLES: usize = 8;
/// The digit of a sample that is all inked.
pub const FULL: f32 = 35.0;

pub(crate) fn has(glyph: char) -> bool {
    COVERAGE.lines().any(|line| line.starts_with(glyph))
}

/// The count of glyphs; each glyph's code, less the last's; and then each sample in turn, for every glyph.
pub fn record(out: &mut Recorder) {
    let lines: Vec<Vec<char>> = COVERAGE.lines().map(|line| line.chars().collect()).collect();
    out.step(lines.len());
    let mut last = 0;
    for line in &lines {
        out.step(line[0] as usize - std::mem::replace(&mut last, line[0] as usize));
    }
    for sample in 1..=SAMPLES {
        let digits: Vec<_> = lines.iter().map(|line| line[sample].to_digit(36).unwrap_or(0) as u8).collect();
        out.bytes(Track::Texels, &digits);
    }
}
