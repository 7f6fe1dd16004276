//! What a run is played on: its difficulty, and whether it is the daily run.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub difficulty: Difficulty,
    /// One life, and no skipping of levels.
    pub daily: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// What a difficulty changes. None of it touches the skull, or the shape of a level.
pub struct Tuning {
    /// How many more enemies each level has than the last, down to the king.
    pub enemies_per_level: u32,
    /// One room in this many holds health.
    pub rooms_per_health: usize,
    /// The length of a wind-up, as a percentage of the bestiary's.
    pub wind_up_percent: u32,
    /// A blow deals 1 more for each multiple of this in the depth.
    pub levels_per_damage: u32,
}

const TUNINGS: [Tuning; 3] = [
    Tuning { enemies_per_level: 3, rooms_per_health: 2, wind_up_percent: 140, levels_per_damage: 11 },
    Tuning { enemies_per_level: 4, rooms_per_health: 4, wind_up_percent: 100, levels_per_damage: 4 },
    Tuning { enemies_per_level: 5, rooms_per_health: 6, wind_up_percent: 90, levels_per_damage: 3 },
];

impl Terms {
    pub fn tuning(self) -> &'static Tuning {
        &TUNINGS[self.difficulty as usize]
    }
}
