//! What an enemy does when it is not coming straight on.

use std::f32::consts::TAU;

use glam::Vec2;
use rand::RngExt;

use super::Actor;
use crate::game::creature::{Creature, Pose};
use crate::game::fight::alarm;
use crate::game::time::seconds;

/// Cells. One that shoots backs away from a player who is nearer.
const COMFORT: f32 = 4.0;
/// How long one that circles goes the same way.
const LAP: u32 = seconds(2.5);
/// How often one that skulks thinks again, and the cells within which it looks for cover.
const SKULK_LEG: u32 = seconds(0.6);
const COVER_RANGE: f32 = 3.0;

/// Cells from the player within which a crowd spreads, and the radians round them that each wants to itself.
const RING: (f32, f32) = (3.6, 0.6);
/// Cells that it keeps from the next, and the share of its pace at which it steps aside.
const SPACING: (f32, f32) = (1.1, 0.8);

/// How one that shoots stalks: it keeps the player in range and no nearer, and keeps to a perch.
pub fn stand_off(shooter: &mut Actor) {
    if shooter.is_poised(shooter.species.range) {
        shooter.wind_up();
    } else if shooter.can_touch(COMFORT) {
        shooter.walk_warily(-shooter.offset());
    } else if !shooter.can_touch(shooter.species.range) && !shooter.body().mind.is_aloof {
        shooter.chase();
    }
}

impl Actor<'_, '_> {
    /// Lies in wait, deaf to all noise, and attacks a player who comes within `range`. False once it is up.
    pub fn lurk(&mut self, range: f32) -> bool {
        let is_lurking = self.body().pose == Pose::Asleep;
        if is_lurking && self.can_touch(range) {
            alarm::spring(self.context, self.index);
        }
        is_lurking
    }

    /// Goes round the player at `radius`, or comes on until it can.
    pub fn circle(&mut self, radius: f32) {
        if !(self.can_touch(radius + 2.0) && self.has_a_straight_way()) {
            return self.chase();
        }
        let (way, distance) = self.offset().normalize_and_length();
        let hand = if (self.now() / LAP + self.index as u32).is_multiple_of(2) { 1.0 } else { -1.0 };
        // It gives ground more slowly than the player walks, so it can be run down.
        self.walk_warily(way * (distance - radius).clamp(-0.4, 1.5) + way.perp() * hand);
    }

    /// Steps round the player, away from others who are on the same line or too near.
    pub fn spread_out(&mut self) {
        let (scene, index) = (&*self.context.scene, self.index);
        let is_in_ring =
            |it: &Creature| it.is_besetting() && it.position.distance(scene.player.position()) < RING.0;
        let body = &scene.creatures[index];
        if !self.tactics().surround || body.pose != Pose::Active || body.kind.is_boss() || !is_in_ring(body) {
            return;
        }
        let (outward, mut way) = (-self.offset().normalize_or(Vec2::X), Vec2::ZERO);
        for (number, other) in
            scene.creatures.iter().enumerate().filter(|&(number, it)| number != index && is_in_ring(it))
        {
            let sine = (other.position - scene.player.position()).normalize_or(Vec2::X).perp_dot(outward);
            let turn = if sine == 0.0 { if number < index { 1.0 } else { -1.0 } } else { sine.signum() };
            if outward.dot(other.position - scene.player.position()) > 0.0 {
                way += outward.perp() * turn * (1.0 - sine.abs() / RING.1).max(0.0) * 2.0;
            }
            let (apart, distance) = (body.position - other.position).normalize_and_length();
            way += apart * (SPACING.0 - distance).max(0.0) * 2.0;
        }
        if way != Vec2::ZERO && !self.is_a_drop(way) {
            self.shift(way.clamp_length_max(1.0) * self.species.speed * SPACING.1);
        }
    }

    /// With no way to the player, it gets out of their sight, or else dodges about.
    pub fn skulk(&mut self) {
        if self.now() >= self.body().mind.next_step {
            if !self.can_touch(f32::INFINITY) {
                return;
            }
            let (here, player) = (self.position(), self.context.scene.player.position());
            let (mut way, first) = (Vec2::ZERO, self.context.fight.random.random_range(0.0..TAU));
            for eighth in 0..8_u8 {
                way = Vec2::from_angle(first + TAU * f32::from(eighth) / 8.0);
                let (level, spot) = (&self.context.scene.level, here + way * COVER_RANGE);
                if level.in_sight(here, spot) && !level.in_sight(spot, player) {
                    break;
                }
            }
            let (now, mind) = (self.now(), &mut self.body().mind);
            (mind.velocity, mind.next_step) = (way, now + SKULK_LEG);
        }
        let way = self.body().mind.velocity;
        self.walk_warily(way);
    }
}
