//! What every part of the picture needs to know about the frame being drawn.

use glam::{Vec3, Vec4};

use super::figures::Placement;
use super::level_art::LevelArt;
use super::light::Lighting;
use super::palette::Palette;
use crate::game::scene::Scene;
use crate::render::billboard::Billboard;
use crate::render::camera::Camera;
use crate::render::frame_params::FrameParams;

/// Cells. Nothing deeper is drawn.
pub const REACH: f32 = 48.0;
/// Cells at which scenery is half gone in full gloom, and the most that gloom takes from an enemy or a ware.
const SEEN_IN_GLOOM: f32 = 2.8;
const MOST_DIMMING: f32 = 0.6;

pub struct View<'a> {
    pub scene: &'a Scene,
    pub params: FrameParams,
    pub camera: Camera,
    pub palette: &'a Palette,
    pub art: &'a LevelArt,
    pub lighting: Lighting<'a>,
    /// What far things fade toward, and the depth at which they are half gone.
    air: (Vec3, f32),
}

impl<'a> View<'a> {
    pub fn new(
        scene: &'a Scene,
        params: FrameParams,
        camera: Camera,
        palette: &'a Palette,
        art: &'a LevelArt,
        lighting: Lighting<'a>,
    ) -> Self {
        let ((haze, half_gone), gloom) = (palette.style.haze, scene.gloom.clamp(0.0, 1.0));
        let air = (haze * (1.0 - gloom), half_gone / (1.0 + gloom * (half_gone / SEEN_IN_GLOOM - 1.0)));
        Self { scene, params, camera, palette, art, lighting, air }
    }

    /// The share of its light that something which must be noticed keeps at `depth`. Only gloom takes any.
    pub fn through_gloom(&self, depth: f32) -> f32 {
        1.0 - self.scene.gloom.clamp(0.0, 1.0) * (1.0 - self.through_air(depth).0) * MOST_DIMMING
    }

    pub fn place(&self, billboard: &Billboard) -> Placement<'a> {
        Placement::of(billboard, &self.camera, self.clock(), self.art)
    }

    /// Seconds, for water, lava and flames.
    pub fn clock(&self) -> f32 {
        self.params.clock(self.scene)
    }

    /// The share of a colour that gets through the air from `depth`, and what the air adds.
    #[inline]
    pub fn through_air(&self, depth: f32) -> (f32, Vec4) {
        let (haze, half_gone) = self.air;
        let kept = half_gone * half_gone / (half_gone * half_gone + depth * depth);
        (kept, (haze * (1.0 - kept)).extend(0.0))
    }
}
