//! The player on the ground: wading, climbing, dropping, leaping and going over an edge.

use glam::Vec2;
use minicbor::{Decode, Encode};

use super::{BODY_RADIUS, Player, WADING_PACE};
use crate::codec::plain;
use crate::game::time::{per_tick, seconds};
use crate::world::footing::{self, Gait};
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::level::Level;
use crate::world::terrain::{Ground, Height, Terrain};

/// Cells a tick at which the feet follow the floor, so that a stair is not a jolt.
const CLIMB_RATE: f32 = 0.05;
/// Cells a tick, each tick.
const GRAVITY: f32 = 0.005;
const FASTEST_FALL: f32 = 0.3;
/// A fall faster than this is more than a stair.
const DROP_SPEED: f32 = 0.075;
const LAVA_PACE: f32 = 0.35;
const LEAP_SPEED: f32 = per_tick(12.0);
/// Ticks for which the player must push straight at a deadly edge to go over it.
const RESOLVE: u32 = seconds(0.7);
/// The share of a shove that is travelled each tick.
const SHOVE_RATE: f32 = 0.2;

#[derive(Clone, Copy, Debug, Default, Encode, Decode)]
#[rustfmt::skip]
pub struct Locomotion {
    /// Where they last stood unharmed.
    #[n(0)] #[cbor(with = "plain")] pub safe: Cell,
    /// Ticks for which they have pushed at a deadly edge.
    #[n(1)] pub at_brink: u32,
    /// Ticks for which they have been in lava or the void.
    #[n(2)] pub sunk: u32,
    /// Cells a tick, downward.
    #[n(3)] pub fall: f32,
    /// What is left of a leap over a gap, in cells.
    #[n(4)] #[cbor(with = "plain")] pub leap: Vec2,
    /// Knock-back that is yet to be travelled, in cells. It can carry them over an edge.
    #[n(5)] #[cbor(with = "plain")] pub shove: Vec2,
}

impl Locomotion {
    pub fn is_dropping(self) -> bool {
        self.fall > DROP_SPEED
    }
}

impl Player {
    /// What they stand on.
    pub fn support(&self, level: &Level) -> Terrain {
        footing::support(level, self.position(), BODY_RADIUS)
    }

    /// Whether they have ground to dash from.
    pub fn can_spring(&self, level: &Level) -> bool {
        self.locomotion.leap == Vec2::ZERO && !self.support(level).ground.is_deadly()
    }

    /// Begins a leap along the unit vector `way`, if a gap lies there that a dash can clear.
    pub fn leap(&mut self, level: &Level, way: Vec2) -> bool {
        let feet = self.support(level).floor;
        let landing =
            footing::landing(level, feet, self.position(), way).filter(|_| !self.locomotion.is_dropping());
        if let Some(landing) = landing {
            (self.locomotion.leap, self.stance.z) = (landing - self.position(), feet.cells());
        }
        landing.is_some()
    }

    /// Knocks them `cells` away from `from`.
    pub fn shove(&mut self, from: Vec2, cells: f32) {
        self.locomotion.shove += (self.position() - from).normalize_or_zero() * cells;
    }

    /// Puts them back where they last stood unharmed.
    pub fn return_to(&mut self, level: &Level, cell: Cell) {
        self.stance.position = centre_of(cell);
        self.stance.z = level.floor_at(self.position());
        (self.previous, self.velocity) = (self.stance, Vec2::ZERO);
        self.locomotion = Locomotion { safe: cell, ..Locomotion::default() };
    }

    pub(super) fn travel(&mut self, level: &Level) {
        if self.locomotion.leap != Vec2::ZERO {
            let (motion, feet) =
                (self.locomotion.leap.clamp_length_max(LEAP_SPEED), Height::of(self.stance.z));
            self.stance.position =
                footing::slide_at(level, feet, self.position(), motion, BODY_RADIUS, Gait::Thrown);
            self.locomotion.leap -= motion;
            return;
        }
        match self.support(level).ground {
            Ground::Void => {}
            Ground::Lava => self.walk(level, LAVA_PACE, Gait::Thrown),
            Ground::Water => self.walk(level, WADING_PACE, Gait::Walking),
            _ => self.walk(level, 1.0, Gait::Walking),
        }
        self.follow_the_floor(level);
    }

    fn walk(&mut self, level: &Level, pace: f32, gait: Gait) {
        let slide = |from, motion, gait| footing::slide(level, from, motion, BODY_RADIUS, gait);
        let (from, motion) = (self.position(), self.velocity * pace);
        let (held_back, free) = (slide(from, motion, gait), slide(from, motion, Gait::Thrown));
        // Only a walk straight ahead counts, so that nobody backs or sidles off in a fight.
        let is_pushing = held_back.distance(from) < free.distance(from) / 3.0
            && self.stance.facing().dot(motion) > 0.9 * motion.length();
        self.locomotion.at_brink = if is_pushing { self.locomotion.at_brink + 1 } else { 0 };
        self.stance.position = if self.locomotion.at_brink > RESOLVE { free } else { held_back };

        if self.locomotion.shove.length_squared() > 1e-4 {
            self.stance.position = slide(self.position(), self.locomotion.shove * SHOVE_RATE, Gait::Thrown);
            self.locomotion.shove *= 1.0 - SHOVE_RATE;
        }
    }

    fn follow_the_floor(&mut self, level: &Level) {
        let (Terrain { ground, floor, .. }, cell) = (self.support(level), cell_at(self.position()));
        let (locomotion, z) = (&mut self.locomotion, &mut self.stance.z);
        if ground == Ground::Void || *z > floor.cells() + locomotion.fall.max(CLIMB_RATE) {
            locomotion.fall = (locomotion.fall + GRAVITY).clamp(CLIMB_RATE / 2.0, FASTEST_FALL);
            *z -= locomotion.fall;
        } else {
            // A floor that rises fast must not pass the eye.
            *z = floor.cells().min(*z + CLIMB_RATE).max(floor.cells() - footing::STEP.cells());
            locomotion.fall = 0.0;
        }
        locomotion.sunk = if ground.is_deadly() { locomotion.sunk + 1 } else { 0 };
        if level.terrain[cell].floor == floor && footing::can_stand(level, cell) {
            locomotion.safe = cell;
        }
    }
}
