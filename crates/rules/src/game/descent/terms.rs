//! What a run is played on: its difficulty, and whether it is the daily run.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};

use crate::archive::Saved;
use crate::game::fight::Severity;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Saved)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[rustfmt::skip]
pub struct Terms {
    #[n(0)] pub difficulty: Difficulty,
    /// One life, and no skipping of levels.
    #[n(1)] pub daily: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Saved, Enum, strum::IntoStaticStr)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    #[n(0)] Easy,
    #[default]
    #[n(1)] Normal,
    #[n(2)] Hard,
}

/// What a difficulty changes. None of it touches the skull, or the shape of a level.
pub struct Tuning {
    /// How many more enemies each level has than the last, down to the king.
    pub enemies_per_level: u32,
    /// One room in this many holds health.
    pub rooms_per_health: usize,
    pub severity: Severity,
}

static TUNINGS: EnumMap<Difficulty, Tuning> = EnumMap::from_array([
    Tuning { enemies_per_level: 3, rooms_per_health: 2, severity: Severity::of_descent(140, 11) },
    Tuning { enemies_per_level: 4, rooms_per_health: 4, severity: Severity::of_descent(100, 4) },
    Tuning { enemies_per_level: 5, rooms_per_health: 6, severity: Severity::of_descent(90, 3) },
]);

impl Terms {
    pub fn tuning(self) -> &'static Tuning {
        &TUNINGS[self.difficulty]
    }
}
