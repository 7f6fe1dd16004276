//! How an enemy moves. Nothing here ever blocks the player, so bodies cannot pin them.

use std::f32::consts::TAU;
use std::ops::RangeInclusive;

use glam::Vec2;
use rand::RngExt;

use super::Actor;
use crate::game::condition::Condition;
use crate::game::creature::Creature;
use crate::game::door;
use crate::game::fight::enemy_damage;
use crate::game::fight::relic::Relic;
use crate::game::missile::Blow;
use crate::game::time::seconds;
use crate::game::twist::Twist;
use crate::world::footing::{self, Gait};
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::paths::DistanceField;
use crate::world::ray;
use crate::world::terrain::Ground;

/// It stops this far from the player, so that it never fills the view.
const ELBOW_ROOM: f32 = 0.8;
/// In radii, centre to centre: how near it comes to a body in front, and to one that it passes.
const ROOM_IN_FRONT: f32 = 2.8;
const ROOM_BEHIND: f32 = 1.6;
/// Radians to try when the straight way is crowded, so that a pack spreads round its prey.
const SWERVES: [f32; 5] = [0.0, 1.1, -1.1, 1.9, -1.9];
/// Cells. Within this it makes straight for a player that it can see.
const DIRECT_RANGE: f32 = 4.0;
const SWIFT_PACE: f32 = 1.5;
const FRENZIED_PACE: f32 = 1.5;
const WANDER_PACE: f32 = 0.3;
const WANDER_LEG: RangeInclusive<u32> = seconds(1.0)..=seconds(3.0);
/// The share of its knock-back that a body travels each tick.
const RECOIL_RATE: f32 = 0.25;
const RECOIL_REST: f32 = 0.02;
/// Cells of knock-back still to travel that make a wall hurt, for the owner of the maul.
const SLAM_RECOIL: f32 = 0.15;

impl Actor<'_, '_> {
    fn flies(&self) -> bool {
        self.species.hover > 0.0
    }

    /// The ways to the player that are open to it.
    pub fn ways(&self) -> &DistanceField {
        if self.flies() { self.context.by_air } else { self.context.to_player }
    }

    /// Moves by `motion`, sliding along walls and edges. False, with no move, if that would crowd a body.
    pub fn shift(&mut self, motion: Vec2) -> bool {
        self.shift_by(Gait::Walking, motion)
    }

    fn shift_by(&mut self, gait: Gait, motion: Vec2) -> bool {
        let gait = if self.flies() { Gait::Flying } else { gait };
        let (scene, from, radius) = (&*self.context.scene, self.position(), self.species.radius);
        let to = footing::slide(&scene.level, from, motion, radius, gait);
        let crowds = |body: Vec2, room: f32| {
            body.distance_squared(to) < (room * room).min(body.distance_squared(from))
        };
        // The one in front has right of way, or a crowd would wedge itself in a doorway.
        let rank = |point: Vec2| {
            let steps = self.ways().steps_from(cell_at(point));
            (steps, point.distance_squared(scene.player.position()))
        };
        let crowds_kin = |other: &Creature| {
            crowds(other.position, radius * ROOM_IN_FRONT)
                && (rank(other.position) < rank(from) || crowds(other.position, radius * ROOM_BEHIND))
        };
        let is_free = !crowds(scene.player.position(), ELBOW_ROOM) && !scene.creatures.iter().any(crowds_kin);
        if is_free {
            self.body().position = to;
        }
        is_free
    }

    pub fn walk(&mut self, way: Vec2) {
        let ground = self.context.scene.level.terrain[cell_at(self.position())].ground;
        let pace = if ground == Ground::Water && !self.flies() { self.species.wading } else { 1.0 };
        let mut haste = if self.body().twist == Some(Twist::Swift) { SWIFT_PACE } else { 1.0 };
        if self.context.fight.is_under(Condition::Frenzy) {
            haste *= FRENZIED_PACE;
        }
        self.jostle(way.normalize_or_zero() * self.species.speed * pace * haste);
    }

