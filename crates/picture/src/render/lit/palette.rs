//! A level's materials, ready to draw.

use enum_map::EnumMap;
use glam::Vec3;

use super::art::ART;
use super::map_texture;
use super::styles::{CELLARS, EVEN, LABYRINTH, LIBRARY, MINES, OSSUARY, RUINS, SANCTUM, Style, VOID};
use super::texture::Material;
use crate::render::ink::{channels, rgb};
use crate::world::grid::Cell;
use crate::world::level::Level;
use crate::world::noise::noise;
use crate::world::terrain::Ground;
use crate::world::theme::{Pictures, Rgb, Scenery, Surface, Theme};
use crate::world::tile::DoorKind;

pub struct Palette {
    pub style: Style,
    own: Option<EnumMap<Surface, Material>>,
    pub wall: &'static Material,
    features: [(&'static Material, f32); 2],
    pub pillar: &'static Material,
    pub riser: &'static Material,
    pub beam: &'static Material,
    pub kerb: &'static Material,
    pub iron: &'static Material,
    pub rails_bend: &'static Material,
    pub ceiling: &'static Material,
    pub window: &'static Material,
    pub clouds: &'static Material,
    pub void: &'static Material,
    pub warning: &'static Material,
    doors: [&'static Material; 2],
    pub grounds: EnumMap<Ground, &'static Material>,
}

impl Palette {
    pub fn of(level: &Level) -> Self {
        let (style, own) = match &level.theme {
            Theme::Scenery(Scenery::Cellars) => (CELLARS, None),
            Theme::Scenery(Scenery::Ruins) => (RUINS, None),
            Theme::Scenery(Scenery::Mines) => (MINES, None),
            Theme::Scenery(Scenery::Ossuary) => (OSSUARY, None),
            Theme::Scenery(Scenery::Library) => (LIBRARY, None),
            Theme::Scenery(Scenery::Sanctum) => (SANCTUM, None),
            Theme::Scenery(Scenery::Void) => (VOID, None),
            Theme::Scenery(Scenery::Labyrinth) => (LABYRINTH, None),
            Theme::Pictures(pictures) => {
                let floor = ("flagstones", quietened(pictures.floor));
                let ceiling = ("vaulting", quietened(pictures.ceiling));
                (Style { floor, ceiling, ..EVEN }, Some(photos(pictures)))
            }
        };
        let style = level.tint.map_or(style, |tint| style.tinted(channels(tint)));
        let style = level.script.decor.sky.map_or(style, |sky| style.under_sky(channels(sky)));
        let ground = |ground| match ground {
            Ground::Firm | Ground::Floating | Ground::Void => style.floor.0,
            Ground::Oil => "oil",
            Ground::Growth => style.growth,
            Ground::Rails => "rails",
            Ground::Fire => "fire",
            Ground::Ash => "ash",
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
            riser: ART.material(style.riser.0),
            beam: ART.material(style.beam),
            kerb: ART.material(style.kerb.0),
            iron: ART.material("iron"),
            rails_bend: ART.material("rails-bend"),
            ceiling: ART.material(style.ceiling.0),
            window: ART.material("window"),
            clouds: ART.material("clouds"),
            void: ART.material("void"),
            warning: ART.material("warning"),
            doors: ["door", "vault"].map(|name| ART.material(name)),
            grounds: EnumMap::from_fn(|each| ART.material(ground(each))),
        }
    }

    pub fn tint_of(&self, ground: Ground) -> Vec3 {
        if matches!(ground, Ground::Firm | Ground::Floating) { self.style.floor.1 } else { Vec3::ONE }
    }

    pub fn beam_tint(&self) -> Vec3 {
        self.style.ceiling.1.lerp(Vec3::ONE, 0.35)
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

    /// The leaf of a door that is plain, or else locked in some way.
    pub fn door(&self, kind: DoorKind) -> &Material {
        self.picture(Surface::Door).unwrap_or(self.doors[usize::from(kind != DoorKind::Plain)])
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
        Some(bitmap) => map_texture::of(bitmap, surface != Surface::Sprite, alphabet),
        None => map_texture::stand_in(rgb(stand_in), alphabet),
    })
}
