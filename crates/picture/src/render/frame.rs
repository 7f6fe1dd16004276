//! The cell buffer.

use std::fmt::{self, Write};

use super::ink::Ink;

pub const COLUMNS: usize = 160;
pub const ROWS: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub character: char,
    pub ink: Ink,
}

impl Glyph {
    pub const BLANK: Self = Self::new(' ', Ink::BLACK);
    pub const CLEAR: Self = Self::new(' ', Ink::CLEAR);

    pub const fn new(character: char, ink: Ink) -> Self {
        Self { character, ink }
    }
}

/// 160×50 coloured characters. It displays as 50 lines of plain text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub(crate) rows: Vec<[Glyph; COLUMNS]>,
}

impl Default for Frame {
    fn default() -> Self {
        Self { rows: vec![[Glyph::BLANK; COLUMNS]; ROWS] }
    }
}

impl Frame {
    pub(crate) fn clear_layer() -> Self {
        Self { rows: vec![[Glyph::CLEAR; COLUMNS]; ROWS] }
    }

    pub(crate) fn clear(&mut self) {
        self.rows.as_flattened_mut().fill(Glyph::CLEAR);
    }

    pub(crate) fn lay_over(&mut self, layer: &Self) {
        for (below, &above) in self.rows.as_flattened_mut().iter_mut().zip(layer.rows.as_flattened()) {
            if above.ink != Ink::CLEAR {
                *below = above;
            }
        }
    }

    /// Sets one cell, unless it is outside the frame.
    pub(crate) fn put(&mut self, column: i32, row: i32, shown: Glyph) {
        if let Some(cell) = self.rows.get_mut(row as usize).and_then(|row| row.get_mut(column as usize)) {
            *cell = shown;
        }
    }

    /// Its spaces leave what is there.
    pub(crate) fn put_shape(&mut self, left: i32, top: i32, lines: &[&str], ink: Ink) {
        for (line, row) in lines.iter().zip(top..) {
            for (character, column) in line.chars().zip(left..).filter(|&(character, _)| character != ' ') {
                self.put(column, row, Glyph::new(character, ink));
            }
        }
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (index, row) in self.rows.iter().enumerate() {
            if index > 0 {
                out.write_char('\n')?;
            }
            row.iter().try_for_each(|shown| out.write_char(shown.character))?;
        }
        Ok(())
    }
}

#[cfg(test)]
impl Frame {
    /// Asserts that the frame shows `picture` with its top-left corner at `column` and `row`.
    /// Each line of the picture is set between two `|`.
    #[track_caller]
    pub(crate) fn assert_shows(&self, column: usize, row: usize, picture: &str) {
        let expected: Vec<&str> = picture.trim().lines().map(str::trim).collect();
        let width = expected[0].chars().count() - 2;
        let crop = |line: &[Glyph; COLUMNS]| {
            line[column..][..width].iter().map(|shown| shown.character).collect::<String>()
        };
        let actual: Vec<String> =
            self.rows[row..][..expected.len()].iter().map(|line| format!("|{}|", crop(line))).collect();
        assert!(actual == expected, "the frame shows:\n{}\nin:\n{self}", actual.join("\n"));
    }
}
