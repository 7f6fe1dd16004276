//! How an enemy comes to know of the player: by sight, or by sound along a walkable way.

use glam::Vec2;

use super::Actor;
use crate::game::creature::Pose;
use crate::game::event::EventKind;
use crate::game::seconds;
use crate::world::grid::cell_at;
use crate::world::ray;

/// Cells at which an enemy sees the player, awake and asleep.
const SIGHT: f32 = 10.0;
const SIGHT_ASLEEP: f32 = 3.0;
/// Steps. A hunter that falls further behind gives up.
const LONGEST_TRAIL: u32 = 28;
/// It does not attack in the moment that it wakes.
const ROUSING: u32 = seconds(0.3);
const VOICE_INTERVAL: u32 = seconds(3.1);

impl Actor<'_, '_> {
    /// From here to the player.
    pub(super) fn offset(&self) -> Vec2 {
        self.play.scene.player.position() - self.position()
    }

    pub(super) fn distance(&self) -> f32 {
        self.offset().length()
    }

    /// Whether the player is within `reach`, with no wall between.
    pub(super) fn can_touch(&self, reach: f32) -> bool {
        let scene = &*self.play.scene;
        self.distance() <= reach
            && ray::in_sight(&scene.level.tiles, self.position(), scene.player.position())
    }

    fn is_within_steps(&self, limit: u32) -> bool {
        self.play.to_player.steps_from(cell_at(self.position())).is_some_and(|steps| steps < limit)
    }

    pub(super) fn has_lost_the_trail(&self) -> bool {
        !self.is_within_steps(LONGEST_TRAIL)
    }

    /// A turn of an enemy that does not know of the player.
    pub(super) fn idle(&mut self) {
        let is_asleep = self.body().pose == Pose::Asleep;
        let sees = self.can_touch(if is_asleep { SIGHT_ASLEEP } else { SIGHT }) && !self.has_lost_the_trail();
        if sees || self.is_within_steps(self.play.noise) {
            self.wake();
        } else if !is_asleep {
            self.mutter();
            self.wander();
        }
    }

    /// Starts it hunting, unless it already is.
    pub fn wake(&mut self) {
        let now = self.now();
        // A kind with no wind-up has no sleep or hunt to speak of: it keeps its own time.
        if self.body().mind.hunting || self.species.wind_up == 0 {
            return;
        }
        let body = self.body();
        (body.mind.hunting, body.mind.next_hit) = (true, now + ROUSING);
        body.adopt(Pose::Active, now, 0);
        self.tell(EventKind::Woke { creature: self.species.kind });
    }

    pub(super) fn voice(&mut self) {
        self.tell(EventKind::Voiced { creature: self.species.kind });
    }

    /// Gives voice now and then, out of step with its neighbours.
    pub(super) fn mutter(&mut self) {
        if (self.now() + 47 * self.index as u32).is_multiple_of(VOICE_INTERVAL) {
            self.voice();
        }
    }
}
