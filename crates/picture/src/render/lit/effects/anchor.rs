//! Where in the frame something lies that belongs to a creature, which is drawn at its apparent depth.

use glam::{Vec2, Vec3};

use crate::render::billboard::NEAREST;
use crate::render::camera::Camera;
use crate::render::lit::figures::as_drawn;

/// Cells by which an effect is before the creature that it is on.
const BEFORE: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Anchor {
    /// As a column and a row.
    pub foot: Vec2,
    /// The columns and the rows that a cell spans there.
    pub scale: Vec2,
    pub depth: f32,
}

impl Anchor {
    /// Nothing if a creature that stood at `position` would be too near to draw, or behind the camera.
    pub fn at(camera: &Camera, position: Vec3) -> Option<Self> {
        let (foot, depth) = camera.project(position);
        let (foot, shown) = as_drawn(camera, foot, depth);
        (depth >= NEAREST).then(|| Self { foot, scale: camera.focal / shown, depth })
    }

    /// The place that is `offset` cells to the right of the foot, and above it.
    pub fn place(&self, offset: Vec2) -> Vec2 {
        self.foot + offset * self.scale * Vec2::new(1.0, -1.0)
    }

    /// That of an effect here.
    pub fn nearness(&self) -> f32 {
        (self.depth - BEFORE).max(NEAREST / 2.0).recip()
    }
}
