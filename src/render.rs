//! Draws a game as a grid of coloured characters. It reads the game and never changes it.

mod billboard;
mod camera;
mod classic;
pub mod frame;
pub mod ink;
mod minimap;

use serde::Deserialize;

use crate::game::Game;
use billboard::Billboards;
use camera::Camera;
pub use frame::Frame;

/// A way of drawing the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Look {
    /// The original: grey blocks, shaded by depth.
    #[default]
    Classic,
}

/// When and how a frame is seen, beyond what the game itself knows.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// How far from the previous tick to the latest, from 0 to 1.
    pub blend: f32,
    /// Seconds that the title screen has been touring the scene, when it is.
    pub tour: Option<f32>,
}

impl Default for Shot {
    fn default() -> Self {
        Self { blend: 1.0, tour: None }
    }
}

/// Draws frames. It keeps its buffers, so a steady frame allocates nothing.
pub struct Renderer {
    look: Look,
    frame: Frame,
    billboards: Billboards,
}

impl Renderer {
    /// A renderer that draws in `look`.
    pub fn new(look: Look) -> Self {
        Self { look, frame: Frame::default(), billboards: Billboards::default() }
    }

    /// The player's view as of the latest tick.
    pub fn draw(&mut self, game: &Game) -> &Frame {
        self.draw_shot(game, Shot::default())
    }

    pub(crate) fn draw_shot(&mut self, game: &Game, shot: Shot) -> &Frame {
        let scene = game.scene();
        let camera = Camera::following(&scene.player, shot);
        let billboards = self.billboards.gather(scene, &camera, shot.blend);
        match self.look {
            Look::Classic => classic::draw(&mut self.frame, scene, &camera, billboards),
        }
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
