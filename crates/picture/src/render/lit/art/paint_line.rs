//! What both kinds of art file share: numbered lines, and the line that gives a paint.

use crate::render::ink::{Wash, rgb};
use crate::render::lit::alphabet::{Alphabet, Alphabets};
use crate::render::lit::texture::Paint;

/// Calls `read` with each line that is neither blank nor a comment. An error is given its line.
pub fn for_each_line(
    text: &'static str,
    mut read: impl FnMut(&'static str) -> Result<(), String>,
) -> Result<(), String> {
    let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    lines
        .filter(|(line, _)| !line.is_empty() && !line.starts_with("//"))
        .try_for_each(|(line, number)| read(line).map_err(|problem| format!("line {number}: {problem}")))
}

/// Reads `RRGGBB GLYPHS`, and then `glows` or `airy` if they are there.
pub fn paint(words: &[&str], wash: Wash, alphabets: &mut Alphabets) -> Result<Paint, String> {
    let [colour, glyphs, flags @ ..] = words else { return Err("a paint needs a colour and glyphs".into()) };
    if let Some(unknown) = flags.iter().find(|flag| !["glows", "airy"].contains(flag)) {
        return Err(format!("{unknown} is neither glows nor airy"));
    }
    let colour = rgb(u32::from_str_radix(colour, 16).map_err(|_| format!("{colour} is not RRGGBB"))?);
    let alphabet = if *glyphs == "name" {
        Alphabet::NAME
    } else {
        let wash = if flags.contains(&"airy") { Wash::Thin } else { wash };
        alphabets.add(glyphs, wash).map_err(|glyph| format!("the font has no {glyph}"))?
    };
    Ok(Paint::new(colour, flags.contains(&"glows"), alphabet))
}

pub fn number(word: &str) -> Result<f32, String> {
    word.parse::<i16>().map(f32::from).map_err(|_| format!("{word} is not a whole number"))
}
