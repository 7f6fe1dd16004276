//! What the monster's nearness does to the player: the heart races and the lantern sinks.

use crate::game::event::EventKind;
use crate::game::scene::Scene;
use crate::game::time::seconds;

/// Steps through the maze. Further off, the monster is not felt.
const FELT_WITHIN: f32 = 11.0;
/// The share of the gap to the true nearness that is closed each tick.
const EASING: f32 = 0.04;
const LEVELS: f32 = 5.0;
const DIMMEST_LANTERN: f32 = 0.3;
/// Ticks between heartbeats.
const SLOWEST_BEAT: f32 = seconds(1.2) as f32;
const FASTEST_BEAT: f32 = seconds(0.36) as f32;

#[derive(Clone, Default)]
pub struct Dread {
    /// From 0 to 1.
    nearness: f32,
    beat_at: u32,
}

impl Dread {
    pub fn feel(&mut self, scene: &mut Scene, steps: Option<u32>) {
        let nearness = steps.map_or(0.0, |steps| (1.0 - steps as f32 / FELT_WITHIN).max(0.0));
        self.nearness += (nearness - self.nearness) * EASING;
        scene.lantern = 1.0 - self.nearness * (1.0 - DIMMEST_LANTERN);

        let pause = SLOWEST_BEAT + (FASTEST_BEAT - SLOWEST_BEAT) * self.nearness;
        if self.level() > 0 && scene.tick >= self.beat_at + pause as u32 {
            self.beat_at = scene.tick;
            scene.tell(EventKind::Heartbeat);
        }
    }

    pub fn level(&self) -> u32 {
        (self.nearness * (LEVELS + 1.0) + 0.5).min(LEVELS) as u32
    }
}
