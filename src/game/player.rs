//! The player's body, and how commands move it.

use std::f32::consts::{PI, TAU};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::TICKS_PER_SECOND;
use crate::input::{Action, Command};
use crate::world::collision;
use crate::world::grid::centre_of;
use crate::world::level::{Level, Tiles};

pub const BODY_RADIUS: f32 = 0.25;
/// Cells a second.
pub const WALK_SPEED: f32 = 3.4;
pub const FULL_HEALTH: u32 = 10;
/// The share of the gap to the wished-for velocity that is closed each tick.
const GRIP: f32 = 0.35;
/// In cells a tick. Below it the player is at rest, so that a still view is exactly still.
const REST_SPEED: f32 = 1e-3;

/// The share of a glance behind that the head turns each tick.
const GLANCE_RATE: f32 = 0.125;

/// A position and a heading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stance {
    pub position: Vec2,
    /// Radians from 0 up to 2π: 0 faces east, π/2 south.
    pub angle: f32,
    /// How far the head is turned to look behind, from 0 to 1.
    pub glance: f32,
}

impl Stance {
    pub fn facing(self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    /// Radians to turn to face `point`, positive to the right.
    pub fn bearing_to(self, point: Vec2) -> f32 {
        let offset = point - self.position;
        libm::atan2f(self.facing().perp_dot(offset), self.facing().dot(offset))
    }

    /// The stance `share` of the way to `next`, turning the short way round.
    pub fn lerp(self, next: Self, share: f32) -> Self {
        let turn = (next.angle - self.angle + PI).rem_euclid(TAU) - PI;
        Self {
            position: self.position.lerp(next.position, share),
            angle: self.angle + turn * share,
            glance: self.glance + (next.glance - self.glance) * share,
        }
    }

    /// The direction of the eyes, in radians.
    pub fn gaze(self) -> f32 {
        self.angle + self.glance * PI
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Player {
    pub stance: Stance,
    pub previous: Stance,
    /// Cells a tick.
    pub velocity: Vec2,
    pub hp: u32,
    pub max_hp: u32,
    /// The tick of the latest attack.
    pub swung_at: Option<u32>,
    /// The tick of the latest wound.
    pub hurt_at: Option<u32>,
    /// Where the latest wound came from.
    pub hurt_from: Vec2,
    /// The tick of the latest ranged attack.
    pub cast_at: Option<u32>,
    /// The tick of the latest dash.
    pub dashed_at: Option<u32>,
    /// How far the player is through a pair of steps, from 0 up to 2.
    pub stride: f32,
}

impl Player {
    pub fn at_start_of(level: &Level) -> Self {
        let mut player = Self { hp: FULL_HEALTH, max_hp: FULL_HEALTH, ..Self::default() };
        player.place_at_start_of(level);
        player
    }

    pub fn place_at_start_of(&mut self, level: &Level) {
        self.stance = Stance { position: centre_of(level.start), angle: level.heading, glance: 0.0 };
        self.previous = self.stance;
        self.velocity = Vec2::ZERO;
    }

    pub fn position(&self) -> Vec2 {
        self.stance.position
    }

    /// Restores up to `amount` of health, and returns how much that was.
    pub fn heal(&mut self, amount: u32) -> u32 {
        let healed = amount.min(self.max_hp - self.hp);
        self.hp += healed;
        healed
    }

    pub fn steer(&mut self, tiles: &Tiles, command: Command) {
        self.stance.angle = (self.stance.angle + command.turn()).rem_euclid(TAU);
        let glance = if command.has(Action::Glance) { GLANCE_RATE } else { -GLANCE_RATE };
        self.stance.glance = (self.stance.glance + glance).clamp(0.0, 1.0);
        let wished = self.stance.facing().rotate(command.movement()) * WALK_SPEED / TICKS_PER_SECOND as f32;
        self.velocity = self.velocity.lerp(wished, GRIP);
        if self.velocity.length() < REST_SPEED {
            self.velocity = Vec2::ZERO;
        }
        self.stance.position = collision::slide(tiles, self.position(), self.velocity, BODY_RADIUS);
    }
}
