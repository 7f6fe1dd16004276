//! The heights of a cell, and what is underfoot there.

use serde::Serialize;
use strum::EnumString;

/// In hundredths of a cell, upward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Height(pub i16);

impl Height {
    pub fn of(cells: f32) -> Self {
        Self((cells * 100.0).round() as i16)
    }

    pub fn cells(self) -> f32 {
        f32::from(self.0) * 0.01
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ground {
    #[default]
    Firm,
    Carpet,
    /// Planks, with whatever lies beside them running on underneath.
    Bridge,
    Water,
    Lava,
    /// No floor at all.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub ground: Ground,
    pub floor: Height,
    /// Absent under the sky.
    pub ceiling: Option<Height>,
    /// The top of a wall, or of the masonry over a ceiling, where that is seen from outside.
    pub roof: Height,
}

impl Terrain {
    /// Level ground under a ceiling.
    pub const fn indoors(ceiling: Height) -> Self {
        Self { ground: Ground::Firm, floor: Height(0), ceiling: Some(ceiling), roof: ceiling }
    }
}

impl Default for Terrain {
    /// Higher than it is wide, so that a doorway is the shape of a door.
    fn default() -> Self {
        Self::indoors(Height::of(1.5))
    }
}
