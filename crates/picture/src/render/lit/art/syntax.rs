//! What both kinds of art file share: numbered lines, whole numbers, and errors.

use std::fmt::{self, Display};

use glam::Vec2;

/// The first mistake in an art file. It displays as `line 3: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ArtError {
    /// Counted from 1. Absent if the mistake is of the whole file.
    pub line: Option<usize>,
    pub message: String,
}

impl ArtError {
    pub fn of_file(message: impl Into<String>) -> Self {
        Self { line: None, message: message.into() }
    }
}

impl Display for ArtError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "line {line}: {}", self.message),
            None => out.write_str(&self.message),
        }
    }
}

impl std::error::Error for ArtError {}

/// Calls `read` with each line that is neither blank nor a comment. An error is given its line.
pub fn for_each_line<'a>(
    text: &'a str,
    mut read: impl FnMut(&'a str) -> Result<(), String>,
) -> Result<(), ArtError> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with("//"))
        .try_for_each(|(line, number)| read(line).map_err(|message| ArtError { line: Some(number), message }))
}

pub fn number(word: &str) -> Result<f32, String> {
    word.parse::<i16>()
        .map(f32::from)
        .map_err(|_| format!("{word} is not a whole number from -32768 to 32767"))
}

/// Of a percentage or of hundredths of a cell, which must be more than 0.
pub fn size(word: &str) -> Result<f32, String> {
    let size = number(word)?;
    if size > 0.0 { Ok(size / 100.0) } else { Err(format!("a size of {word} is not more than 0")) }
}

pub fn point(word: &str) -> Result<Vec2, String> {
    let (x, y) = word.split_once(',').ok_or_else(|| format!("{word} is not x,y"))?;
    Ok(Vec2::new(number(x)?, number(y)?))
}
