//! Turns a frame into HTML: one `<span>` for each run of one ink.

mod runs;

use std::fmt::Write;

use crate::render::Frame;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::ink::Ink;
use runs::{MOST_SPANS, Runs};

const MOST_BYTES: usize =
    ROWS * (COLUMNS * "&amp;".len() + 1) + MOST_SPANS * "<span class=abcd></span>".len();

/// Encodes frames as HTML. It keeps its buffer, so it allocates only when it is made.
pub struct HtmlEncoder {
    html: String,
    runs: Runs,
}

impl Default for HtmlEncoder {
    fn default() -> Self {
        Self { html: String::with_capacity(MOST_BYTES), runs: Runs::default() }
    }
}

impl HtmlEncoder {
    /// The frame as 50 lines of spans, for an element with `white-space: pre` and a black
    /// background. The spans' classes are defined by [`HtmlEncoder::stylesheet`].
    ///
    /// There are never more than 700 spans: beyond that, near colours are merged. Glyphs are never changed.
    pub fn encode(&mut self, frame: &Frame) -> &str {
        self.html.clear();
        let mut row = 0;
        for run in self.runs.of(frame) {
            let is_clear = run.ink == Ink::CLEAR;
            if is_clear && run.end == COLUMNS {
                continue;
            }
            self.html.extend(std::iter::repeat_n('\n', run.row - std::mem::replace(&mut row, run.row)));
            if !is_clear {
                self.html.push_str("<span class=");
                self.html.extend(class_name(run.ink));
                self.html.push('>');
            }
            for glyph in &frame.rows[run.row][run.start..run.end] {
                match glyph.character {
                    '<' => self.html.push_str("&lt;"),
                    '&' => self.html.push_str("&amp;"),
                    character => self.html.push(character),
                }
            }
            if !is_clear {
                self.html.push_str("</span>");
            }
        }
        &self.html
    }

    /// The CSS that colours every encoded frame.
    pub fn stylesheet() -> String {
        Ink::all().fold(String::new(), |mut css, ink| {
            css.push('.');
            css.extend(class_name(ink));
            let _ = write!(css, "{{color:#{:06x}", ink.colour());
            if let Some(paper) = ink.paper() {
                let _ = write!(css, ";background:#{paper:06x}");
            }
            css.push('}');
            css
        })
    }
}

/// A letter, a digit and two of either: no word that the page uses as a class is of this form.
/// The letters are small, since a page in quirks mode ignores the case of class names.
fn class_name(ink: Ink) -> [char; 4] {
    const DIGITS: &[u8; 36] = b"0123456789abcdefghijklmnopqrstuvwxyz";
    let index = ink.index();
    [10 + index / 10240, index / 1024 % 10, index / 32 % 32, index % 32]
        .map(|digit| char::from(DIGITS[digit]))
}

#[cfg(test)]
mod tests;
