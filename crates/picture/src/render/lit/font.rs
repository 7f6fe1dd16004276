//! How much each glyph of the font inks, and where.

use std::sync::LazyLock;

use glam::Vec4;
use voidwalker_art::font::{FULL, SAMPLES};
use voidwalker_art::tape::{Tape, Track};

static GLYPHS: LazyLock<Vec<(char, Coverage)>> = LazyLock::new(|| {
    let mut tape = Tape::new(include_bytes!(concat!(env!("OUT_DIR"), "/font.tape")));
    let (mut glyphs, mut code) = (vec![(' ', Coverage([Vec4::ZERO; 2])); tape.step()], 0);
    for glyph in &mut glyphs {
        code += tape.step() as u32;
        glyph.0 = char::from_u32(code).unwrap_or_default();
    }
    for place in 0..SAMPLES * glyphs.len() {
        let (sample, glyph) = (place / glyphs.len(), place % glyphs.len());
        glyphs[glyph].1.0[sample / 4][sample % 4] = tape.count(Track::Texels) as f32 / FULL;
    }
    glyphs
});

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
