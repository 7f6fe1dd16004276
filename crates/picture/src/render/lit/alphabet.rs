//! The glyphs that a surface is written in.

use super::font::Coverage;

/// The steps of coverage, from none to full.
pub const STEPS: usize = 63;
/// What a letter of a name gives way to, in shadow.
const SHADOWS: &str = ".:";

/// An index into [`Alphabets`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Alphabet(u8);

impl Alphabet {
    /// Nothing has been drawn here.
    pub const CLEAR: Self = Self(0);
    /// Stands for the next letter of the name of the figure that is being drawn.
    pub const NAME: Self = Self(1);

    /// One letter from `a` to `z`, which is a capital in the light.
    pub fn letter(letter: u8) -> Self {
        Self(Self::NAME.0 + 1 + letter.wrapping_sub(b'a').min(25))
    }

    pub fn is_letter(self) -> bool {
        (Self::letter(b'a').0..=Self::letter(b'z').0).contains(&self.0)
    }
}

pub struct Ramp {
    /// The glyph nearest to each step of coverage.
    pub glyphs: [char; STEPS + 1],
}

pub struct Alphabets(Vec<Ramp>);

impl Default for Alphabets {
    fn default() -> Self {
        // The first two only hold the places of `CLEAR` and `NAME`.
        Self((0..28_u8).map(|place| Ramp::of_letter(char::from(b'a' + place.saturating_sub(2)))).collect())
    }
}

impl Alphabets {
    /// Nothing if there are 256 others.
    pub fn add(&mut self, glyphs: &str) -> Option<Alphabet> {
        let ramp = Ramp::new(glyphs);
        let known = self.0.iter().position(|other| other.glyphs == ramp.glyphs);
        let index = u8::try_from(known.unwrap_or(self.0.len())).ok()?;
        if known.is_none() {
            self.0.push(ramp);
        }
        Some(Alphabet(index))
    }

    #[inline]
    pub fn ramp(&self, alphabet: Alphabet) -> &Ramp {
        &self.0[usize::from(alphabet.0)]
    }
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
        Self { glyphs: nearest }
    }

    /// Every letter changes case at the same step, so that words are whole.
    fn of_letter(letter: char) -> Self {
        let mut ramp = Self::new(SHADOWS);
        ramp.glyphs[STEPS / 7..].fill(letter);
        ramp.glyphs[STEPS * 3 / 10..].fill(letter.to_ascii_uppercase());
        ramp
    }
}
