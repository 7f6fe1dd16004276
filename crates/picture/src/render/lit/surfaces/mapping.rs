//! How a material is laid on a surface.

use glam::{Mat2, Vec2, Vec3};

use crate::render::lit::palette::Palette;
use crate::render::lit::texture::Material;

pub struct TextureMapping<'a> {
    pub material: &'a Material,
    pub tint: Vec3,
    /// In cells. On a wall, y is the height of the material's foot.
    pub shift: Vec2,
    /// On a floor: from the level's axes to the material's.
    pub turn: Mat2,
}

impl<'a> TextureMapping<'a> {
    pub fn plain(material: &'a Material) -> Self {
        Self { material, tint: Vec3::ONE, shift: Vec2::ZERO, turn: Mat2::IDENTITY }
    }

    pub fn kerb(palette: &Palette) -> Self {
        Self { tint: palette.style.kerb.1, ..Self::plain(palette.kerb) }
    }
}
