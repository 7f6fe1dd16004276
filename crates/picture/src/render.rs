//! Draws a game as a grid of coloured characters. It reads the game and never changes it.

mod billboard;
mod camera;
mod classic;
mod damage_indicator;
pub mod frame;
mod frame_params;
mod ghost;
pub mod ink;
mod lit;
mod minimap;
mod subject;
mod telegraph;
mod tracer;
mod wave;

use enum_map::{Enum, EnumMap};
use serde::Deserialize;

use crate::game::Game;
use billboard::Billboards;
use classic::Classic;
pub use frame::Frame;
use frame::Glyph;
pub use frame_params::FrameParams;
pub use ghost::GhostPose;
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

/// The parts of a frame, from the back. Those in front seldom change, so a page can keep them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Enum)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Layer {
    World,
    Hand,
    Minimap,
}

enum Painter {
    Lit(Box<Lit>),
    Classic(Classic),
}

/// Draws frames. It keeps its buffers, so a steady frame allocates nothing.
pub struct Renderer {
    painter: Painter,
    billboards: Billboards,
    layers: EnumMap<Layer, Frame>,
    /// The minimap before the latest, to compare it with.
    spare: Frame,
    whole: Frame,
    changed: EnumMap<Layer, bool>,
}

impl Renderer {
    /// A renderer that draws in `look`.
    pub fn new(look: Look) -> Self {
        Self {
            painter: match look {
                Look::Lit => Painter::Lit(Box::default()),
                Look::Classic => Painter::Classic(Classic::default()),
            },
            billboards: Billboards::default(),
            layers: EnumMap::from_fn(|_| Frame::clear_layer()),
            spare: Frame::clear_layer(),
            whole: Frame::default(),
            changed: EnumMap::default(),
        }
    }

    /// The player's view as of the latest tick.
    pub fn draw(&mut self, game: &Game) -> &Frame {
        self.draw_with(game, FrameParams::default())
    }

    pub fn draw_with(&mut self, game: &Game, params: FrameParams) -> &Frame {
        self.draw_layers(game, params);
        self.compose()
    }

    pub fn draw_layers(&mut self, game: &Game, params: FrameParams) {
        let (scene, [world, hand, minimap]) = (game.scene(), self.layers.as_mut_array());
        let hand_changed = match &mut self.painter {
            Painter::Lit(lit) => lit.draw([world, hand], scene, &mut self.billboards, params),
            Painter::Classic(classic) => {
                classic.draw(world, scene, &mut self.billboards, params);
                false
            }
        };
        damage_indicator::show_direction(world, scene, params);
        let shows_map = scene.minimap_open && params.tour.is_none();
        let may_differ = shows_map || minimap.rows[0][0] != Glyph::CLEAR;
        if may_differ {
            std::mem::swap(minimap, &mut self.spare);
            minimap.clear();
        }
        if shows_map {
            minimap::draw(minimap, scene, params.ghost.map(|ghost| ghost.stance));
        }
        self.changed = EnumMap::from_array([true, hand_changed, may_differ && *minimap != self.spare]);
    }

    /// The layers as one frame.
    pub fn compose(&mut self) -> &Frame {
        let [world, hand, minimap] = self.layers.as_array();
        self.whole.rows.copy_from_slice(&world.rows);
        self.whole.lay_over(hand);
        self.whole.lay_over(minimap);
        &self.whole
    }

    /// What a page is to lay behind the layers of the frame that was drawn last, as `0xRRGGBB`.
    pub fn backdrop(&self) -> u32 {
        match &self.painter {
            Painter::Lit(lit) => ink::hex(lit.backdrop()),
            Painter::Classic(_) => 0,
        }
    }

    /// The frame that was drawn last.
    pub fn frame(&self) -> &Frame {
        &self.whole
    }

    /// One layer of that frame, unless it is as it was in the frame before.
    pub fn layer_if_changed(&self, layer: Layer) -> Option<&Frame> {
        self.changed[layer].then_some(&self.layers[layer])
    }
}

#[cfg(test)]
mod tests;
