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
    /// Added to the damage of a blow, which stays at least 1.
    pub extra_damage: i32,
}

const TUNINGS: [Tuning; 3] = [
    Tuning { enemies_per_level: 3, rooms_per_health: 1, wind_up_percent: 140, extra_damage: -1 },
    Tuning { enemies_per_level: 4, rooms_per_health: 2, wind_up_percent: 100, extra_damage: 0 },
    Tuning { enemies_per_level: 5, rooms_per_health: 3, wind_up_percent: 90, extra_damage: 1 },
];

impl Terms {
    pub fn tuning(self) -> &'static Tuning {
        &TUNINGS[self.difficulty as usize]
    }
}
