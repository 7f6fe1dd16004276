//! Pieces of a level's text that know their place in it, and the faults found there.

use std::fmt::{self, Arguments, Display};

/// What is wrong with a level's text. It displays as `line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextError {
    /// Both are counted from 1, the column in characters.
    pub line: usize,
    pub column: usize,
    pub message: String,
}

impl Display for TextError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for TextError {}

/// Text from one line, with no blanks round it.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    line: usize,
    column: usize,
}

impl<'a> Word<'a> {
    pub const FIRST: Self = Self { text: "", line: 1, column: 1 };

    pub fn lines(text: &'a str) -> impl Iterator<Item = Self> {
        let lines = text.trim_start_matches('\u{feff}').lines().zip(1..);
        lines.map(|(text, line)| Self { text, line, column: 1 }.part(0, text.len()))
    }

    /// The bytes from `start` up to `end`.
    fn part(self, start: usize, end: usize) -> Self {
        let text = self.text[start..end].trim_start();
        let skipped = self.text[..end - text.len()].chars().count();
        Self { text: text.trim_end(), line: self.line, column: self.column + skipped }
    }

    pub fn split_once(self, separator: char) -> Option<(Self, Self)> {
        let at = self.text.find(separator)?;
        Some((self.part(0, at), self.part(at + separator.len_utf8(), self.text.len())))
    }

    /// The first word, and the rest. Commas count as blanks.
    pub fn split_first(self) -> (Self, Self) {
        let is_gap = |character: char| character == ',' || character.is_whitespace();
        let end = self.text.find(is_gap).unwrap_or(self.text.len());
        let rest = self.text[end..].trim_start_matches(is_gap);
        (self.part(0, end), self.part(self.text.len() - rest.len(), self.text.len()))
    }

    pub fn letters(self) -> impl Iterator<Item = (char, Self)> {
        self.text.char_indices().zip(self.column..).map(move |((at, letter), column)| {
            (letter, Self { text: &self.text[at..at + letter.len_utf8()], column, ..self })
        })
    }

    pub fn keyword(self) -> String {
        self.text.to_ascii_lowercase()
    }

    pub fn fault(self, message: Arguments) -> TextError {
        TextError { line: self.line, column: self.column, message: fmt::format(message) }
    }

    pub fn is_not(self, expected: &str) -> TextError {
        self.fault(format_args!("\"{}\" is not {expected}.", self.text))
    }
}
