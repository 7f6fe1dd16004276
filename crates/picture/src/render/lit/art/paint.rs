//! Makes a paint of its line in a figure or a material.

use crate::render::ink::channels;
use crate::render::lit::alphabet::{Alphabet, Alphabets};
use crate::render::lit::texture::Paint;
use crate::world::art::syntax::PaintLine;

pub fn paint_of(PaintLine { colour, glyphs, glows }: &PaintLine, alphabets: &mut Alphabets) -> Paint {
    Paint::new(
        channels(*colour),
        *glows,
        glyphs.as_ref().map_or(Alphabet::NAME, |glyphs| alphabets.add(glyphs)),
    )
}
