//! What every part of the picture needs to know about the frame being drawn.

use glam::Vec4;

use super::light::Lighting;
use super::palette::Palette;
use crate::game::scene::Scene;
use crate::render::camera::Camera;
use crate::render::frame_params::FrameParams;

/// Cells. Nothing deeper is drawn.
pub const REACH: f32 = 48.0;

pub struct View<'a> {
    pub scene: &'a Scene,
    pub params: FrameParams,
    pub camera: Camera,
    pub palette: &'a Palette,
    pub lighting: Lighting<'a>,
}

impl View<'_> {
    /// Seconds, for water, lava and flames.
    pub fn clock(&self) -> f32 {
        self.params.clock(self.scene)
    }

    /// The share of a colour that gets through the air from `depth`, and what the air adds.
    #[inline]
    pub fn through_air(&self, depth: f32) -> (f32, Vec4) {
        let (haze, half_gone) = self.palette.style.haze;
        let kept = half_gone * half_gone / (half_gone * half_gone + depth * depth);
        (kept, (haze * (1.0 - kept)).extend(0.0))
    }
}
