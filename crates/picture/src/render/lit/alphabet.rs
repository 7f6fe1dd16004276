//! The glyphs that a surface is written in.

use super::font::Coverage;
use crate::world::font;

/// The steps of coverage, from none to full.
pub const STEPS: usize = 63;
/// What a letter of a name gives way to, in shadow.
const SHADOWS: &str = ".:";

/// An index into [`Alphabets`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Alphabet(u16);

impl Alphabet {
    /// Nothing has been drawn here.
    pub const CLEAR: Self = Self(0);
    /// Stands for the next letter of the name of the figure that is being drawn.
    pub const NAME: Self = Self(1);
}

#[derive(Clone, PartialEq)]
pub struct Ramp {
    /// The glyph nearest to each step of coverage.
    pub glyphs: [char; STEPS + 1],
    /// Whether it is one letter of a name.
    pub is_letter: bool,
}

/// What a figure is written in: the letters of its name that the font has.
#[derive(Clone, Default)]
pub struct Name {
    pub capitals: Vec<char>,
    pub letters: Vec<Alphabet>,
}

#[derive(Clone)]
pub struct Alphabets(Vec<Ramp>);

impl Default for Alphabets {
    fn default() -> Self {
        // These only hold the places of `CLEAR` and `NAME`.
        Self(vec![Ramp { glyphs: [' '; STEPS + 1], is_letter: false }; 2])
    }
}

impl Alphabets {
    pub fn add(&mut self, glyphs: &str) -> Alphabet {
        self.add_ramp(Ramp::new(glyphs))
    }

    /// One glyph, in any light that it can be seen in.
    pub fn add_literal(&mut self, glyph: char) -> Alphabet {
        let mut glyphs = [glyph; STEPS + 1];
        glyphs[..2].fill(' ');
        self.add_ramp(Ramp { glyphs, is_letter: false })
    }

    /// Nothing if the font has none of its letters.
    pub fn add_name(&mut self, name: &str) -> Option<Name> {
        let letters: Vec<char> =
            name.chars().filter(|&letter| letter.is_alphanumeric() && font::has(letter)).collect();
        (!letters.is_empty()).then(|| Name {
            capitals: letters.iter().map(|&letter| in_case(letter, letter.to_uppercase())).collect(),
            letters: letters.iter().map(|&letter| self.add_ramp(Ramp::of_letter(letter))).collect(),
        })
    }

    fn add_ramp(&mut self, ramp: Ramp) -> Alphabet {
        let index = self.0.iter().position(|other| *other == ramp).unwrap_or_else(|| {
            self.0.push(ramp);
            self.0.len() - 1
        });
        Alphabet(index as u16)
    }

    #[inline]
    pub fn ramp(&self, alphabet: Alphabet) -> &Ramp {
        &self.0[usize::from(alphabet.0)]
    }
}

/// The letter stays as it is if the `other` case takes several, or the font lacks it.
fn in_case(letter: char, mut other: impl ExactSizeIterator<Item = char>) -> char {
    (other.len() == 1).then(|| other.next()).flatten().filter(|&other| font::has(other)).unwrap_or(letter)
}

impl Ramp {
    fn new(glyphs: &str) -> Self {
        let (mut nearest, mut errors) = ([' '; STEPS + 1], [f32::MAX; STEPS + 1]);
        for glyph in glyphs.chars().chain([' ']) {
            let inked = Coverage::of(glyph).map_or(0.0, Coverage::mean);
            for step in 0..=STEPS {
                let error = (inked - step as f32 / STEPS as f32).abs();
                if error < errors[step] {
                    (nearest[step], errors[step]) = (glyph, error);
                }
            }
        }
        Self { glyphs: nearest, is_letter: false }
    }

    /// It is a capital in the light. Every letter changes case at the same step, so that words are whole.
    fn of_letter(letter: char) -> Self {
        let mut glyphs = Self::new(SHADOWS).glyphs;
        glyphs[STEPS / 7..].fill(in_case(letter, letter.to_lowercase()));
        glyphs[STEPS * 3 / 10..].fill(in_case(letter, letter.to_uppercase()));
        Self { glyphs, is_letter: true }
    }
}
