//! What every part of the lit look needs to know about the frame being drawn.

use super::grade::Grade;
use super::lighting::Lighting;
use super::theme::Theme;
use crate::game::scene::Scene;
use crate::render::Shot;
use crate::render::camera::Camera;

pub struct View<'a> {
    pub scene: &'a Scene,
    pub shot: Shot,
    pub camera: Camera,
    pub theme: &'a Theme,
    pub grade: &'a Grade,
    pub lighting: Lighting<'a>,
}

impl View<'_> {
    /// The row, with its fraction, of a point `height` above the floor at `depth`.
    pub fn row_at(&self, height: f32, depth: f32) -> f32 {
        self.camera.horizon + (super::EYE_HEIGHT - height) * Camera::scale(depth).y
    }
}
