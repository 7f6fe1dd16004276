//! How an enemy comes to know of the player: by sight, or by sound along a walkable way.

use glam::Vec2;

use super::Actor;
use crate::game::creature::Pose;
use crate::game::event::EventKind;
use crate::game::fight::alarm;
use crate::game::time::seconds;
use crate::world::grid::cell_at;

/// Cells at which an enemy sees the player, awake and asleep.
const SIGHT: f32 = 10.0;
const SIGHT_ASLEEP: f32 = 3.0;
/// Steps. A hunter that falls further behind gives up.
const LONGEST_TRAIL: u32 = 28;
const VOICE_INTERVAL: u32 = seconds(3.1);

impl Actor<'_, '_> {
    /// From here to the player.
    pub fn offset(&self) -> Vec2 {
        self.play.scene.player.position() - self.position()
    }

    pub fn distance(&self) -> f32 {
        self.offset().length()
    }

    /// Whether the player is within `reach`, with no wall between.
    pub fn can_touch(&self, reach: f32) -> bool {
        let scene = &*self.play.scene;
        self.distance() <= reach && scene.level.in_sight(self.position(), scene.player.position())
    }

    fn is_within_steps(&self, limit: u32) -> bool {
        self.ways().steps_from(cell_at(self.position())).is_some_and(|steps| steps < limit)
    }

    pub fn has_lost_the_trail(&self) -> bool {
        !self.is_within_steps(LONGEST_TRAIL)
    }

    /// A turn of an enemy that does not know of the player.
    pub fn idle(&mut self) {
        let is_asleep = self.body().pose == Pose::Asleep;
        let sees = self.can_touch(if is_asleep { SIGHT_ASLEEP } else { SIGHT }) && !self.has_lost_the_trail();
        if sees || self.is_within_steps(self.play.noise) {
            self.wake();
        } else if !is_asleep {
            self.mutter();
            self.wander();
        }
    }

    pub fn wake(&mut self) {
        alarm::wake(self.play.scene, self.index);
    }

    pub fn voice(&mut self) {
        self.tell(EventKind::Voiced { creature: self.kind });
    }

    /// Gives voice now and then, out of step with its neighbours.
    pub fn mutter(&mut self) {
        if (self.now() + 47 * self.index as u32).is_multiple_of(VOICE_INTERVAL) {
            self.voice();
        }
    }
}
