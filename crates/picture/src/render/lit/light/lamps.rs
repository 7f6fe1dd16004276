//! Point lights, worked out four at a time.

use glam::{Mat4, Vec3, Vec4};

use crate::render::lit::lanes;

/// The share of a lamp's light that a surface gets however it is turned.
const SCATTER: f32 = 0.32;
/// How much stronger it is hard by the flame, where stone should glow.
const GLARE: f32 = 1.6;

#[derive(Clone, Copy)]
pub struct Lamp {
    pub position: Vec3,
    pub colour: Vec3,
    /// Cells. Its light fades to nothing here, with no edge.
    pub reach: f32,
}

impl Lamp {
    pub const DARK: Self = Self { position: Vec3::splat(-1e4), colour: Vec3::ZERO, reach: 1.0 };
}

/// Each lane is a lamp.
pub struct FourLamps {
    x: Vec4,
    y: Vec4,
    z: Vec4,
    per_reach: Vec4,
    colours: Mat4,
}

impl FourLamps {
    pub fn new(lamps: [Lamp; 4]) -> Self {
        let each = |value: fn(Lamp) -> f32| Vec4::from(lamps.map(value));
        Self {
            x: each(|lamp| lamp.position.x),
            y: each(|lamp| lamp.position.y),
            z: each(|lamp| lamp.position.z),
            per_reach: each(|lamp| lamp.reach.recip()),
            colours: Mat4::from_cols_array_2d(&lamps.map(|lamp| lamp.colour.extend(0.0).to_array())),
        }
    }

    /// `visibility` is the share of each that no wall keeps off.
    #[inline]
    pub fn light(&self, point: Vec3, normal: Vec3, visibility: Vec4) -> Vec4 {
        let (x, y, z) = (self.x - point.x, self.y - point.y, self.z - point.z);
        let distance = lanes::sqrt(x * x + y * y + z * z + 0.01);
        let nearness = (1.0 - distance * self.per_reach).max(Vec4::ZERO);
        let facing = ((x * normal.x + y * normal.y + z * normal.z) / distance).max(Vec4::ZERO);
        let strength = nearness * nearness * (1.0 + GLARE * nearness * nearness);
        self.colours * (strength * (facing * (1.0 - SCATTER) + SCATTER) * visibility)
    }
}
