//! How bright each kind of plane is drawn, whatever it is made of.
//!
//! Planes must differ at every edge, and all must be darker than what is to be fought, avoided or taken. So a
//! material gives only hue and grain, and light moves a plane within a narrow range round its tone.

use glam::Vec4;

use crate::render::lit::simd;
use crate::render::lit::view::View;

pub const CEILING: f32 = 0.12;
pub const BEAM: f32 = 0.17;
pub const RISER: f32 = 0.19;
pub const WALL: f32 = 0.25;
pub const PILLAR: f32 = 0.25;
pub const FLOOR: f32 = 0.33;
pub const DOOR: f32 = 0.4;
pub const NOSING: f32 = 0.56;
pub const KERB: f32 = 0.68;

/// Faces that look east or west are darker and cooler than the others, so that corners read.
const SIDE_FACE: Vec4 = Vec4::new(0.64, 0.68, 0.78, 0.0);
/// How much a strong colour of light is muted. Unmuted, planks beside lava would pass for it.
const MUTING: f32 = 0.7;
/// The share of its tone that a plane has in light of the usual brightness, and that brightness.
const USUAL: (f32, f32) = (0.88, 0.42);
/// Cells of depth at which the dimming by distance is half done, and the share of its tone that it leaves.
const DISTANCE: (f32, f32) = (8.0, 0.45);

/// For an upright face whose normal has this much of east or west in it.
pub fn facing(sideways: f32) -> Vec4 {
    Vec4::ONE.lerp(SIDE_FACE, sideways * sideways)
}

/// What a plane's tone is multiplied by, in `light` and at `depth`.
#[inline]
pub fn shading(view: &View, light: Vec4, depth: f32) -> Vec4 {
    let (brightness, unlit) = (simd::brightness(light) + 1e-3, view.palette.style.unlit);
    let cast = (light / brightness - 1.0).with_w(0.0);
    let hue = (1.0 + cast / (1.0 + simd::total(cast.abs()) * MUTING)).with_w(0.0);
    let far = depth / DISTANCE.0;
    let dimming = DISTANCE.1 + (1.0 - DISTANCE.1) / (1.0 + far * far);
    hue * (unlit + (USUAL.0 - unlit) / USUAL.1 * brightness) * (dimming * (1.0 + view.params.extra_light))
}
