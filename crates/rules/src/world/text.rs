//! The text form of a level, which docs/authors/dungeon-format.md describes.

mod art;
pub mod comments;
mod conditions;
mod description;
mod draft;
mod drawn;
mod encoding;
mod fault;
mod letter;
mod lifting;
mod meaning;
mod outline;
mod scripting;
mod speech;
pub mod spelling;
mod values;
pub mod version;
mod vocabulary;
mod word;
mod write;

use super::level::Level;
pub use art::Gallery;
pub use description::Description;
pub use draft::{Draft, LONGEST_SIDE, MOST_THINGS};
pub use drawn::Drawn;
pub use encoding::decode;
pub use fault::{Code, TextError};
pub use letter::is_letter;
pub use meaning::{Meaning, Offer, Price};
pub use outline::{Outline, Section};
pub use values::{prose, signal_name};
pub use vocabulary::{Legend, TILES, Vocabulary};
pub use word::{Word, keyword, lines};
pub use write::{decimal, write};

/// Reads one whole level, as it is drawn: it is given no heights and no lights.
pub fn read(text: &str, legend: &Legend) -> Result<Level, TextError> {
    let drawn = draw(text, legend)?;
    drawn.require_one_start()?;
    Ok(drawn.finish())
}

/// Reads a part of a level, which needs no start.
pub fn read_piece(text: &str, legend: &Legend) -> Result<Level, TextError> {
    Ok(draw(text, legend)?.finish())
}

fn draw<'a>(text: &'a str, legend: &'a Legend) -> Result<Drawn<'a>, TextError> {
    let (outline, mut draft) = (Outline::of(text), Draft::new(Vocabulary::of(legend)));
    draft.take_settings(&outline.sections[0])?;
    draft.draw(&outline.sections[0])
}

/// A level drawn for a test: it faces east, and spawns nothing.
#[cfg(test)]
pub fn sketch(drawing: &str) -> Level {
    let rows: Vec<_> = drawing.lines().map(str::trim_start).collect();
    read(&format!("facing: east\n{}", rows.join("\n")), &[]).unwrap()
}

#[cfg(test)]
mod tests;
