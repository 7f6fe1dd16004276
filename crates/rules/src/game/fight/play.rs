//! Everything that a rule of fighting may read or change during a tick.

use super::state::FightState;

use crate::game::scene::Scene;
use crate::world::paths::DistanceField;

/// Cells. Enemies and traps that are further off are left as they are, and cost next to nothing.
pub const ACTIVE_RANGE: f32 = 21.0;

/// How a mode fights, and how hard its enemies are.
#[derive(Clone, Copy)]
pub struct Severity {
    /// The length of a wind-up, as a percentage of the bestiary's.
    pub wind_up_percent: u32,
    /// A blow deals 1 more for each multiple of this in the depth.
    pub levels_per_damage: u32,
    /// Whether the fight is by Abyss's rules, and not by Descent's. Each enemy is given a copy.
    pub is_abyssal: bool,
}

impl Severity {
    pub const fn of_descent(wind_up_percent: u32, levels_per_damage: u32) -> Self {
        Self { wind_up_percent, levels_per_damage, is_abyssal: false }
    }

    pub const fn of_abyss(wind_up_percent: u32, levels_per_damage: u32) -> Self {
        Self { wind_up_percent, levels_per_damage, is_abyssal: true }
    }
}

pub struct Play<'a> {
    pub scene: &'a mut Scene,
    pub fight: &'a mut FightState,
    pub severity: Severity,
    pub to_player: &'a DistanceField,
    /// The same, for what flies.
    pub by_air: &'a DistanceField,
    /// How many steps away this tick's loudest sound wakes an enemy.
    pub noise: u32,
}

impl Play<'_> {
    pub fn make_noise(&mut self, steps: u32) {
        self.noise = self.noise.max(steps);
    }
}
