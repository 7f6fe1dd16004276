//! How a material is laid on a surface.

use glam::{Mat2, Vec2, Vec3, Vec4};

use super::tone;
use crate::render::lit::owner::Owner;
use crate::render::lit::palette::Palette;
use crate::render::lit::simd;
use crate::render::lit::texture::Material;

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
}

impl<'a> TextureMapping<'a> {
    pub fn plain(material: &'a Material, tone: f32) -> Self {
        Self {
            material,
            tone: (!material.is_picture).then_some(tone),
            owner: None,
            tint: Vec3::ONE,
            shift: Vec2::ZERO,
            turn: Mat2::IDENTITY,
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
