//! The fixed palette. Each ink is one CSS class, so frames need no `style` attributes.

use enum_map::Enum;
use glam::Vec3;

/// Colours that are drawn exactly as given, on black.
#[rustfmt::skip]
const EXACT: [u32; 28] = [
    0x000000,
    // The classic walls, floor and ceiling.
    0xe8e8e8, 0xc8c8c8, 0xa8a8a8, 0x888888, 0x6a6a6a, 0x4e4e4e, 0x343434, 0x1e1e1e, 0x0a0a0a,
    0x70685a, 0x544e44, 0x3a362f, 0x24211d,
    0x5a6070, 0x444854, 0x2f323a, 0x1d1f24,
    // Sprites and the minimap.
    0xff4545, 0xff7ab8, 0xffd23f, 0x3dff7a, 0x3df2ff, 0xffffff, 0x59627a, 0xff9a2e, 0x3d8aff, 0x40246a,
];
/// The brightnesses that each wash has.
pub const LEVELS: usize = 12;
/// The steps of each weaker channel, as a share of the strongest.
const TONE_STEPS: usize = 14;

/// How much of its own colour a lit ink lays behind its glyphs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum)]
pub enum Wash {
    /// For the sky and all that is dark. The page leaves it out, and lets the frame's backdrop show.
    Clear,
    /// For scenery: the background gives a plane its tone, and the glyphs are its grain. It is never bright.
    #[default]
    Plane,
    /// For figures, hazards and lights, whose glyphs are to be read.
    Solid,
}

impl Wash {
    pub const fn share(self) -> f32 {
        match self {
            Self::Clear => 0.17,
            Self::Plane => 0.47,
            Self::Solid => 0.36,
        }
    }

    /// From the dimmest. Each is about a sixth above the last, which a glyph can bridge.
    pub const fn levels(self) -> &'static [f32; LEVELS] {
        match self {
            Self::Clear => &[0.12, 0.145, 0.175, 0.21, 0.25, 0.3, 0.355, 0.42, 0.49, 0.575, 0.67, 0.785],
            Self::Plane => &[0.16, 0.184, 0.21, 0.243, 0.28, 0.32, 0.37, 0.425, 0.49, 0.56, 0.645, 0.74],
            Self::Solid => &[0.2, 0.24, 0.285, 0.335, 0.39, 0.45, 0.52, 0.6, 0.69, 0.785, 0.89, 1.0],
        }
    }

    /// The share of its ink's brightness that a cell with a usual glyph shows.
    pub const fn fill(self) -> f32 {
        match self {
            Self::Clear => 0.42,
            Self::Plane | Self::Solid => 0.6,
        }
    }
}

/// A colour without its brightness. Kept apart, so that dim colours hold their hue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tone(u16);

impl Tone {
    const COUNT: usize = 3 * TONE_STEPS * TONE_STEPS;
    /// How far apart two neighbours are in one channel, on average. They are closest near grey,
    /// where a step would show as a stripe.
    pub const STEP: f32 = 1.0 / (TONE_STEPS - 1) as f32;

    pub fn of(colour: Vec3) -> Self {
        let strongest = colour.max_position();
        let shares = colour / colour[strongest].max(f32::EPSILON);
        let [first, second] =
            [1, 2].map(|offset| (2.5 - (6.25 - 4.0 * shares[(strongest + offset) % 3]).sqrt()) / Self::STEP);
        // In a pale colour both are rounded the same way: a step in hue shows more than one in saturation.
        let step = (first + 0.5) as usize;
        let carried = (step as f32 - first) * shares.min_element().powi(2);
        let other = ((second + 0.5 + carried) as usize).min(TONE_STEPS - 1);
        Self(((strongest * TONE_STEPS + step) * TONE_STEPS + other) as u16)
    }

    /// The colour at full brightness.
    pub fn colour(self) -> Vec3 {
        let index = usize::from(self.0);
        let strongest = index / (TONE_STEPS * TONE_STEPS);
        let share = |steps: usize| {
            let even = (steps % TONE_STEPS) as f32 * Self::STEP;
            even * (1.25 - 0.25 * even)
        };
        let mut colour = Vec3::ONE;
        colour[(strongest + 1) % 3] = share(index / TONE_STEPS);
        colour[(strongest + 2) % 3] = share(index);
        colour
    }
}

/// `0xRRGGBB` as channels from 0 to 1.
pub const fn rgb(hex: u32) -> Vec3 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

pub fn channels(bytes: [u8; 3]) -> Vec3 {
    Vec3::from(bytes.map(f32::from)) / 255.0
}

pub fn hex(colour: Vec3) -> u32 {
    let [red, green, blue] = (colour * 255.0 + 0.5).to_array().map(|channel| channel as u8);
    u32::from_be_bytes([0, red, green, blue])
}

/// The parts of an ink that is not exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Blend {
    pub tone: Tone,
    /// An index into its wash's levels.
    pub level: u8,
    pub wash: Wash,
}

impl Blend {
    pub fn brightness(self) -> f32 {
        self.wash.levels()[usize::from(self.level)]
    }

    pub fn colour(self) -> Vec3 {
        self.tone.colour() * self.brightness()
    }

    pub fn paper(self) -> Vec3 {
        self.colour() * self.wash.share()
    }
}

/// One of the exact colours, or a [`Blend`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(u16);

impl From<Blend> for Ink {
    fn from(Blend { tone, level, wash }: Blend) -> Self {
        let index = (wash.into_usize() * Tone::COUNT + usize::from(tone.0)) * LEVELS + usize::from(level);
        Self((EXACT.len() + index) as u16)
    }
}

impl Ink {
    /// In a layer, where what is below shows through.
    pub const CLEAR: Self = Self(u16::MAX);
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

    /// The brightest of this hue that has no background in the page.
    pub fn of_hue(colour: Vec3) -> Self {
        Blend { tone: Tone::of(colour + 0.01), level: LEVELS as u8 - 1, wash: Wash::Clear }.into()
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..(EXACT.len() + Wash::LENGTH * Tone::COUNT * LEVELS) as u16).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The glyph's colour, as `0xRRGGBB`.
    pub fn colour(self) -> u32 {
        self.blend().map_or_else(|| EXACT[self.index()], |blend| hex(blend.colour()))
    }

    /// The colour behind the glyph, unless it is the screen's own black.
    pub fn paper(self) -> Option<u32> {
        self.blend().map(|blend| hex(blend.paper()))
    }

    pub fn blend(self) -> Option<Blend> {
        let index = self.index().checked_sub(EXACT.len()).filter(|_| self != Self::CLEAR)?;
        let (level, index) = ((index % LEVELS) as u8, index / LEVELS);
        Some(Blend {
            tone: Tone((index % Tone::COUNT) as u16),
            level,
            wash: Wash::from_usize(index / Tone::COUNT),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_keeps_its_hue_at_any_brightness() {
        for colour in [0xff8033, 0x33ff80, 0x8033ff].map(rgb) {
            assert_eq!(Tone::of(colour), Tone::of(colour * 0.1));
            assert!(Tone::of(colour).colour().abs_diff_eq(colour, 0.75 * Tone::STEP));
        }
    }
}
