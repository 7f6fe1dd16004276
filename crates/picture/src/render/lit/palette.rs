//! What each theme is made of, and the light that is everywhere in it.

use enum_map::EnumMap;
use glam::Vec3;

use super::art::ART;
use super::photo;
use super::texture::Material;
use crate::render::ink::{channels, rgb};
use crate::world::grid::Cell;
use crate::world::noise::noise;
use crate::world::terrain::Ground;
use crate::world::theme::{Pictures, Rgb, Scenery, Surface, Theme};
use crate::world::tile::DoorKind;

/// Floors and ceilings are to be quieter than walls.
const FLOOR_SHADE: f32 = 0.86;
const CEILING_SHADE: f32 = 0.72;

/// A row of the table. Materials are named by their files.
#[derive(Clone, Copy)]
pub struct Style {
    wall: &'static str,
    /// What is laid over the foot of the wall, each on this share of its cells.
    features: [(&'static str, f32); 2],
    pillar: &'static str,
    /// The side of a step, or of a beam.
    trim: &'static str,
    floor: (&'static str, Vec3),
    ceiling: (&'static str, Vec3),
    /// The light that comes from nowhere, so that the way is never black.
    pub ambient: Vec3,
    pub lantern: Vec3,
    /// The colour that every light leans toward.
    pub key: Vec3,
    /// What far things fade toward, and the depth at which they are half gone.
    pub haze: (Vec3, f32),
    /// What shows behind the glyphs of the sky, the floor and all that is dim.
    pub backdrop: Vec3,
    /// At the horizon, and overhead.
    pub sky: [Vec3; 2],
    /// The colour of the moon, if there is one.
    pub moon: Option<Vec3>,
}

/// The first row, and the defaults for the others.
const CELLARS: Style = Style {
    wall: "brick",
    features: [("timber", 0.1), ("banner", 0.06)],
    pillar: "column",
    trim: "ashlar",
    floor: ("flagstones", rgb(0x687088)),
    ceiling: ("vaulting", rgb(0x786c78)),
    ambient: rgb(0x404c78),
    lantern: rgb(0x786450),
    key: rgb(0xffc090),
    haze: (rgb(0x201c38), 26.0),
    backdrop: rgb(0x161218),
    sky: [rgb(0x485890), rgb(0x202c58)],
    moon: Some(rgb(0xe8f0ff)),
};
const RUINS: Style = Style {
    wall: "stone",
    features: [("moss", 0.25), ("niche", 0.0)],
    floor: ("cobbles", rgb(0x688070)),
    ceiling: ("vaulting", rgb(0x90a8a0)),
    ambient: rgb(0x405874),
    key: rgb(0xffd0a0),
    haze: (rgb(0x142840), 28.0),
    backdrop: rgb(0x0c1420),
    ..CELLARS
};
const MINES: Style = Style {
    wall: "rock",
    features: [("ore", 0.16), ("timber", 0.08)],
    pillar: "log",
    trim: "log",
    floor: ("gravel", rgb(0x686468)),
    ceiling: ("rock", rgb(0x808898)),
    ambient: rgb(0x484860),
    haze: (rgb(0x201828), 22.0),
    backdrop: rgb(0x151114),
    ..CELLARS
};
const OSSUARY: Style = Style {
    wall: "ashlar",
    features: [("bone", 0.5), ("niche", 0.15)],
    trim: "ashlar",
    floor: ("chequers", rgb(0x787898)),
    ceiling: ("vaulting", rgb(0x8880a8)),
    ambient: rgb(0x383464),
    lantern: rgb(0x585060),
    key: rgb(0xc8b0ff),
    haze: (rgb(0x201840), 24.0),
    backdrop: rgb(0x15111e),
    ..CELLARS
};
const SANCTUM: Style = Style {
    wall: "obsidian",
    features: [("runes", 0.14), ("banner", 0.0)],
    pillar: "rune-column",
    trim: "obsidian",
    floor: ("lattice", rgb(0x6868b8)),
    ceiling: ("lattice", rgb(0x7080d0)),
    ambient: rgb(0x706890),
    lantern: rgb(0x706880),
    key: rgb(0xc090ff),
    haze: (rgb(0x180c30), 30.0),
    backdrop: rgb(0x120c20),
    sky: [rgb(0x783888), rgb(0x302860)],
    moon: None,
};
const LABYRINTH: Style = Style {
    wall: "stone",
    features: [("niche", 0.08), ("moss", 0.12)],
    floor: ("flagstones", rgb(0x687090)),
    ambient: rgb(0x283050),
    lantern: rgb(0xc09058),
    haze: (rgb(0x100c20), 16.0),
    backdrop: rgb(0x100c14),
    sky: [rgb(0x602838), rgb(0x181030)],
    moon: Some(rgb(0xff8060)),
    ..CELLARS
};
/// A map's pictures are shown in their own colours.
const EVEN: Style = Style {
    ambient: Vec3::ONE,
    lantern: rgb(0x181818),
    haze: (Vec3::ZERO, 80.0),
    backdrop: rgb(0x0c0c0c),
    moon: None,
    ..CELLARS
};

/// A level's materials, ready to draw.
pub struct Palette {
    pub style: Style,
    own: Option<EnumMap<Surface, Material>>,
    pub wall: &'static Material,
    features: [(&'static Material, f32); 2],
    pub pillar: &'static Material,
    pub trim: &'static Material,
    pub ceiling: &'static Material,
    pub window: &'static Material,
    pub clouds: &'static Material,
    doors: [&'static Material; 3],
    pub grounds: EnumMap<Ground, &'static Material>,
}

impl Palette {
    pub fn of(theme: &Theme) -> Self {
        let (style, own) = match theme {
            Theme::Scenery(Scenery::Cellars) => (CELLARS, None),
            Theme::Scenery(Scenery::Ruins) => (RUINS, None),
            Theme::Scenery(Scenery::Mines) => (MINES, None),
            Theme::Scenery(Scenery::Ossuary) => (OSSUARY, None),
            Theme::Scenery(Scenery::Sanctum | Scenery::Void) => (SANCTUM, None),
            Theme::Scenery(Scenery::Labyrinth) => (LABYRINTH, None),
            Theme::Pictures(pictures) => {
                let floor = ("flagstones", quietened(pictures.floor));
                let ceiling = ("vaulting", quietened(pictures.ceiling));
                (Style { floor, ceiling, ..EVEN }, Some(photos(pictures)))
            }
        };
        let ground = |ground| match ground {
            Ground::Firm | Ground::Floating | Ground::Void => style.floor.0,
            Ground::Oil | Ground::Growth | Ground::Rails | Ground::Fire | Ground::Ash => "gravel",
            Ground::Carpet => "carpet",
            Ground::Bridge => "planks",
            Ground::Water => "water",
            Ground::Lava => "lava",
        };
        Self {
            style,
            own,
            wall: ART.material(style.wall),
            features: style.features.map(|(name, share)| (ART.material(name), share)),
            pillar: ART.material(style.pillar),
            trim: ART.material(style.trim),
            ceiling: ART.material(style.ceiling.0),
            window: ART.material("window"),
            clouds: ART.material("clouds"),
            doors: ["door", "vault", "cracked"].map(|name| ART.material(name)),
            grounds: EnumMap::from_fn(|each| ART.material(ground(each))),
        }
    }

    pub fn tint_of(&self, ground: Ground) -> Vec3 {
        if matches!(ground, Ground::Firm | Ground::Floating) {
            self.style.floor.1 * FLOOR_SHADE
        } else {
            Vec3::ONE
        }
    }

    pub fn beam_tint(&self) -> Vec3 {
        self.style.ceiling.1.lerp(Vec3::ONE, 0.35)
    }

    pub fn ceiling_tint(&self) -> Vec3 {
        self.style.ceiling.1 * CEILING_SHADE
    }

    /// A map's own picture for this surface.
    pub fn picture(&self, surface: Surface) -> Option<&Material> {
        self.own.as_ref().map(|own| &own[surface])
    }

    /// The face of the wall in `cell`: all of it, and what is laid over its foot.
    pub fn wall_of(&self, depth: u32, cell: Cell, normal: Cell) -> (&Material, Option<&Material>) {
        // A map names a face for the way that the player faces to see it.
        let surface = match normal {
            Cell::Y => Surface::North,
            Cell::NEG_Y => Surface::South,
            Cell::X => Surface::West,
            _ => Surface::East,
        };
        if let Some(picture) = self.picture(surface) {
            (picture, None)
        } else {
            let (chance, [(first, low), (second, high)]) = (noise(cell, depth), self.features);
            (self.wall, (chance < low).then_some(first).or((chance > 1.0 - high).then_some(second)))
        }
    }

    /// The leaf of a door, and what it is to be multiplied by.
    pub fn door(&self, kind: DoorKind) -> (&Material, Vec3) {
        match (self.picture(Surface::Door), kind) {
            (Some(picture), _) => (picture, Vec3::ONE),
            (None, DoorKind::Plain) => (self.doors[0], Vec3::ONE),
            (None, DoorKind::Locked | DoorKind::Gate) => (self.doors[1], Vec3::ONE),
            // It is the colour of the wall that it passes for.
            (None, DoorKind::Secret) => (self.doors[2], self.wall.paints[1].colour()),
        }
    }
}

/// The same hue, and never so bright that it outshines the walls.
fn quietened(colour: Rgb) -> Vec3 {
    let colour = channels(colour);
    colour / (1.0 + 0.9 * colour.max_element())
}

fn photos(pictures: &Pictures) -> EnumMap<Surface, Material> {
    let alphabet = ART.material("picture").paints[1].alphabet;
    let stand_ins = EnumMap::from_array([0x4890ff, 0xff5048, 0x50d860, 0xffd040, 0xff70e0, 0xc08050]);
    stand_ins.map(|surface, stand_in| match &pictures.bitmaps[surface] {
        Some(bitmap) => photo::of(bitmap, surface != Surface::Sprite, alphabet),
        None => photo::stand_in(rgb(stand_in), alphabet),
    })
}
