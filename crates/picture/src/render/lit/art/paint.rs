//! Parses a paint, of a figure or a material.

use crate::render::ink::rgb;
use crate::render::lit::alphabet::{Alphabet, Alphabets};
use crate::render::lit::font::Coverage;
use crate::render::lit::texture::Paint;

/// `words` are `RRGGBB GLYPHS`, and then `glows` if it is there.
pub fn parse_paint(words: &[&str], alphabets: &mut Alphabets) -> Result<Paint, String> {
    let [colour, glyphs, flags @ ..] = words else { return Err("a paint needs a colour and glyphs".into()) };
    if let Some(unknown) = flags.iter().find(|flag| **flag != "glows") {
        return Err(format!("only glows may follow the glyphs, and not {unknown}"));
    }
    let hex = u32::from_str_radix(colour, 16).ok().filter(|_| colour.len() == 6 && !colour.starts_with('+'));
    let hex = hex.ok_or_else(|| format!("{colour} is not RRGGBB"))?;
    if let Some(glyph) = glyphs.chars().find(|&glyph| Coverage::of(glyph).is_none()) {
        return Err(format!("the font has no {glyph}"));
    }

    let alphabet = match *glyphs {
        "name" => Alphabet::NAME,
        _ => alphabets.add(glyphs).ok_or("the art has too many different sets of glyphs")?,
    };
    Ok(Paint::new(rgb(hex), flags.contains(&"glows"), alphabet))
}
