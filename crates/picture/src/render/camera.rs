//! The projection between the world and the frame's columns and rows.

use glam::{Vec2, Vec3};

use super::frame::{COLUMNS, ROWS};
use super::frame_params::FrameParams;
use crate::game::creature::Creature;
use crate::game::event::Cause;
use crate::game::player::{Player, STEEPEST_PITCH, Stance};
use crate::game::scene::Scene;

/// The rows that one cell spans at a depth of one. It gives a view 77° across a frame of 8 by 5.
const FOCAL_ROWS: f32 = 50.0;
const USUAL_CELL_ASPECT: f32 = 2.0;
/// The title screen looks from side to side: this many radians, at this rate.
const TOUR_SWEEP: f32 = 0.45;
const TOUR_RATE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// In cells, with z upward.
    pub eye: Vec3,
    pub facing: Vec2,
    /// The row, with its fraction, that is level with the eye. Looking up moves it down, so that
    /// walls stay upright.
    pub horizon: f32,
    /// The columns and rows that one cell spans at a depth of one. A wider window sees more to the sides.
    pub focal: Vec2,
}

/// The last view of a run is of the creature that ended it, where that can be seen.
fn facing_killer(scene: &Scene) -> Option<Stance> {
    let Player { stance, hp: 0, killed_by: Some(Cause::Creature(kind)), hurt_from, .. } = scene.player else {
        return None;
    };
    let seen = scene
        .creatures
        .iter()
        .filter(|it| it.kind == kind && scene.level.in_sight(stance.position, it.position));
    // A bolt comes from the side of the one who threw it.
    let turn = |it: &&Creature| {
        (hurt_from - stance.position).perp_dot((it.position - stance.position).normalize_or_zero()).abs()
            + it.position.distance(hurt_from) * 0.05
    };
    let killer = seen.min_by(|a, b| turn(a).total_cmp(&turn(b)))?;
    let (way, distance) = (killer.position - stance.position).normalize_and_length();
    let pitch = ((killer.z - stance.z) / distance.max(1.5)).clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
    Some(Stance { angle: way.to_angle(), glance: 0.0, pitch, ..stance })
}

impl Camera {
    pub fn following(scene: &Scene, params: FrameParams, eye_height: f32) -> Self {
        let stance = scene.player.previous.lerp(scene.player.stance, params.blend.unwrap_or(1.0));
        let stance = facing_killer(scene).unwrap_or(stance);
        let chosen = |angle: f32| COLUMNS as f32 / 2.0 / libm::tanf(angle / 2.0) / USUAL_CELL_ASPECT;
        let rows = params.field_of_view.map_or(FOCAL_ROWS, chosen);
        Self {
            eye: stance.position.extend(stance.z + eye_height),
            facing: Vec2::from_angle(
                stance.gaze() + TOUR_SWEEP * libm::sinf(params.tour.unwrap_or(0.0) * TOUR_RATE),
            ),
            horizon: ROWS as f32 / 2.0 + libm::tanf(stance.pitch) * rows,
            focal: Vec2::new(rows * params.cell_aspect.unwrap_or(USUAL_CELL_ASPECT), rows),
        }
    }

    /// The step along the ray through `column` that goes one cell deeper. Rays are spaced evenly
    /// on a plane, not by equal angles, so that straight edges stay straight.
    pub fn ray(&self, column: f32) -> Vec2 {
        self.facing + self.facing.perp() * ((column - COLUMNS as f32 / 2.0) / self.focal.x)
    }

    /// The column and the row of a point, and its depth: measured straight ahead, so that there is no fish-eye.
    pub fn project(&self, point: Vec3) -> (Vec2, f32) {
        let offset = point - self.eye;
        let depth = offset.truncate().dot(self.facing);
        let across = Vec2::new(self.facing.perp_dot(offset.truncate()), -offset.z) * self.focal / depth;
        (Vec2::new(COLUMNS as f32 / 2.0, self.horizon) + across, depth)
    }
}
