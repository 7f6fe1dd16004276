//! The player of another run, who is shown in this one and is no part of it.

use glam::{Vec2, Vec3};

use super::billboard::Appearance;
use super::camera::Camera;
use crate::game::arms::Motion;
use crate::game::creature::Pose;
use crate::game::player::Stance;
use crate::game::scene::Scene;
use crate::game::time::seconds;

/// How long a swing shows, in the modes that have only one.
const SWING_TICKS: u32 = seconds(0.2);

#[derive(Clone, Copy, Debug)]
pub struct GhostPose {
    previous: Stance,
    pub(super) stance: Stance,
    pose: Pose,
}

impl GhostPose {
    /// The player of `scene`, as seen at `tick` of another run. If its own has ended by then, it stands still.
    pub fn of(scene: &Scene, tick: u32) -> Self {
        let (player, has_stopped) = (&scene.player, scene.tick < tick);
        let is_striking = matches!(player.arms.motion, Motion::Quick | Motion::Heavy)
            || scene.is_recent(player.swung_at, SWING_TICKS);
        let pose = match player.hp {
            0 => Pose::Asleep,
            _ if is_striking && !has_stopped => Pose::Strike,
            _ => Pose::Active,
        };
        Self {
            previous: if has_stopped { player.stance } else { player.previous },
            stance: player.stance,
            pose,
        }
    }

    /// Where its feet are and what it is doing, `blend` of the way through a tick.
    pub(super) fn seen_by(&self, camera: &Camera, blend: f32) -> (Vec3, Appearance) {
        let Stance { position, angle, z, .. } = self.previous.lerp(self.stance, blend);
        let appearance = Appearance {
            pose: Some(self.pose),
            is_moving: self.previous.position != self.stance.position,
            // It is drawn from behind.
            is_mirrored: Vec2::from_angle(angle).dot(position - camera.eye.truncate()) < 0.0,
            ..Appearance::default()
        };
        (position.extend(z), appearance)
    }
}
