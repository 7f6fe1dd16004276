//! How a material is laid on a surface.

use glam::{FloatExt, Mat2, Vec2, Vec3, Vec4};

use super::tone;
use crate::render::lit::level_art::LevelArt;
use crate::render::lit::owner::Owner;
use crate::render::lit::palette::Palette;
use crate::render::lit::simd;
use crate::render::lit::texture::Material;
use crate::world::script::FinishId;

pub struct TextureMapping<'a> {
    pub material: &'a Material,
    /// Its hue. For what glows, or has no tone, its brightness too.
    pub tint: Vec3,
    /// Its mean brightness. A map's own picture has none, and is shown as it is.
    pub tone: Option<f32>,
    /// What its cells show, if it is no ordinary plane.
    pub owner: Option<Owner>,
    /// In cells. On a wall, y is the height of the material's foot.
    pub shift: Vec2,
    /// On a floor: from the level's axes to the material's.
    pub turn: Mat2,
    /// The hue that takes the place of the material's own, at a brightness of 1.
    pub dye: Option<Vec4>,
    /// It tells the plane from others of its material and its place.
    pub variant: u16,
}

/// The share of a plane's usual tone that black has, and that white has.
const DYED_TONES: (f32, f32) = (0.3, 2.3);
const MARK_TONE: f32 = 0.7;

impl<'a> TextureMapping<'a> {
    pub fn plain(material: &'a Material, tone: f32) -> Self {
        Self {
            material,
            tone: (!material.is_picture).then_some(tone),
            owner: None,
            tint: Vec3::ONE,
            shift: Vec2::ZERO,
            turn: Mat2::IDENTITY,
            dye: None,
            variant: 0,
        }
    }

    /// With an author's colour and pattern, if there is a finish.
    pub fn finished(self, art: &'a LevelArt, finish: Option<FinishId>) -> Self {
        let Some(surface) = art.surface(finish) else { return self };
        let colour = surface.colour.map(|colour| (colour + 0.02).extend(0.0));
        let lightness = |colour: Vec4| DYED_TONES.0.lerp(DYED_TONES.1, simd::brightness(colour).x);
        Self {
            material: surface.material().unwrap_or(self.material),
            tint: Vec3::ONE,
            tone: if surface.is_mark {
                Some(MARK_TONE)
            } else {
                self.tone.map(|tone| tone * colour.map_or(1.0, lightness))
            },
            owner: if surface.is_mark { Some(Owner::Text) } else { self.owner },
            dye: colour
                .filter(|_| !surface.is_own_pattern())
                .map(|colour| (colour / simd::brightness(colour)).with_w(0.0)),
            variant: finish.map_or(0, |finish| finish.get().into()),
            ..self
        }
    }

    pub fn kerb(palette: &Palette) -> Self {
        Self { tint: palette.style.kerb.1, owner: Some(Owner::KERB), ..Self::plain(palette.kerb, tone::KERB) }
    }

    /// The edge of a step. Stairs that rise above the eye show no treads, and would pass for a wall.
    pub fn nosing(palette: &Palette) -> Self {
        Self { tint: palette.style.floor.1, ..Self::plain(palette.kerb, tone::NOSING) }
    }

    /// What the material's own colours are multiplied by, in light of the usual brightness.
    pub fn gain(&self) -> Vec4 {
        let (tint, paleness) = (self.tint.extend(0.0), self.material.paleness);
        self.tone.map_or(tint, |tone| tint * tone / (simd::brightness(tint) * paleness + 1e-3))
    }
}
