//! The fixed palette. Each ink is one CSS class, so frames need no `style` attributes.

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink(u16);

impl Ink {
    pub const BLACK: Self = Self::exact(0x000000);
    pub const WHITE: Self = Self::exact(0xffffff);
    pub const RED: Self = Self::exact(0xff4545);
    pub const PINK: Self = Self::exact(0xff7ab8);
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

    pub fn all() -> impl Iterator<Item = Self> {
        (0..EXACT.len() as u16).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The glyph's colour, as `0xRRGGBB`.
    pub fn colour(self) -> u32 {
        EXACT[self.index()]
    }
}
