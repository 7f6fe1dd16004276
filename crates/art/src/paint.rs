//! The line that gives a paint. It is recorded as its colour, its flags and its glyphs.

use crate::font;
use crate::tape::{Recorder, Track};

pub const GLOWS: usize = 1;
pub const AIRY: usize = 2;
/// In place of glyphs: the letters of the figure's name.
pub const NAME: &str = "name";

/// Reads `RRGGBB GLYPHS`, and then `glows` or `airy` if they are there.
pub(crate) fn record(words: &[&str], out: &mut Recorder) -> Result<(), String> {
    let [colour, glyphs, flags @ ..] = words else { return Err("a paint needs a colour and glyphs".into()) };
    if let Some(unknown) = flags.iter().find(|flag| !["glows", "airy"].contains(flag)) {
        return Err(format!("{unknown} is neither glows nor airy"));
    }
    let colour = u32::from_str_radix(colour, 16).map_err(|_| format!("{colour} is not RRGGBB"))?;
    if let Some(glyph) = glyphs.chars().find(|&glyph| !font::has(glyph)) {
        return Err(format!("the font has no {glyph}"));
    }
    out.bytes(Track::Colours, &colour.to_be_bytes()[1..]);
    out.step(GLOWS * usize::from(flags.contains(&"glows")) + AIRY * usize::from(flags.contains(&"airy")));
    out.word(glyphs);
    Ok(())
}
