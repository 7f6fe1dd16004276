//! How an enemy comes to know of the player: by sight, or by sound along a walkable way.

use glam::Vec2;

use super::Actor;
use crate::game::bosses::Boss;
use crate::game::condition::Condition;
use crate::game::creature::{Creature, Pose};
use crate::game::event::EventKind;
use crate::game::fight::alarm;
use crate::game::time::seconds;
use crate::world::grid::cell_at;

/// Cells at which an enemy sees the player, awake and asleep.
const SIGHT: f32 = 10.0;
const SIGHT_ASLEEP: f32 = 3.0;
/// Abyss is more open, so its enemies see less far, unless they shoot. They do see a neighbour give chase.
const SIGHT_IN_ABYSS: f32 = 7.5;
const NEIGHBOURHOOD: f32 = 3.5;
/// Cells that a vigil adds to either.
const VIGILANCE: f32 = 3.0;
/// In Abyss one with no way to the player stays wary within these cells of them, and this long after an alarm.
const WARINESS: (f32, u32) = (13.0, seconds(5.0));
/// Cells. One that shoots from this far above or below the player may be out of their reach.
const PERCH: f32 = 0.7;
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
        let (scene, body) = (&*self.play.scene, &self.play.scene.creatures[self.index]);
        let is_wary = || {
            let is_watching = (body.mind.hunting || self.species.range > 0.0) && self.can_touch(WARINESS.0);
            let is_alarmed =
                body.mind.hunting && scene.is_recent(body.hurt_at.max(Some(body.posed_at)), WARINESS.1);
            is_watching || is_alarmed || Boss::of(self.kind).is_some()
        };
        !(self.is_within_steps(LONGEST_TRAIL) || body.is_abyssal && is_wary())
    }

    pub fn note_if_aloof(&mut self) {
        let is_perched =
            self.species.range > 0.0 && (self.body().z - self.play.scene.player.stance.z).abs() > PERCH;
        self.body().mind.is_aloof =
            self.body().is_abyssal && (is_perched || !self.is_within_steps(LONGEST_TRAIL));
    }

    /// Cells at which it sees the player.
    fn sight(&self, is_asleep: bool) -> f32 {
        let fight = &*self.play.fight;
        let usual = match (is_asleep, self.play.severity.is_abyssal) {
            // A boss must be fought, so it wakes as ever.
            (true, _) if fight.is_under(Condition::Hush) && Boss::of(self.kind).is_none() => 0.0,
            (true, _) => SIGHT_ASLEEP,
            (false, true) => SIGHT_IN_ABYSS.max(self.species.range),
            (false, false) => SIGHT,
        };
        if fight.is_under(Condition::Vigil) { usual + VIGILANCE } else { usual }
    }

    /// A turn of an enemy that does not know of the player.
    pub fn idle(&mut self) {
        let Creature { pose, position, is_abyssal, .. } = *self.body();
        let is_asleep = pose == Pose::Asleep;
        let is_giving_chase =
            |other: &Creature| other.is_besetting() && other.position.distance(position) < NEIGHBOURHOOD;
        let is_called = is_abyssal && !is_asleep && self.play.scene.creatures.iter().any(is_giving_chase);
        let sees = (is_called || self.can_touch(self.sight(is_asleep))) && !self.has_lost_the_trail();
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
