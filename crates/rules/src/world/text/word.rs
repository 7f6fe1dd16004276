//! Pieces of a text that know their place in it.

use std::fmt::{self, Arguments, Display, Write};

use unicode_segmentation::UnicodeSegmentation;

use super::fault::{Code, TextError};

/// Characters of a word that a message quotes.
const LONGEST_QUOTE: usize = 24;

/// Text from one line, with no blanks round it.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// Both are counted from 1, the column in characters.
    pub line: usize,
    pub column: usize,
}

/// With the zero-width space and the byte-order mark, which pasting leaves behind.
pub(super) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// The one spelling of a word or a name: `Dowser’s Chart` is `dowsers-chart`.
pub fn keyword(text: &str) -> String {
    let mut keyword = String::new();
    for character in text.chars() {
        match character {
            '\'' | '’' => {}
            // Editors make dashes of a minus.
            ' ' | '\u{2010}'..='\u{2014}' | '\u{2212}' => keyword.push('-'),
            _ => keyword.push(character.to_ascii_lowercase()),
        }
    }
    keyword
}

/// Each line, however it ends, and its number.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.trim_start_matches('\u{feff}').split("\r\n").flat_map(|part| part.split(['\r', '\n']));
    lines.zip(1..)
}

impl<'a> Word<'a> {
    pub const FIRST: Self = Self { text: "", line: 1, column: 1 };

    pub(super) fn whole_line(text: &'a str, line: usize) -> Self {
        Self { text, line, column: 1 }.part(0, text.len())
    }

    /// The bytes from `start` up to `end`.
    pub(super) fn part(self, start: usize, end: usize) -> Self {
        let text = self.text[start..end].trim_start_matches(is_blank);
        let skipped = self.text[..end - text.len()].chars().count();
        Self { text: text.trim_end_matches(is_blank), line: self.line, column: self.column + skipped }
    }

    /// Where a character that matches first is.
    fn find(self, matches: &dyn Fn(usize, char) -> bool) -> usize {
        self.text
            .char_indices()
            .find(|&(at, character)| matches(at, character))
            .map_or(self.text.len(), |found| found.0)
    }

    /// What is before its first colon, and what is after. A colon in a comment does not count.
    pub(super) fn split_at_colon(self) -> Option<(Self, Self)> {
        let at = self.find(&|_, character| character == ':');
        (at < self.without_comment().text.len())
            .then(|| (self.part(0, at), self.part(at + 1, self.text.len())))
    }

    /// A comment begins with `//`, at the start or after a blank.
    pub fn without_comment(self) -> Self {
        let is_comment = |at: usize, _| {
            self.text[at..].starts_with("//") && self.text[..at].chars().next_back().is_none_or(is_blank)
        };
        self.part(0, self.find(&is_comment))
    }

    /// Takes the first word off it. Commas count as blanks.
    pub(super) fn take_word(&mut self) -> Self {
        self.take_bytes(self.find(&|_, character| character == ',' || is_blank(character)))
    }

    /// Takes the first word off it, if that is one of these keywords. Returns which.
    pub(super) fn take_one_of(&mut self, keywords: &[&str]) -> Option<usize> {
        let mut after = *self;
        let word = after.take_word().keyword();
        keywords.iter().position(|&keyword| keyword == word).inspect(|_| *self = after)
    }

    /// Takes its first `length` bytes off it, with the commas and blanks that follow.
    pub(super) fn take_bytes(&mut self, length: usize) -> Self {
        let next = self.find(&|at, character| at >= length && character != ',' && !is_blank(character));
        let taken = self.part(0, length);
        *self = self.part(next, self.text.len());
        taken
    }

    /// Its place alone, which can outlive the text.
    pub fn place(self) -> Word<'static> {
        Word { text: "", line: self.line, column: self.column }
    }

    /// Each character, as a word of its own.
    pub(super) fn characters(self) -> impl Iterator<Item = Self> {
        self.text.char_indices().zip(self.column..).map(move |((at, character), column)| Self {
            text: &self.text[at..at + character.len_utf8()],
            column,
            ..self
        })
    }

    /// Each grapheme cluster, as a word of its own.
    pub(super) fn letters(self) -> impl Iterator<Item = Self> {
        self.text.graphemes(true).scan(self.column, move |column, text| {
            let letter = Self { text, column: *column, ..self };
            *column += text.chars().count();
            Some(letter)
        })
    }

    pub fn keyword(self) -> String {
        keyword(self.text)
    }

    pub fn fault(self, code: Code, message: Arguments) -> TextError {
        let Self { line, column, .. } = self;
        TextError {
            code: code.into(),
            line,
            column,
            message: fmt::format(message),
            mended_line: None,
            remedy: None,
        }
    }

    pub fn is_not(self, expected: &str) -> TextError {
        if self.text.is_empty() {
            self.fault(Code::BadValue, format_args!("This needs {expected}."))
        } else {
            self.fault(Code::BadValue, format_args!("{self} is not {expected}."))
        }
    }
}

/// In quotes, cut short, and with nothing that could not be seen or could drive a terminal.
impl Display for Word<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char('"')?;
        let mut before = '"';
        for (character, count) in self.text.chars().zip(0..=LONGEST_QUOTE) {
            match character {
                _ if count == LONGEST_QUOTE => out.write_char('…'),
                // These are part of an emoji.
                '\u{200d}' | '\u{fe0f}' if !before.is_ascii() => out.write_char(character),
                '\0'..' '
                | '\x7f'..='\u{9f}'
                | '\u{ad}'
                | '\u{200b}'..='\u{200f}'
                | '\u{2028}'..='\u{202e}'
                | '\u{2060}'..='\u{206f}'
                | '\u{fe00}'..='\u{feff}' => {
                    write!(out, "U+{:04X}", u32::from(character))
                }
                _ => out.write_char(character),
            }?;
            before = character;
        }
        out.write_char('"')
    }
}
