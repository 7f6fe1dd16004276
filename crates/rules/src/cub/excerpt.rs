//! The few lines around a fault, cut to a width that fits a page.

use std::fmt::{self, Display};

use serde::Serialize;

use super::text::{self, Line, Spot};

const LINES_EACH_SIDE: usize = 2;
const WIDTH: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Excerpt(Vec<Snippet>);

/// Part of one line. Only the faulty line has anything in `marked` and `after`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
struct Snippet {
    line: usize,
    before: String,
    marked: String,
    after: String,
}

impl Excerpt {
    pub fn around(spot: Spot, text: &str) -> Self {
        // Every line loses the same columns, so that the cells of a grid stay one above another.
        let skipped = if spot.column < WIDTH { 0 } else { spot.column - WIDTH / 2 };
        let nearby = text::lines(text)
            .skip_while(|line| line.number + LINES_EACH_SIDE < spot.line)
            .take_while(|line| line.number <= spot.line + LINES_EACH_SIDE);
        Self(nearby.map(|line| Snippet::cut(line, skipped, spot)).collect())
    }
}

impl Snippet {
    fn cut(line: Line, skipped: usize, spot: Spot) -> Self {
        let mut snippet =
            Self { line: line.number, before: String::new(), marked: String::new(), after: String::new() };
        let is_faulty = line.number == spot.line;
        for (character, column) in line.text.chars().zip(1..).skip(skipped).take(WIDTH + 1) {
            let is_cut = column > skipped + WIDTH || (skipped > 0 && column == skipped + 1);
            let part = match column {
                _ if !is_faulty || column < spot.column => &mut snippet.before,
                _ if column == spot.column => &mut snippet.marked,
                _ => &mut snippet.after,
            };
            part.push(if is_cut { '…' } else { text::visible(character) });
        }
        if is_faulty && snippet.marked.is_empty() {
            // The fault is something missing from the end of the line.
            snippet.marked.push(' ');
        }
        snippet
    }
}

impl Display for Excerpt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let margin = self.0.last().map_or(0, |snippet| snippet.line.ilog10() as usize + 1);
        for Snippet { line, before, marked, after } in &self.0 {
            writeln!(formatter, "{}", format!("{line:margin$} | {before}{marked}{after}").trim_end())?;
            if !marked.is_empty() {
                writeln!(formatter, "{:margin$} | {:indent$}^", "", "", indent = before.chars().count())?;
            }
        }
        Ok(())
    }
}
