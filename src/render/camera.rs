//! The projection between the world and the frame's columns and rows.

use glam::Vec2;

use super::Shot;
use super::frame::{CELL_ASPECT, COLUMNS, ROWS};
use crate::game::scene::Scene;
use crate::world::grid::{Cell, cell_at};
use crate::world::limit::limit;
use crate::world::ray::{self, Hit};
use crate::world::theme::Theme;
use crate::world::tile::{Tile, Tiles};

/// Cells. No sprite further away is drawn, and in a dungeon no wall.
pub const MAX_DEPTH: f32 = 20.0;
/// Cells. A wall this far off is less than a row high, so one in a map that is further is drawn
/// as if it stood here, and a frame costs the same in any size of map.
const MAP_DEPTH: f32 = 64.0;
/// The width in columns of one cell at a depth of one. It gives a view 77° across.
const FOCAL_LENGTH: f32 = 100.0;
/// The title screen looks from side to side: this many radians, at this rate.
const TOUR_SWEEP: f32 = 0.45;
const TOUR_RATE: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub position: Vec2,
    pub facing: Vec2,
    /// The row, with its fraction, that is level with the eye.
    pub horizon: f32,
    /// The eye's height above the floor, in cells.
    pub height: f32,
    focal_length: f32,
    rows_per_cell: f32,
    sees_any_distance: bool,
}

/// Where a column's ray meets a wall.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub hit: Hit,
    pub tile: Tile,
    pub point: Vec2,
    /// Measured straight ahead, not along the ray, so that there is no fish-eye.
    pub depth: f32,
}

impl Camera {
    pub fn following(scene: &Scene, shot: Shot) -> Self {
        let stance = scene.player.previous.lerp(scene.player.stance, shot.blend.unwrap_or(1.0));
        let focal_length = shot.field_of_view.map(|angle| COLUMNS as f32 / 2.0 / libm::tanf(angle / 2.0));
        let rows_per_cell = focal_length.unwrap_or(FOCAL_LENGTH) / CELL_ASPECT;
        Self {
            position: stance.position,
            facing: Vec2::from_angle(
                stance.gaze() + TOUR_SWEEP * libm::sinf(shot.tour.unwrap_or(0.0) * TOUR_RATE),
            ),
            horizon: ROWS as f32 / 2.0 + libm::tanf(stance.pitch) * rows_per_cell,
            height: 0.5,
            focal_length: rows_per_cell * shot.cell_aspect.unwrap_or(CELL_ASPECT),
            rows_per_cell,
            sees_any_distance: matches!(scene.level.theme, Theme::Pictures(_)),
        }
    }

    /// The step along the ray through `column` that goes one cell deeper. Rays are spaced evenly
    /// on a plane, not by equal angles, so that straight edges stay straight.
    pub fn ray(&self, column: f32) -> Vec2 {
        self.facing + self.facing.perp() * ((column - COLUMNS as f32 / 2.0) / self.focal_length)
    }

    pub fn sight(&self, tiles: &Tiles, column: usize) -> Option<Sighting> {
        let direction = self.ray(column as f32 + 0.5).normalize();
        let hit = if self.sees_any_distance {
            ray::cast(tiles, self.position, direction, MAP_DEPTH).unwrap_or_else(|| self.far_wall(direction))
        } else {
            ray::cast(tiles, self.position, direction, MAX_DEPTH)?
        };
        Some(Sighting {
            hit,
            tile: tiles.get(hit.cell).unwrap_or(Tile::Wall),
            point: self.position + direction * hit.distance,
            depth: (hit.distance * direction.dot(self.facing)).max(1e-3),
        })
    }

    fn far_wall(&self, direction: Vec2) -> Hit {
        let axis = direction.abs().max_position();
        let normal = Cell::AXES[axis] * -direction[axis].signum() as i32;
        Hit { cell: cell_at(self.position + direction * MAP_DEPTH), distance: MAP_DEPTH, normal }
    }

    /// The stretch of wall that a column shows: its middle and its length, in cells. It runs left
    /// to right on every face, and slides with a door.
    pub fn stretch(&self, column: usize, sighting: &Sighting) -> (f32, f32) {
        let normal = sighting.hit.normal.as_vec2();
        let slid = if let Tile::Door(door) = sighting.tile { door.gap() } else { 0.0 };
        let [left, right] = [0.0, 1.0].map(|edge| {
            let ray = self.ray(column as f32 + edge);
            let reach = (sighting.point - self.position).dot(normal) / ray.dot(normal);
            ray.dot(normal.perp()) * limit(reach, 0.0, 2.0 * sighting.depth)
        });
        ((slid - sighting.point).dot(normal.perp()), (right - left).abs())
    }

    /// The column and the depth of a point.
    pub fn project(&self, point: Vec2) -> (f32, f32) {
        let offset = point - self.position;
        let depth = offset.dot(self.facing);
        (COLUMNS as f32 / 2.0 + self.facing.perp_dot(offset) * self.focal_length / depth, depth)
    }

    /// The columns and rows that one cell spans at `depth`.
    pub fn scale(&self, depth: f32) -> Vec2 {
        Vec2::new(self.focal_length, self.rows_per_cell) / depth
    }

    /// The row, with its fraction, of a point `height` above the floor at `depth`.
    pub fn row_at(&self, height: f32, depth: f32) -> f32 {
        self.horizon + (self.height - height) * self.scale(depth).y
    }
}
