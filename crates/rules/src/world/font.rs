//! Which characters the game's own font has.

use std::sync::LazyLock;

/// The font builder writes a line for each glyph, in order.
pub const COVERAGE: &str = include_str!("../../../../assets/font/coverage.txt");

static GLYPHS: LazyLock<Vec<char>> =
    LazyLock::new(|| COVERAGE.lines().filter_map(|line| line.chars().next()).collect());

/// Its line in the font's tables, counted from 0.
pub fn index_of(glyph: char) -> Option<usize> {
    GLYPHS.binary_search(&glyph).ok()
}

pub fn has(glyph: char) -> bool {
    (' '..='~').contains(&glyph) || index_of(glyph).is_some()
}

pub fn can_write(text: &str) -> bool {
    text.chars().all(has)
}
