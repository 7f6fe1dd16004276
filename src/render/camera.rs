//! The projection between the world and the frame's columns and rows.

use glam::Vec2;

use super::Shot;
use super::frame::{CELL_ASPECT, COLUMNS, ROWS};
use crate::game::player::Player;
use crate::world::level::Tiles;
use crate::world::ray::{self, Hit};

/// Cells. Nothing further away is drawn.
pub const MAX_DEPTH: f32 = 20.0;
/// The width in columns of one cell at a depth of one. It gives a view 77° across.
const FOCAL_LENGTH: f32 = 100.0;
/// Radians a second.
const TOUR_TURN: f32 = 0.07;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub position: Vec2,
    pub facing: Vec2,
    /// The row, with its fraction, that is level with the eye.
    pub horizon: f32,
}

/// Where a column's ray meets a wall.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub hit: Hit,
    /// Measured straight ahead, not along the ray, so that there is no fish-eye.
    pub depth: f32,
}

impl Camera {
    pub fn following(player: &Player, shot: Shot) -> Self {
        let mut stance = player.previous.lerp(player.stance, shot.blend.unwrap_or(1.0));
        stance.angle += shot.tour.unwrap_or(0.0) * TOUR_TURN;
        Self { position: stance.position, facing: stance.facing(), horizon: ROWS as f32 / 2.0 }
    }

    /// The step along the ray through `column` that goes one cell deeper. Rays are spaced evenly
    /// on a plane, not by equal angles, so that straight edges stay straight.
    pub fn ray(&self, column: f32) -> Vec2 {
        self.facing + self.facing.perp() * ((column - COLUMNS as f32 / 2.0) / FOCAL_LENGTH)
    }

    pub fn sight(&self, tiles: &Tiles, column: usize) -> Option<Sighting> {
        let direction = self.ray(column as f32 + 0.5).normalize();
        let hit = ray::cast(tiles, self.position, direction, MAX_DEPTH)?;
        Some(Sighting { hit, depth: hit.distance * direction.dot(self.facing) })
    }

    /// The column and the depth of a point.
    pub fn project(&self, point: Vec2) -> (f32, f32) {
        let offset = point - self.position;
        let depth = offset.dot(self.facing);
        (COLUMNS as f32 / 2.0 + self.facing.perp_dot(offset) * FOCAL_LENGTH / depth, depth)
    }

    /// The columns and rows that one cell spans at `depth`.
    pub fn scale(depth: f32) -> Vec2 {
        Vec2::new(FOCAL_LENGTH, FOCAL_LENGTH / CELL_ASPECT) / depth
    }
}
