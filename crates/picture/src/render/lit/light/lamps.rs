//! Point lights, worked out four at a time.

use glam::{Mat4, Vec3, Vec4};

use crate::render::lit::simd;

/// The share of a lamp's light that a surface gets however it is turned.
const SCATTER: f32 = 0.32;
/// How much stronger it is hard by the flame, where stone should glow.
const GLARE: f32 = 1.6;

#[derive(Clone, Copy, PartialEq)]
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
#[derive(Clone, Copy)]
pub struct FourLamps {
    x: Vec4,
    y: Vec4,
    z: Vec4,
    per_reach: Vec4,
    colours: Mat4,
}

impl FourLamps {
    pub const DARK: Self =
        Self { x: Vec4::ZERO, y: Vec4::ZERO, z: Vec4::ZERO, per_reach: Vec4::ONE, colours: Mat4::ZERO };

    pub fn new(lamps: [Lamp; 4]) -> Self {
        let mut four = Self::DARK;
        for (lane, lamp) in lamps.iter().enumerate() {
            four.set(lane, lamp);
        }
        four
    }

    pub fn set(&mut self, lane: usize, lamp: &Lamp) {
        [self.x[lane], self.y[lane], self.z[lane]] = lamp.position.to_array();
        (self.per_reach[lane], *self.colours.col_mut(lane)) = (lamp.reach.recip(), lamp.colour.extend(0.0));
    }

    pub fn is_in(&self, lane: usize, lamp: &Lamp) -> bool {
        Vec3::new(self.x[lane], self.y[lane], self.z[lane]) == lamp.position
            && self.colours.col(lane).truncate() == lamp.colour
    }

    /// `visibility` is the share of each that no wall keeps off.
    #[inline]
    pub fn light(&self, point: Vec3, normal: Vec3, visibility: Vec4) -> Vec4 {
        let (x, y, z) = (self.x - point.x, self.y - point.y, self.z - point.z);
        let distance = simd::sqrt(x * x + y * y + z * z + 0.01);
        let nearness = (1.0 - distance * self.per_reach).max(Vec4::ZERO);
        let facing = ((x * normal.x + y * normal.y + z * normal.z) / distance).max(Vec4::ZERO);
        let strength = nearness * nearness * (1.0 + GLARE * nearness * nearness);
        self.colours * (strength * (facing * (1.0 - SCATTER) + SCATTER) * visibility)
    }
}
