//! What each theme is made of, and the light that is everywhere in it.

use glam::Vec3;

use crate::render::ink::rgb;
use crate::world::grid::Cell;
use crate::world::noise::noise;

/// A row of the table. Materials are named by their files.
#[derive(Clone, Copy)]
pub struct Style {
    pub wall: &'static str,
    /// What is laid over the foot of the wall, each on this share of its cells.
    pub features: [(&'static str, f32); 2],
    pub pillar: &'static str,
    /// The side of a step or a ledge.
    pub riser: (&'static str, Vec3),
    pub beam: &'static str,
    /// The colours that stained glass comes in.
    pub glass: [Vec3; 3],
    /// The brink of a drop.
    pub kerb: (&'static str, Vec3),
    pub floor: (&'static str, Vec3),
    pub ceiling: (&'static str, Vec3),
    /// The light that comes from nowhere, so that the way is never black.
    pub ambient: Vec3,
    /// The share of its tone that a plane keeps with no light on it.
    pub unlit: f32,
    pub lantern: Vec3,
    /// The colour that every light leans toward.
    pub key: Vec3,
    /// What far things fade toward, and the depth at which they are half gone.
    pub haze: (Vec3, f32),
    /// What shows behind the glyphs of the sky, the floor and all that is dim.
    pub backdrop: Vec3,
    /// At the horizon, and overhead.
    pub sky: [Vec3; 2],
    /// The material of what grows, or else lies about and burns.
    pub growth: &'static str,
    pub has_stars: bool,
    /// Whether its stars are letters.
    pub has_letters_in_sky: bool,
    /// The pose and the colour of the moon, if there is one.
    pub moon: Option<(&'static str, Vec3)>,
}

/// How far a level's tint draws the colours of the air, of the light that is everywhere, and of the floor.
const TINTING: (f32, f32, f32) = (0.8, 0.5, 0.4);

/// The sum of a sky's channels from which it is day, and the share of its colour that shows behind all that is dim.
const DAYLIGHT: f32 = 1.4;
const SKY_BACKDROP: f32 = 0.3;

impl Style {
    /// Each colour keeps its brightness, so that planes keep their tones.
    pub fn tinted(self, tint: Vec3) -> Self {
        let lean = |colour: Vec3, share: f32| {
            colour.lerp(tint * colour.element_sum() / tint.element_sum().max(0.01), share)
        };
        Self {
            haze: (lean(self.haze.0, TINTING.0), self.haze.1),
            backdrop: lean(self.backdrop, TINTING.0),
            sky: [lean(self.sky[0], TINTING.0), lean(self.sky[1], TINTING.1)],
            ambient: lean(self.ambient, TINTING.1),
            key: lean(self.key, TINTING.1),
            floor: (self.floor.0, lean(self.floor.1, TINTING.2)),
            kerb: (self.kerb.0, lean(self.kerb.1, TINTING.2)),
            ..self
        }
    }

    /// A bright one is a day's, with no moon and no stars.
    pub fn under_sky(self, colour: Vec3) -> Self {
        let is_day = colour.element_sum() > DAYLIGHT;
        Self {
            sky: [colour.lerp(Vec3::splat(colour.max_element()), 0.3), colour],
            backdrop: colour * SKY_BACKDROP,
            haze: (colour * SKY_BACKDROP, self.haze.1),
            ambient: if is_day { self.ambient.max(colour.lerp(Vec3::ONE, 0.7) * 0.6) } else { self.ambient },
            has_stars: !is_day,
            moon: self.moon.filter(|_| !is_day),
            ..self
        }
    }

    /// The colour of the window in `cell`. Neighbours mostly share one, and so share spans.
    pub fn glass_in(&self, cell: Cell) -> Vec3 {
        self.glass[(noise(cell / 6, 7) * 3.0) as usize]
    }
}

/// The first row, and the defaults for the others.
pub const CELLARS: Style = Style {
    wall: "brick",
    features: [("timber", 0.1), ("banner", 0.06)],
    pillar: "brick",
    riser: ("stone", rgb(0xd0c8b8)),
    beam: "brick",
    glass: [rgb(0x68a8ff), rgb(0xff68b0), rgb(0xffc850)],
    kerb: ("kerb", rgb(0xe0e0e8)),
    floor: ("flagstones", rgb(0x687880)),
    ceiling: ("vaulting", rgb(0x987060)),
    ambient: rgb(0x585c68),
    unlit: 0.36,
    lantern: rgb(0x786450),
    key: rgb(0xffc090),
    haze: (rgb(0x302428), 34.0),
    backdrop: rgb(0x171214),
    sky: [rgb(0x3c4c80), rgb(0x202c58)],
    growth: "growth",
    has_stars: true,
    has_letters_in_sky: false,
    moon: Some(("full", rgb(0xffffff))),
};
pub const RUINS: Style = Style {
    wall: "stone",
    features: [("moss", 0.25), ("niche", 0.0)],
    pillar: "column",
    riser: ("stone", Vec3::ONE),
    beam: "ashlar",
    glass: [rgb(0xffc850); 3],
    floor: ("cobbles", rgb(0x688078)),
    ceiling: ("vaulting", rgb(0x90a8a0)),
    ambient: rgb(0x405874),
    key: rgb(0xffd0a0),
    haze: (rgb(0x1c3450), 36.0),
    backdrop: rgb(0x0c1420),
    ..CELLARS
};
pub const MINES: Style = Style {
    wall: "rock",
    features: [("ore", 0.16), ("timber", 0.08)],
    pillar: "log",
    riser: ("rock", rgb(0xc0c0c0)),
    beam: "log",
    floor: ("gravel", rgb(0x687488)),
    ceiling: ("rock", rgb(0x98a0c0)),
    ambient: rgb(0x505480),
    haze: (rgb(0x181c30), 24.0),
    backdrop: rgb(0x111016),
    ..CELLARS
};
pub const OSSUARY: Style = Style {
    wall: "ashlar",
    features: [("bone", 0.5), ("niche", 0.15)],
    pillar: "column",
    riser: ("ashlar", Vec3::ONE),
    beam: "ashlar",
    floor: ("chequers", rgb(0x708898)),
    ceiling: ("vaulting", rgb(0x8880a8)),
    ambient: rgb(0x484064),
    lantern: rgb(0x585060),
    key: rgb(0xc0c0ff),
    haze: (rgb(0x281c38), 28.0),
    backdrop: rgb(0x15111e),
    ..CELLARS
};
/// Paper underfoot, and the green surface of a lake overhead.
pub const LIBRARY: Style = Style {
    wall: "shelves",
    features: [("scrolls", 0.16), ("ladder", 0.08)],
    pillar: "spines",
    riser: ("spines", Vec3::ONE),
    beam: "timber",
    floor: ("script", rgb(0xffd8a8)),
    ceiling: ("planks", rgb(0x988060)),
    ambient: rgb(0x90a090),
    key: rgb(0xfff0c0),
    haze: (rgb(0x186858), 30.0),
    backdrop: rgb(0x0a2420),
    sky: [rgb(0x30b080), rgb(0x188068)],
    growth: "loose-pages",
    has_letters_in_sky: true,
    moon: None,
    ..CELLARS
};

pub const SANCTUM: Style = Style {
    wall: "obsidian",
    features: [("runes", 0.14), ("banner", 0.0)],
    pillar: "rune-column",
    riser: ("obsidian", Vec3::ONE),
    beam: "obsidian",
    kerb: ("kerb", rgb(0xc0e0ff)),
    floor: ("lattice", rgb(0x6868b8)),
    ceiling: ("lattice", rgb(0x7080d0)),
    ambient: rgb(0x706890),
    lantern: rgb(0x706880),
    key: rgb(0xc090ff),
    haze: (rgb(0x180c30), 30.0),
    backdrop: rgb(0x120c20),
    sky: [rgb(0x783888), rgb(0x302860)],
    moon: None,
    ..CELLARS
};
/// Pale paving on black glass, under an eclipse.
pub const VOID: Style = Style {
    // Grey, since purple is the void's own.
    riser: ("obsidian", rgb(0x88b090)),
    floor: ("paving", rgb(0x78d0d0)),
    kerb: ("shining-kerb", rgb(0x60c8d0)),
    ambient: rgb(0x6088a0),
    key: rgb(0x90c0ff),
    haze: (rgb(0x0c1830), 44.0),
    backdrop: rgb(0x070912),
    sky: [rgb(0x082c40), rgb(0x30246c)],
    moon: Some(("eclipse", rgb(0x080410))),
    ..SANCTUM
};
pub const LABYRINTH: Style = Style {
    wall: "stone",
    features: [("niche", 0.08), ("moss", 0.12)],
    pillar: "column",
    beam: "ashlar",
    floor: ("flagstones", rgb(0x687090)),
    ceiling: ("vaulting", rgb(0x786c78)),
    ambient: rgb(0x283050),
    unlit: 0.12,
    lantern: rgb(0xc09058),
    haze: (rgb(0x100c20), 16.0),
    backdrop: rgb(0x100c14),
    sky: [rgb(0x602838), rgb(0x181030)],
    moon: Some(("full", rgb(0xff8060))),
    ..CELLARS
};
/// A map's pictures are shown in their own colours.
pub const EVEN: Style = Style {
    ambient: Vec3::ONE,
    lantern: rgb(0x181818),
    haze: (Vec3::ZERO, 80.0),
    backdrop: rgb(0x0c0c0c),
    moon: None,
    ..CELLARS
};
