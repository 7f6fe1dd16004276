//! When and how a frame is seen, beyond what the game itself knows.

use std::ops::RangeInclusive;

use super::ghost::GhostPose;
use crate::game::scene::Scene;
use crate::game::time::TICKS_PER_SECOND;

/// From the lowest detail to the highest. A frame has fewer spans, since one can go on into the next row.
pub const RUNS: RangeInclusive<usize> = 200..=900;

#[derive(Clone, Copy, Debug)]
pub struct FrameParams {
    /// How far from the previous tick to the latest, from 0 to 1. Absent for a still of the latest.
    pub blend: Option<f32>,
    /// Seconds that the title screen has been touring the scene, when it is.
    pub tour: Option<f32>,
    /// Whether the player asked for reduced motion: no bob, shake or flashes.
    pub reduced_motion: bool,
    /// Radians from edge to edge in a frame of 8 by 5, if the player has chosen.
    pub field_of_view: Option<f32>,
    /// A character cell's height divided by its width, where that is not 2.
    pub cell_aspect: Option<f32>,
    /// Added to the share of light that the lit look has by default.
    pub extra_light: f32,
    /// About how many runs the lit look may spend on the world, within [`RUNS`].
    pub runs: usize,
    /// Whether a mark leads to the task.
    pub shows_waypoint: bool,
    /// Whether the minimap is drawn, where that is not left to the game.
    pub shows_minimap: Option<bool>,
    /// The run that is being raced, while it is on this level.
    pub ghost: Option<GhostPose>,
}

impl Default for FrameParams {
    fn default() -> Self {
        Self::STILL
    }
}

impl FrameParams {
    /// A still of the latest tick, with the usual settings.
    pub const STILL: Self = Self {
        blend: None,
        tour: None,
        reduced_motion: false,
        field_of_view: None,
        cell_aspect: None,
        extra_light: 0.0,
        runs: *RUNS.end(),
        shows_waypoint: true,
        shows_minimap: None,
        ghost: None,
    };

    /// Whether it is one of a moving sequence. A still depends on no earlier frame.
    pub fn is_live(self) -> bool {
        self.blend.is_some() || self.tour.is_some()
    }

    /// Ticks since `tick`, with their fraction.
    fn since(self, scene: &Scene, tick: u32) -> f32 {
        (scene.tick - tick) as f32 + self.blend.unwrap_or(1.0)
    }

    /// How far through its `ticks` something that began on `tick` is, from 0 up to 1, while it lasts.
    pub fn progress(self, scene: &Scene, tick: Option<u32>, ticks: u32) -> Option<f32> {
        tick.map(|tick| self.since(scene, tick) / ticks as f32).filter(|&share| share < 1.0)
    }

    /// Seconds, for things that move by themselves.
    pub fn clock(self, scene: &Scene) -> f32 {
        self.tour.unwrap_or_else(|| self.since(scene, 0) / TICKS_PER_SECOND as f32)
    }
}
