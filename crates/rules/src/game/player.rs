//! The player's body, and how commands move it.

mod locomotion;

use std::f32::consts::{PI, TAU};

use glam::{FloatExt, Vec2};
use minicbor::{Decode, Encode};

use super::arms::Arms;
use super::event::Cause;
use super::time::{TICKS_PER_SECOND, seconds};
use crate::codec::plain;
use crate::input::{Action, Command};
use crate::world::grid::centre_of;
use crate::world::level::Level;
pub use locomotion::Locomotion;

pub const BODY_RADIUS: f32 = 0.25;
/// Cells a second.
pub const WALK_SPEED: f32 = 3.4;
/// The share of its pace that a walker keeps in water.
pub const WADING_PACE: f32 = 0.65;
pub const FULL_HEALTH: u32 = 10;
pub const DASH_TICKS: u32 = seconds(0.2);
/// The share of the gap to the wished-for velocity that is closed each tick.
const GRIP: f32 = 0.35;
/// In cells a tick. Below it the player is at rest, so that a still view is exactly still.
const REST_SPEED: f32 = 1e-3;

/// The share of a glance behind that the head turns each tick.
const GLANCE_RATE: f32 = 0.125;
/// Radians, up or down.
pub const STEEPEST_PITCH: f32 = 0.6;

/// A position and a heading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Stance {
    #[n(0)] #[cbor(with = "plain")] pub position: Vec2,
    /// Radians from 0 up to 2π: 0 faces east, π/2 south.
    #[n(1)] pub angle: f32,
    /// How far the head is turned to look behind, from 0 to 1.
    #[n(2)] pub glance: f32,
    /// Radians above the level.
    #[n(3)] #[cbor(default)] pub pitch: f32,
    /// The height of the feet, in cells.
    #[n(4)] #[cbor(default)] pub z: f32,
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
            glance: self.glance.lerp(next.glance, share),
            pitch: self.pitch.lerp(next.pitch, share),
            z: self.z.lerp(next.z, share),
        }
    }

    /// The direction of the eyes, in radians.
    pub fn gaze(self) -> f32 {
        self.angle + self.glance * PI
    }
}

#[derive(Clone, Debug, Default, Encode, Decode)]
#[rustfmt::skip]
pub struct Player {
    #[n(0)] pub stance: Stance,
    #[n(1)] pub previous: Stance,
    /// Cells a tick.
    #[n(2)] #[cbor(with = "plain")] pub velocity: Vec2,
    #[n(3)] pub hp: u32,
    #[n(4)] pub max_hp: u32,
    /// The tick of the latest attack.
    #[n(5)] pub swung_at: Option<u32>,
    /// The tick of the latest wound.
    #[n(6)] pub hurt_at: Option<u32>,
    /// Where the latest wound came from.
    #[n(7)] #[cbor(with = "plain")] pub hurt_from: Vec2,
    /// The tick of the latest ranged attack.
    #[n(8)] pub cast_at: Option<u32>,
    /// The tick of the latest dash.
    #[n(9)] pub dashed_at: Option<u32>,
    /// How far the player is through a pair of steps, from 0 up to 2.
    #[n(10)] pub stride: f32,
    /// What last killed them.
    #[n(11)] pub killed_by: Option<Cause>,
    #[n(12)] #[cbor(default)] pub locomotion: Locomotion,
    #[n(13)] #[cbor(default)] pub arms: Arms,
}

impl Player {
    pub fn at_start_of(level: &Level) -> Self {
        let mut player = Self { hp: FULL_HEALTH, max_hp: FULL_HEALTH, ..Self::default() };
        player.place_at_start_of(level);
        player
    }

    pub fn place_at_start_of(&mut self, level: &Level) {
        let position = centre_of(level.start);
        self.stance =
            Stance { position, angle: level.heading, z: level.floor_at(position), ..Stance::default() };
        self.previous = self.stance;
        (self.velocity, self.locomotion) =
            (Vec2::ZERO, Locomotion { safe: level.start, ..Locomotion::default() });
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

    pub fn steer(&mut self, level: &Level, command: Command) {
        self.stance.angle = (self.stance.angle + command.turn()).rem_euclid(TAU);
        self.stance.pitch = (self.stance.pitch + command.pitch()).clamp(-STEEPEST_PITCH, STEEPEST_PITCH);
        let glance = if command.has(Action::Glance) { GLANCE_RATE } else { -GLANCE_RATE };
        self.stance.glance = (self.stance.glance + glance).clamp(0.0, 1.0);
        let wished = self.stance.facing().rotate(command.movement()) * WALK_SPEED / TICKS_PER_SECOND as f32;
        self.velocity = self.velocity.lerp(wished, GRIP);
        if self.velocity.length() < REST_SPEED {
            self.velocity = Vec2::ZERO;
        }
        self.travel(level);
    }
}
