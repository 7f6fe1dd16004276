//! Turns a frame into HTML: one `<span>` for each run of one ink.

mod runs;

use std::fmt::Write;

use crate::render::Frame;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::ink::{Ink, Wash};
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
    /// There are never more than 1,200 spans: beyond that, near colours are merged. Glyphs are never changed.
    pub fn encode(&mut self, frame: &Frame) -> &str {
        self.write(frame, false)
    }

    /// The same for a page that has [`HtmlEncoder::layer_stylesheet`]. A span may go on into the next line.
    pub fn encode_layer(&mut self, layer: &Frame) -> &str {
        self.write(layer, true)
    }

    fn write(&mut self, frame: &Frame, joins_lines: bool) -> &str {
        let html = &mut self.html;
        html.clear();
        let (mut row, mut open) = (0, Ink::CLEAR);
        for run in self.runs.of(frame).iter().filter(|run| run.ink != Ink::CLEAR || run.end < COLUMNS) {
            if !joins_lines {
                close(html, &mut open);
            }
            // Between two spans, a line break would be a node of its own.
            html.extend(std::iter::repeat_n('\n', run.row - std::mem::replace(&mut row, run.row)));
            // Spaces show nothing in a span that has no background, so it can go on over a gap.
            let is_gap = joins_lines && run.ink == Ink::CLEAR && !has_background_in_layer(open);
            if run.ink != open && !is_gap {
                close(html, &mut open);
            }
            // Closing leaves the clear ink open, which needs no span.
            if run.ink != open && !is_gap {
                open = run.ink;
                html.push_str("<span class=");
                html.extend(class_name(run.ink));
                html.push('>');
            }
            for glyph in &frame.rows[run.row][run.start..run.end] {
                match glyph.character {
                    '<' => html.push_str("&lt;"),
                    '&' => html.push_str("&amp;"),
                    character => html.push(character),
                }
            }
        }
        close(html, &mut open);
        html
    }

    /// The CSS that colours every encoded frame.
    pub fn stylesheet() -> String {
        stylesheet_without(None)
    }

    /// The same for a page that lays the renderer's backdrop behind the layers, and so needs no clear wash.
    pub fn layer_stylesheet() -> String {
        stylesheet_without(Some(Wash::Clear))
    }
}

fn has_background_in_layer(ink: Ink) -> bool {
    ink.blend().is_some_and(|blend| blend.wash != Wash::Clear)
}

fn close(html: &mut String, open: &mut Ink) {
    if std::mem::replace(open, Ink::CLEAR) != Ink::CLEAR {
        html.push_str("</span>");
    }
}

fn stylesheet_without(wash: Option<Wash>) -> String {
    Ink::all().fold(String::new(), |mut css, ink| {
        css.push('.');
        css.extend(class_name(ink));
        let _ = write!(css, "{{color:#{:06x}", ink.colour());
        if let Some(paper) = ink.paper().filter(|_| ink.blend().map(|blend| blend.wash) != wash) {
            let _ = write!(css, ";background:#{paper:06x}");
        }
        css.push('}');
        css
    })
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
