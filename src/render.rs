//! Draws a game as a grid of coloured characters. It reads the game and never changes it.

mod billboard;
mod camera;
mod classic;
pub mod frame;
pub mod ink;
mod lit;
mod minimap;
mod symbol;
mod wound;

use serde::Deserialize;

use crate::game::Game;
use crate::game::scene::Scene;
use crate::game::time::TICKS_PER_SECOND;
use billboard::Billboards;
use camera::Camera;
pub use frame::Frame;
use lit::Lit;

/// A way of drawing the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Look {
    /// Textured walls, torchlight and drawn figures.
    #[default]
    Lit,
    /// The original: grey blocks, shaded by depth.
    Classic,
}

/// When and how a frame is seen, beyond what the game itself knows.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shot {
    /// How far from the previous tick to the latest, from 0 to 1. Absent for a still of the latest.
    pub blend: Option<f32>,
    /// Seconds that the title screen has been touring the scene, when it is.
    pub tour: Option<f32>,
    /// Whether the player asked for reduced motion: no bob, shake or flashes.
    pub calm: bool,
    /// Radians from edge to edge, if the player has chosen.
    pub field_of_view: Option<f32>,
    /// A character cell's height divided by its width, where that is not 2.
    pub cell_aspect: Option<f32>,
    /// Added to the share of light that the lit look has by default.
    pub extra_light: f32,
}

impl Shot {
    /// Ticks since `tick`, with their fraction.
    fn since(self, scene: &Scene, tick: u32) -> f32 {
        (scene.tick - tick) as f32 + self.blend.unwrap_or(1.0)
    }

    /// How far through its `ticks` something that began on `tick` is, from 0 up to 1, while it lasts.
    fn progress(self, scene: &Scene, tick: Option<u32>, ticks: u32) -> Option<f32> {
        tick.map(|tick| self.since(scene, tick) / ticks as f32).filter(|&share| share < 1.0)
    }

    /// Seconds, for things that move by themselves.
    fn clock(self, scene: &Scene) -> f32 {
        self.tour.unwrap_or_else(|| self.since(scene, 0) / TICKS_PER_SECOND as f32)
    }
}

/// Draws frames. It keeps its buffers, so a steady frame allocates nothing.
pub struct Renderer {
    /// Absent in the classic look, which keeps nothing between frames.
    lit: Option<Lit>,
    frame: Frame,
    billboards: Billboards,
}

impl Renderer {
    /// A renderer that draws in `look`.
    pub fn new(look: Look) -> Self {
        Self {
            lit: (look == Look::Lit).then(Lit::default),
            frame: Frame::default(),
            billboards: Billboards::default(),
        }
    }

    /// The player's view as of the latest tick.
    pub fn draw(&mut self, game: &Game) -> &Frame {
        self.draw_shot(game, Shot::default())
    }

    pub(crate) fn draw_shot(&mut self, game: &Game, shot: Shot) -> &Frame {
        let scene = game.scene();
        let camera = Camera::following(scene, shot);
        self.billboards.gather(scene, &camera, shot);
        match &mut self.lit {
            Some(lit) => lit.draw(&mut self.frame, scene, camera, &mut self.billboards, shot),
            None => classic::draw(&mut self.frame, scene, &camera, self.billboards.far_to_near()),
        }
        wound::show_direction(&mut self.frame, scene, shot);
        if scene.minimap_open && shot.tour.is_none() {
            minimap::draw(&mut self.frame, scene);
        }
        &self.frame
    }

    /// The frame that was drawn last.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
