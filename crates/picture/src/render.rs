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
mod waypoint;

use enum_map::{Enum, EnumMap};
use serde::Deserialize;

use crate::game::Game;
use crate::game::bestiary::CreatureKind;
use billboard::{Billboard, Billboards};
use camera::Camera;
use classic::Classic;
use damage_indicator::DamageIndicator;
pub use frame::Frame;
use frame::Glyph;
pub use frame_params::{FrameParams, RUNS};
pub use ghost::GhostPose;
use lit::{LevelArt, Lit, Owner};
pub use lit::{Portraits, Sitter};
use subject::SpriteKind;
use waypoint::{Route, Waypoint};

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
    /// Particles and markers, in inks with no background. It is empty when there are none.
    Effects,
    Hand,
    /// The way to the task, and where a blow came from.
    Arrows,
    Minimap,
}

impl Layer {
    /// From the back.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::LENGTH).map(Self::from_usize)
    }
}

/// What a cell of the world shows, for checking a picture against the game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Content {
    Scenery,
    /// Lava, fire, spikes, the void, or the mark of a blow to come.
    Hazard,
    /// `number` tells it from the others in the frame. Its `depth` is in cells.
    Enemy {
        kind: CreatureKind,
        number: u16,
        depth: f32,
    },
    /// Anything else that stands out, and words.
    Other,
}

enum Painter {
    Lit(Box<Lit>),
    Classic(Classic),
}

/// Draws frames. It keeps its buffers, so a steady frame allocates nothing.
pub struct Renderer {
    painter: Painter,
    billboards: Billboards,
    art: LevelArt,
    route: Route,
    /// As they were last drawn.
    arrows: (Option<Waypoint>, Option<DamageIndicator>),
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
            art: LevelArt::default(),
            route: Route::default(),
            arrows: (None, None),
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
        let (scene, [world, effects, hand, arrows, minimap]) = (game.scene(), self.layers.as_mut_array());
        self.art.follow(scene);
        let [effects_changed, hand_changed] = match &mut self.painter {
            Painter::Lit(lit) => {
                lit.draw([world, effects, hand], scene, &mut self.billboards, &self.art, params)
            }
            Painter::Classic(classic) => {
                classic.draw(world, scene, &mut self.billboards, &self.art, params);
                [false; 2]
            }
        };
        // After a death in a fight the view is of the killer, with nothing over it.
        let has_fallen = scene.player.hp == 0 && scene.is_armed();
        let is_in_play = params.tour.is_none() && !has_fallen;
        let waypoint = (params.shows_waypoint && is_in_play && scene.has_arrow())
            .then(|| Waypoint::of(&mut self.route, scene, &Camera::following(scene, params, 0.0)))
            .flatten();
        let damage = DamageIndicator::of(scene, params);
        let arrows_changed = std::mem::replace(&mut self.arrows, (waypoint, damage)) != (waypoint, damage);
        if arrows_changed {
            arrows.clear();
            waypoint.inspect(|waypoint| waypoint.draw(arrows));
            damage.inspect(|damage| damage.draw(arrows));
        }
        let shows_map = params.shows_minimap.unwrap_or(scene.minimap_open) && is_in_play;
        let may_differ = shows_map || minimap.rows[0][0] != Glyph::CLEAR;
        if may_differ {
            std::mem::swap(minimap, &mut self.spare);
            minimap.clear();
        }
        if shows_map {
            minimap::draw(minimap, scene, params.ghost.map(|ghost| ghost.stance));
        }
        self.changed = EnumMap::from_array([
            true,
            effects_changed,
            hand_changed,
            arrows_changed,
            may_differ && *minimap != self.spare,
        ]);
    }

    /// The layers as one frame.
    pub fn compose(&mut self) -> &Frame {
        let [world, in_front @ ..] = self.layers.as_array();
        self.whole.rows.copy_from_slice(&world.rows);
        for layer in in_front {
            self.whole.lay_over(layer);
        }
        &self.whole
    }

    /// What a page is to lay behind the layers of the frame that was drawn last, as `0xRRGGBB`.
    pub fn backdrop(&self) -> u32 {
        match &self.painter {
            Painter::Lit(lit) => ink::hex(lit.backdrop()),
            Painter::Classic(_) => 0,
        }
    }

    /// Whether only scenery moved in the lit frame that was drawn last, so that a late frame would not be noticed.
    pub fn is_at_rest(&self) -> bool {
        matches!(&self.painter, Painter::Lit(lit) if lit.is_at_rest)
    }

    /// In the lit frame that was drawn last, if nothing was held in it.
    pub fn content_at(&self, column: usize, row: usize) -> Content {
        let Painter::Lit(lit) = &self.painter else { return Content::Scenery };
        match lit.owner_at(column, row) {
            Owner::Hazard | Owner::Void => Content::Hazard,
            Owner::Subject(number) => match self.billboards.latest()[usize::from(number)] {
                Billboard { subject: SpriteKind::Creature(kind), depth, appearance, .. }
                    if !appearance.is_friend =>
                {
                    Content::Enemy { kind, number, depth }
                }
                Billboard { subject: SpriteKind::Trap(_) | SpriteKind::Fire, .. } => Content::Hazard,
                _ => Content::Other,
            },
            Owner::Text | Owner::Remains => Content::Other,
            _ => Content::Scenery,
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
