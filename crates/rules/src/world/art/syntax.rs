//! What both kinds of art file share: numbered lines, whole numbers, paints, and errors.

use std::fmt::{self, Display};

use glam::Vec2;

use crate::world::font;
use crate::world::lamps::rgb;
use crate::world::theme::Rgb;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PaintLine {
    pub colour: Rgb,
    /// Absent for the letters of the figure's name.
    pub glyphs: Option<String>,
    pub glows: bool,
}

/// `words` are `RRGGBB GLYPHS`, and then `glows` if it is there.
pub fn paint(words: &[&str]) -> Result<PaintLine, String> {
    let [colour, glyphs, flags @ ..] = words else { return Err("a paint needs a colour and glyphs".into()) };
    if let Some(unknown) = flags.iter().find(|flag| **flag != "glows") {
        return Err(format!("only glows may follow the glyphs, and not {unknown}"));
    }
    let hex = u32::from_str_radix(colour, 16).ok().filter(|_| colour.len() == 6 && !colour.starts_with('+'));
    let hex = hex.ok_or_else(|| format!("{colour} is not RRGGBB"))?;
    if let Some(glyph) = glyphs.chars().find(|&glyph| !font::has(glyph)) {
        return Err(format!("the font has no {glyph}"));
    }
    let glyphs = (*glyphs != "name").then(|| (*glyphs).into());
    Ok(PaintLine { colour: rgb(hex), glyphs, glows: flags.contains(&"glows") })
}
