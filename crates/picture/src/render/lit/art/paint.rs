//! Reads a paint, of a figure or a material.

use voidwalker_art::paint::{AIRY, GLOWS, NAME};
use voidwalker_art::tape::{Tape, Track};

use crate::render::ink::{Wash, channels};
use crate::render::lit::alphabet::{Alphabet, Alphabets};
use crate::render::lit::texture::Paint;

pub fn read_paint(tape: &mut Tape, wash: Wash, alphabets: &mut Alphabets) -> Paint {
    let (bytes, flags, glyphs) = (tape.bytes(Track::Colours, 3), tape.step(), tape.word());
    let wash = if flags & AIRY == 0 { wash } else { Wash::Thin };
    let alphabet = if glyphs == NAME { Alphabet::NAME } else { alphabets.add(glyphs, wash) };
    Paint::new(channels([bytes[0], bytes[1], bytes[2]]), flags & GLOWS != 0, alphabet)
}
