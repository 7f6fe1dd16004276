//! Makes a material of a map's own picture.

use glam::{UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::alphabet::Alphabet;
use super::texture::{Bitmap, Material, Paint, Texel};
use crate::render::ink::channels;
use crate::world::theme;

const SIDE: u32 = 128;
/// A paint is a hue: which channel is strongest, and each other's share of it in this many steps.
const HUE_STEPS: usize = 9;
/// A dark picture is brightened until its mean is this, by no more than three times.
const EXPOSURE: f32 = 0.55;

/// A wall has nothing behind it, so its clear pixels are black.
pub fn of(picture: &theme::Bitmap, is_opaque: bool, alphabet: Alphabet) -> Material {
    let size = UVec2::new(picture.width as u32, (picture.pixels.len() / picture.width) as u32);
    let pixel = |&[red, green, blue, opacity]: &[u8; 4]| {
        channels([red, green, blue]).extend(1.0) * f32::from(opacity) / 255.0
    };
    let sums: Vec2 =
        picture.pixels.iter().map(pixel).map(|pixel| Vec2::new(pixel.xyz().max_element(), pixel.w)).sum();
    let gain = (EXPOSURE * sums.y / sums.x.max(f32::MIN_POSITIVE)).clamp(1.0, 3.0);
    material(alphabet, |x, y| {
        let at = (UVec2::new(x, y) * 2 + 1) * size / (2 * SIDE);
        let pixel: Vec4 = pixel(&picture.pixels[(at.y * size.x + at.x) as usize]);
        (is_opaque || pixel.w > 0.5).then(|| pixel.xyz() * gain)
    })
}

/// For a missing picture: one colour, in checks.
pub fn stand_in(colour: Vec3, alphabet: Alphabet) -> Material {
    material(alphabet, |x, y| {
        Some(colour * if (x * 4 / SIDE + y * 4 / SIDE).is_multiple_of(2) { 0.9 } else { 0.7 })
    })
}

fn material(alphabet: Alphabet, colour: impl Fn(u32, u32) -> Option<Vec3>) -> Material {
    let hues = (0..3 * HUE_STEPS * HUE_STEPS).map(|index| {
        let (strongest, mut hue) = (index / (HUE_STEPS * HUE_STEPS), Vec3::ONE);
        hue[(strongest + 1) % 3] = (index / HUE_STEPS % HUE_STEPS) as f32 / (HUE_STEPS - 1) as f32;
        hue[(strongest + 2) % 3] = (index % HUE_STEPS) as f32 / (HUE_STEPS - 1) as f32;
        Paint::new(hue, false, alphabet)
    });
    let paints: Vec<Paint> = std::iter::once(Paint::default()).chain(hues).collect();
    let bitmap = Bitmap::new(UVec2::splat(SIDE), |x, y| colour(x, y).map(texel).unwrap_or_default());
    Material { is_picture: true, ..Material::new(bitmap, Vec2::ONE, &paints) }
}

fn texel(colour: Vec3) -> Texel {
    // Black has no hue, and is taken for grey.
    let (colour, strongest) = (colour + 0.02, colour.max_position());
    let step = |offset: usize| {
        (colour[(strongest + offset) % 3] / colour[strongest] * (HUE_STEPS - 1) as f32 + 0.5) as usize
    };
    Texel {
        shade: (255.0 * colour[strongest]) as u8,
        paint: (1 + (strongest * HUE_STEPS + step(1)) * HUE_STEPS + step(2)) as u8,
    }
}