    pub(super) fn is_a_drop(&self, way: Vec2) -> bool {
        let (level, here) = (&self.context.scene.level, self.position());
        let ahead = cell_at(here + way.normalize_or_zero() * 0.6);
        let is_lower = level.terrain[ahead].floor + footing::STEP < level.terrain[cell_at(here)].floor;
        is_lower && !self.flies() && !level.tiles.is_solid(ahead)
    }

    /// Walks, unless that leads off a ledge.
    pub fn walk_warily(&mut self, way: Vec2) {
        if !self.is_a_drop(way) {
            self.walk(way);
        }
    }

    /// Moves by `motion`, or swerves if others are there.
    pub fn jostle(&mut self, motion: Vec2) {
        let hand = if self.index.is_multiple_of(2) { 1.0 } else { -1.0 };
        let from = self.position();
        // A swerve into a wall gets nowhere, and the next is tried.
        SWERVES.into_iter().find(|swerve| {
            self.shift(Vec2::from_angle(swerve * hand).rotate(motion))
                && self.position().distance(from) > motion.length() / 4.0
        });
    }

    /// The next cell on the way to the player. A door there is pushed open.
    pub fn next_cell(&mut self) -> Option<Cell> {
        let (level, here) = (&self.context.scene.level, cell_at(self.position()));
        // By its own cell where it can, or a shoulder on a stair would have it dither below a ledge.
        let radius = if footing::can_stand(level, here) { 0.0 } else { self.species.radius };
        let feet = footing::support(level, self.position(), radius).floor;
        let cell = self
            .ways()
            .next_step_among(here, &|next| self.flies() || footing::has_room(level, feet, next))?;
        door::open(self.context.scene, cell);
        Some(cell)
    }

    /// Whether no ledge, gap or prop lies between it and the player.
    pub fn has_a_straight_way(&self) -> bool {
        let (level, (way, distance)) = (&self.context.scene.level, self.offset().normalize_and_length());
        let (mut from, mut is_straight) = (cell_at(self.position()), true);
        ray::trace(&level.tiles, self.position(), way, distance, |to| {
            is_straight &= footing::has_room(level, level.terrain[from].floor, to)
                && !level.terrain[to].ground.is_deadly();
            from = to;
        });
        is_straight || self.flies()
    }

    pub fn chase(&mut self) {
        if self.can_touch(DIRECT_RANGE) && self.has_a_straight_way() {
            self.walk(self.offset());
        } else if let Some(cell) = self.next_cell() {
            self.walk(centre_of(cell) - self.position());
        } else if self.tactics().seek_cover {
            self.skulk();
        }
    }

    /// Strolls and stands by turns, and keeps off traps and edges.
    pub fn wander(&mut self) {
        let now = self.now();
        if now >= self.body().mind.next_step {
            let random = &mut self.context.fight.random;
            let (way, leg) =
                (Vec2::from_angle(random.random_range(0.0..TAU)), random.random_range(WANDER_LEG));
            let (patrols, mind) = (self.tactics().patrol, &mut self.body().mind);
            let way = if patrols { (-mind.velocity).normalize_or(way) } else { way };
            (mind.velocity, mind.glide_ends, mind.next_step) = (way, now + leg / 2, now + leg);
        }
        let mind = self.body().mind;
        if now < mind.glide_ends {
            let ahead = self.position() + mind.velocity * 0.5;
            let is_near_trap = self
                .context
                .scene
                .traps
                .iter()
                .any(|trap| centre_of(trap.cell).distance_squared(ahead) < 1.0);
            if !is_near_trap && !self.is_a_drop(mind.velocity) {
                self.shift(mind.velocity * self.species.speed * WANDER_PACE);
            }
        }
    }

    pub fn travel_knock_back(&mut self) {
        let (from, recoil) = (self.position(), self.body().mind.recoil);
        if recoil.length_squared() < RECOIL_REST * RECOIL_REST {
            return;
        }
        let motion = recoil * RECOIL_RATE;
        self.body().mind.recoil -= motion;
        let met_wall =
            self.shift_by(Gait::Thrown, motion) && self.position().distance(from) < motion.length() / 2.0;
        if met_wall && recoil.length() > SLAM_RECOIL && self.context.fight.has(Relic::Maul) {
            enemy_damage::wound(self.context, self.index, Blow::Hazard, 1, self.position());
        }
    }
}
