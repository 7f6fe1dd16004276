//! The parts that attacks are made of.

use glam::Vec2;

use super::Actor;
use crate::game::creature::Pose;
use crate::game::fight::arms::{guard, missiles};
use crate::game::fight::{alarm, bolts};
use crate::game::missile::Missile;

/// Cells. A lunge lands on a player this near, and this near to its line.
const BITE_REACH: f32 = 0.95;
const BITE_WIDTH: f32 = 0.5;

impl Actor<'_, '_> {
    /// Whether it may begin an attack on a player within `reach`.
    pub fn is_poised(&mut self, reach: f32) -> bool {
        self.now() >= self.body().mind.next_hit && self.can_touch(reach)
    }

    /// Winds up if the player is within `reach`, and otherwise comes on.
    pub fn close_in(&mut self, reach: f32) {
        if self.is_poised(reach) && self.has_a_straight_way() { self.wind_up() } else { self.chase() }
    }

    pub fn wind_up(&mut self) {
        alarm::wind_up(self.play, self.index);
    }

    pub fn take_aim(&mut self) {
        alarm::take_aim(self.play.scene, self.index);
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
        guard::meet(self.play, self.index, self.species.damage, 0.0);
    }

    /// One tick of a leap along its aim, at `speed` cells a tick. Landing a bite ends it.
    pub fn lunge(&mut self, speed: f32) {
        let aim = self.body().mind.aim;
        self.shift(aim * speed);
        let offset = self.offset();
        if self.can_touch(BITE_REACH) && aim.dot(offset) >= 0.0 && aim.perp_dot(offset).abs() <= BITE_WIDTH {
            self.recover();
            self.hurt_player();
        }
    }

    /// Throws a bolt `turn` radians off its aim.
    pub fn hurl(&mut self, turn: f32) {
        if self.play.scene.player.arms.is_in_use() {
            return missiles::hurl(self.play, self.index, Missile::Bolt, turn);
        }
        let (position, aim) = (self.position(), Vec2::from_angle(turn).rotate(self.body().mind.aim));
        bolts::hurl(self.play.scene, self.kind, position, aim);
    }
}
