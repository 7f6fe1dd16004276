//! Everything that a rule of fighting may read or change during a tick.

use super::state::FightState;
use crate::game::scene::Scene;
use crate::world::paths::DistanceField;

/// Cells. Enemies and traps that are further off are left as they are, and cost next to nothing.
pub const ACTIVE_RANGE: f32 = 21.0;

/// How hard enemies and hazards are on one difficulty.
#[derive(Clone, Copy, Debug)]
pub struct Scaling {
    /// The length of a wind-up, as a percentage of the bestiary's.
    pub wind_up_percent: u32,
    /// What each depth below the first takes from that.
    pub haste_per_depth: u32,
    /// An enemy deals 1 more for each multiple of this in the depth.
    pub levels_per_damage: u32,
    /// The same, for spikes, fire and falls.
    pub levels_per_hazard_damage: u32,
}

pub struct TickContext<'a> {
    pub scene: &'a mut Scene,
    pub fight: &'a mut FightState,
    pub scaling: Scaling,
    pub to_player: &'a DistanceField,
    /// The same, for what flies.
    pub by_air: &'a DistanceField,
    /// How many steps away this tick's loudest sound wakes an enemy.
    pub noise: u32,
}

impl TickContext<'_> {
    pub fn make_noise(&mut self, steps: u32) {
        self.noise = self.noise.max(steps);
    }
}
