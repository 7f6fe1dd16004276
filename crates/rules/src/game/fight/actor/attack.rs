//! The parts that attacks are made of.

use std::ops::RangeInclusive;

use glam::Vec2;
use rand::RngExt;

use super::Actor;
use crate::game::creature::Pose;
use crate::game::event::Cause;
use crate::game::fight::alarm;
use crate::game::fight::arms::guard;
use crate::game::fight::context::ACTIVE_RANGE;
use crate::game::time::seconds;

/// Cells. A lunge lands on a player this near, and this near to its line.
const BITE_REACH: f32 = 0.95;
const BITE_WIDTH: f32 = 0.5;
/// Cells above or below its feet beyond which no blow lands.
const BLOW_HEIGHT: f32 = 0.95;
/// From one attack to the start of the next. It varies, so that a crowd falls out of step.
const REST: RangeInclusive<u32> = seconds(1.0)..=seconds(2.0);
/// Of those that take turns, no more than this many attack at once, and none begins this soon after another.
const MOST_ATTACKERS: u32 = 3;
const SPACING: u32 = seconds(0.25);
/// The share of its reach at which one waits for its turn, so that it does not hide the others.
const WAITING: f32 = 0.85;
/// The share of its radius by which a mark lies ahead of the player, who cannot see their own feet.
const MARK_AHEAD: f32 = 0.55;

impl Actor<'_, '_> {
    /// Whether it may begin an attack on a player within `reach`.
    pub fn is_poised(&mut self, reach: f32) -> bool {
        self.now() >= self.body().mind.next_hit && self.can_touch(reach) && self.has_its_turn()
    }

    fn has_its_turn(&self) -> bool {
        let mut attackers = 0;
        for other in &self.context.scene.creatures {
            if matches!(other.pose, Pose::WindUp | Pose::Strike)
                && other.position.distance(self.position()) < ACTIVE_RANGE / 2.0
            {
                let has_just_begun = other.pose == Pose::WindUp && self.now() < other.posed_at + SPACING;
                attackers += if has_just_begun { MOST_ATTACKERS } else { 1 };
            }
        }
        !self.tactics().take_turns || attackers < MOST_ATTACKERS || self.kind.is_boss()
    }

    /// Whether the player is within `reach`, and not far above or below it.
    pub fn can_strike(&mut self, reach: f32) -> bool {
        (self.body().z - self.context.scene.player.stance.z).abs() <= BLOW_HEIGHT && self.can_touch(reach)
    }

    /// Whether it may begin an attack hand to hand, on a player within `reach`.
    pub fn can_set_upon(&mut self, reach: f32) -> bool {
        self.can_strike(reach) && self.is_poised(reach) && self.has_a_straight_way()
    }

    /// Winds up if the player is within `reach`, and otherwise comes on.
    pub fn close_in(&mut self, reach: f32) {
        if self.can_set_upon(reach) {
            self.wind_up();
        } else if !(self.tactics().take_turns
            && self.can_strike(reach * WAITING)
            && self.has_a_straight_way())
        {
            self.chase();
        }
    }

    pub fn wind_up(&mut self) {
        alarm::wind_up(self.context, self.index);
    }

    pub fn take_aim(&mut self) {
        alarm::take_aim(self.context.scene, self.index);
    }

    /// Whether this is the first tick of its strike.
    pub fn has_just_struck(&mut self) -> bool {
        self.body().posed_at == self.now()
    }

    pub fn recover(&mut self) {
        let (now, ticks) = (self.now(), self.species.recovery);
        self.body().adopt(Pose::Open, now, ticks);
    }

    pub fn hurt_player(&mut self) {
        guard::meet(self.context, self.index, self.species.damage, 0.0);
    }

    /// One tick of a leap along its aim, at `speed` cells a tick. Landing a bite ends it.
    pub fn lunge(&mut self, speed: f32) {
        let aim = self.body().mind.aim;
        self.shift(aim * speed);
        let offset = self.offset();
        if self.can_strike(BITE_REACH) && aim.dot(offset) >= 0.0 && aim.perp_dot(offset).abs() <= BITE_WIDTH {
            self.recover();
            self.hurt_player();
        }
    }

    /// A lunge that it must [`Self::rest`] from.
    pub fn pounce(&mut self, speed: f32) {
        if self.has_just_struck() {
            self.rest();
            self.body().mind.next_hit += self.species.recovery;
        }
        self.lunge(speed);
    }

    /// A blow that covers the angle with this `cosine` to each side of its aim, and knocks the player `cells`.
    pub fn sweep(&mut self, reach: f32, cosine: f32, cells: f32) {
        let is_in_front = self.body().mind.aim.dot(self.offset()) >= cosine * self.distance();
        if self.has_just_struck() && is_in_front && self.can_strike(reach) {
            guard::meet(self.context, self.index, self.species.damage, cells);
        }
    }

    pub fn rest(&mut self) {
        self.body().mind.next_hit = self.now() + self.context.fight.random.random_range(REST);
    }

    /// Marks the ground for `ticks`. With no `damage`, that only shows where its own blow will fall.
    pub fn mark(&mut self, spot: Vec2, radius: f32, damage: u32, ticks: u32) {
        self.context.scene.telegraph(Cause::Creature(self.kind), spot, radius, damage, ticks);
    }

    /// Marks the ground that the player is on, for a blow that lands after `ticks`.
    pub fn mark_player(&mut self, radius: f32, ticks: u32) {
        let (level, stance) = (&self.context.scene.level, self.context.scene.player.stance);
        let ahead = stance.position + stance.facing() * radius * MARK_AHEAD;
        let is_clear =
            level.in_sight(ahead, stance.position) && (level.floor_at(ahead) - stance.z).abs() < BLOW_HEIGHT;
        self.mark(if is_clear { ahead } else { stance.position }, radius, self.species.damage, ticks);
    }

    /// Throws a bolt `turn` radians off its aim.
    pub fn hurl(&mut self, turn: f32) {
        (self.context.scene.combat.mechanics.hurl)(self.context.scene, self.index, turn);
    }
}
