//! Turns a frame into HTML: one `<span>` for each run of one ink.

use std::fmt::Write;

use crate::render::Frame;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::ink::Ink;

/// The longest markup for one cell: its own span around an entity.
const MOST_BYTES_PER_CELL: usize = "<span class=abc>&amp;</span>".len();

/// Encodes frames as HTML. It keeps its buffer, so it allocates only when it is made.
pub struct HtmlEncoder {
    html: String,
}

impl Default for HtmlEncoder {
    fn default() -> Self {
        Self { html: String::with_capacity(ROWS * (COLUMNS * MOST_BYTES_PER_CELL + 1)) }
    }
}

impl HtmlEncoder {
    /// The frame as 50 lines of spans, for an element with `white-space: pre` and a black
    /// background. The spans' classes are defined by [`HtmlEncoder::stylesheet`].
    pub fn encode(&mut self, frame: &Frame) -> &str {
        self.html.clear();
        for (index, row) in frame.rows.iter().enumerate() {
            if index > 0 {
                self.html.push('\n');
            }
            for run in row.chunk_by(|a, b| a.ink == b.ink) {
                self.html.push_str("<span class=");
                self.html.extend(class_name(run[0].ink));
                self.html.push('>');
                for mark in run {
                    match mark.glyph {
                        '<' => self.html.push_str("&lt;"),
                        '&' => self.html.push_str("&amp;"),
                        glyph => self.html.push(glyph),
                    }
                }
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

/// Three small letters: a page in quirks mode ignores the case of class names.
fn class_name(ink: Ink) -> [char; 3] {
    [26 * 26, 26, 1].map(|place| char::from(b'a' + (ink.index() / place % 26) as u8))
}
