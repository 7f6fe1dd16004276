//! How an enemy comes to know of the player: by sight, or by sound along a walkable way.

use glam::Vec2;

use super::Actor;
use crate::game::condition::Condition;
use crate::game::creature::{Creature, Pose};
use crate::game::event::EventKind;
use crate::game::fight::{Wariness, alarm};
use crate::game::time::seconds;
use crate::world::grid::cell_at;

/// Cells at which a sleeping enemy sees the player.
const SIGHT_ASLEEP: f32 = 3.0;

/// Cells that a vigil adds to its sight.
const VIGILANCE: f32 = 3.0;

/// Cells. One that shoots from this far above or below the player may be out of their reach.
const PERCH: f32 = 0.7;
/// Steps. A hunter that falls further behind gives up.
const LONGEST_TRAIL: u32 = 28;
const VOICE_INTERVAL: u32 = seconds(3.1);

impl Actor<'_, '_> {
    /// From here to the player.
    pub fn offset(&self) -> Vec2 {
        self.context.scene.player.position() - self.position()
    }

    pub fn distance(&self) -> f32 {
        self.offset().length()
    }

    /// Whether the player is within `reach`, with no wall between.
    pub fn can_touch(&self, reach: f32) -> bool {
        let scene = &*self.context.scene;
        self.distance() <= reach && scene.level.in_sight(self.position(), scene.player.position())
    }

    fn is_within_steps(&self, limit: u32) -> bool {
        self.ways().steps_from(cell_at(self.position())).is_some_and(|steps| steps < limit)
    }

    pub fn has_lost_the_trail(&self) -> bool {
        let (scene, body) = (&*self.context.scene, &self.context.scene.creatures[self.index]);
        let is_wary = |wariness: Wariness| {
            let is_watching =
                (body.mind.hunting || self.species.range > 0.0) && self.can_touch(wariness.range);
            let is_alarmed =
                body.mind.hunting && scene.is_recent(body.hurt_at.max(Some(body.posed_at)), wariness.ticks);
            is_watching || is_alarmed || self.kind.is_boss()
        };
        !(self.is_within_steps(LONGEST_TRAIL) || self.tactics().wariness.is_some_and(is_wary))
    }

    pub fn note_if_aloof(&mut self) {
        let is_perched =
            self.species.range > 0.0 && (self.body().z - self.context.scene.player.stance.z).abs() > PERCH;
        self.body().mind.is_aloof =
            self.tactics().keep_aloof && (is_perched || !self.is_within_steps(LONGEST_TRAIL));
    }

    /// Cells at which it sees the player.
    fn sight(&self, is_asleep: bool) -> f32 {
        let fight = &*self.context.fight;
        let usual = if !is_asleep {
            self.tactics().sight.max(self.species.range)
        } else if fight.is_under(Condition::Hush) && !self.kind.is_boss() {
            // A boss must be fought, so it wakes as ever.
            0.0
        } else {
            SIGHT_ASLEEP
        };
        if fight.is_under(Condition::Vigil) { usual + VIGILANCE } else { usual }
    }

    /// A turn of an enemy that does not know of the player.
    pub fn idle(&mut self) {
        let Creature { pose, position, .. } = *self.body();
        let is_asleep = pose == Pose::Asleep;
        let is_giving_chase = |other: &Creature| {
            other.is_besetting() && other.position.distance(position) < self.tactics().call_range
        };
        let is_called = !is_asleep && self.context.scene.creatures.iter().any(is_giving_chase);
        let sees = (is_called || self.can_touch(self.sight(is_asleep))) && !self.has_lost_the_trail();
        if sees || self.is_within_steps(self.context.noise) {
            self.wake();
        } else if !is_asleep {
            self.mutter();
            self.wander();
        }
    }

    pub fn wake(&mut self) {
        alarm::wake(self.context.scene, self.index);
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
