//! The darkness that gathers in corners.

use glam::{Vec2, Vec4, Vec4Swizzles};

/// What stands close round a surface of a cell.
#[derive(Clone, Copy)]
pub struct AmbientOcclusion {
    /// 1 where something does: to the east, south, west and north.
    pub sides: Vec4,
    /// The same, for the corner clockwise of each side, where neither of its own sides is shut.
    pub corners: Vec4,
    /// The heights of the floor and the ceiling that a wall meets.
    pub ends: Vec2,
}

impl AmbientOcclusion {
    pub const OPEN: Self = Self { sides: Vec4::ZERO, corners: Vec4::ZERO, ends: Vec2::new(-1e4, 1e4) };

    /// The share of the light that is left at a point `within` the cell, at height `z`.
    #[inline]
    pub fn openness(&self, within: Vec2, z: f32, (width, darkness): (f32, f32)) -> f32 {
        let closeness = |gaps: Vec4| {
            let share = (1.0 - gaps.abs() * width.recip()).max(Vec4::ZERO);
            share * share
        };
        let beside = closeness(Vec4::new(1.0 - within.x, 1.0 - within.y, within.x, within.y));
        let ends = closeness(Vec4::new(z - self.ends.x, self.ends.y - z, width, width));
        let shade = beside * (self.sides + self.corners * beside.yzwx()) + ends;
        (1.0 - shade.min(Vec4::ONE) * darkness).element_product()
    }
}
