//! The fixed palette. Each ink is one CSS class, so frames need no `style` attributes.

use glam::Vec3;

/// Colours that are drawn exactly as given, on black.
#[rustfmt::skip]
const EXACT: [u32; 26] = [
    0x000000,
    // The classic walls, floor and ceiling.
    0xe8e8e8, 0xc8c8c8, 0xa8a8a8, 0x888888, 0x6a6a6a, 0x4e4e4e, 0x343434, 0x1e1e1e, 0x0a0a0a,
    0x70685a, 0x544e44, 0x3a362f, 0x24211d,
    0x5a6070, 0x444854, 0x2f323a, 0x1d1f24,
    // Sprites and the minimap.
    0xff4545, 0xff7ab8, 0xffd23f, 0x3dff7a, 0x3df2ff, 0xffffff, 0x59627a, 0xff9a2e,
];

/// The brightness of each band of lit inks, from the dimmest. Each is 1.38 times the last: near
/// enough for denser glyphs to bridge the step, and far enough that a row crosses few bands.
pub const BANDS: [f32; 8] = [0.105, 0.145, 0.2, 0.276, 0.381, 0.525, 0.725, 1.0];
/// A lit ink fills its cell with this share of its own colour, behind the glyph.
pub const WASH: f32 = 0.24;

/// The steps of each weaker channel, as a share of the strongest.
const TONE_STEPS: usize = 11;

/// A colour without its brightness. Kept apart, so that dim colours hold their hue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tone(u16);

impl Tone {
    pub const COUNT: usize = 3 * TONE_STEPS * TONE_STEPS;

    pub fn of(colour: Vec3) -> Self {
        let strongest = colour.max_position();
        let scale = (TONE_STEPS - 1) as f32 / colour[strongest].max(f32::EPSILON);
        let step = |offset: usize| (colour[(strongest + offset) % 3] * scale + 0.5) as usize;
        Self(((strongest * TONE_STEPS + step(1)) * TONE_STEPS + step(2)) as u16)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The colour at full brightness.
    pub fn colour(self) -> Vec3 {
        let strongest = self.index() / (TONE_STEPS * TONE_STEPS);
        let share = |steps: usize| (steps % TONE_STEPS) as f32 / (TONE_STEPS - 1) as f32;
        let mut colour = Vec3::ONE;
        colour[(strongest + 1) % 3] = share(self.index() / TONE_STEPS);
        colour[(strongest + 2) % 3] = share(self.index());
        colour
    }
}

/// `0xRRGGBB` as channels from 0 to 1.
pub const fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

fn hex(colour: Vec3) -> u32 {
    let [red, green, blue] = (colour * 255.0 + 0.5).to_array().map(|channel| channel as u8);
    u32::from_be_bytes([0, red, green, blue])
}

const LIT_INKS: usize = Tone::COUNT * BANDS.len();

/// One of the exact colours; or a tone in one of the bands, with its wash; or the same, bare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(u16);

impl Ink {
    pub const BLACK: Self = Self::exact(0x000000);
    pub const WHITE: Self = Self::exact(0xffffff);
    pub const RED: Self = Self::exact(0xff4545);
    pub const PINK: Self = Self::exact(0xff7ab8);
    pub const ORANGE: Self = Self::exact(0xff9a2e);
    pub const YELLOW: Self = Self::exact(0xffd23f);
    pub const GREEN: Self = Self::exact(0x3dff7a);
    pub const CYAN: Self = Self::exact(0x3df2ff);
    pub const SLATE: Self = Self::exact(0x59627a);

    /// For constants: a colour that is not in the palette fails to compile.
    pub const fn exact(rgb: u32) -> Self {
        let mut index = 0;
        while EXACT[index] != rgb {
            index += 1;
        }
        Self(index as u16)
    }

    pub fn lit(tone: Tone, band: usize) -> Self {
        Self((EXACT.len() + tone.index() * BANDS.len() + band) as u16)
    }

    /// The same colour with nothing behind the glyph.
    pub fn bare(self) -> Self {
        if self.is_washed() { Self(self.0 + LIT_INKS as u16) } else { self }
    }

    pub fn is_washed(self) -> bool {
        (EXACT.len()..EXACT.len() + LIT_INKS).contains(&self.index())
    }

    pub fn is_exact(self) -> bool {
        self.index() < EXACT.len()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..(EXACT.len() + 2 * LIT_INKS) as u16).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The glyph's colour, as `0xRRGGBB`.
    pub fn colour(self) -> u32 {
        self.lit_colour().map_or_else(|| EXACT[self.index()], hex)
    }

    /// The colour behind the glyph, unless it is the screen's own black.
    pub fn paper(self) -> Option<u32> {
        self.lit_colour().filter(|_| self.is_washed()).map(|colour| hex(colour * WASH))
    }

    fn lit_colour(self) -> Option<Vec3> {
        let index = self.index().checked_sub(EXACT.len())? % LIT_INKS;
        Some(Tone((index / BANDS.len()) as u16).colour() * BANDS[index % BANDS.len()])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_hue_at_any_brightness() {
        for colour in [0xff8033, 0x33ff80, 0x8033ff].map(rgb) {
            assert_eq!(Tone::of(colour), Tone::of(colour * 0.1));
            assert!(Tone::of(colour).colour().abs_diff_eq(colour, 0.01));
        }
    }
}
