//! Lines of a file, places in them, and safe ways to repeat them to the reader.

use std::fmt::{self, Display, Write};

pub const BYTE_ORDER_MARK: char = '\u{feff}';
pub const BLANKS: [char; 2] = [' ', '\t'];
const LONGEST_QUOTE: usize = 32;

/// A place in a file, counted from 1, in characters.
#[derive(Clone, Copy)]
pub struct Spot {
    pub line: usize,
    pub column: usize,
}

impl Spot {
    pub const START: Self = Self { line: 1, column: 1 };
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: usize,
    /// Without its trailing blanks.
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub fn unindented(self) -> &'a str {
        self.text.trim_start_matches(BLANKS)
    }

    /// Where `tail`, which is an ending of this line, begins.
    pub fn spot_of(self, tail: &str) -> Spot {
        let before = &self.text[..self.text.len() - tail.len()];
        Spot { line: self.number, column: before.chars().count() + 1 }
    }

    /// The first character that is not blank.
    pub fn start(self) -> Spot {
        self.spot_of(self.unindented())
    }

    /// Just past the last character.
    pub fn end(self) -> Spot {
        self.spot_of("")
    }
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    text.lines()
        .zip(1..)
        .map(|(text, number)| Line { number, text: text.trim_end_matches([' ', '\t', '\r']) })
}

/// One visible character in place of any that would move a terminal's cursor or reorder a line.
pub fn visible(character: char) -> char {
    match character {
        '\t' => '→',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

/// Text from a file as a message shows it: in quotes, visible and short.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut characters = self.0.chars().map(visible);
        formatter.write_char('"')?;
        characters.by_ref().take(LONGEST_QUOTE).try_for_each(|character| formatter.write_char(character))?;
        formatter.write_str(if characters.next().is_some() { "…\"" } else { "\"" })
    }
}
