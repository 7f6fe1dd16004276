//! The heights of a cell, and what is underfoot there.

use enum_map::Enum;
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

impl std::ops::Add for Height {
    type Output = Self;

    fn add(self, more: Self) -> Self {
        Self(self.0.saturating_add(more.0))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Enum, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Ground {
    #[default]
    Firm,
    Carpet,
    /// Firm, with the void beneath it.
    Floating,
    /// Planks, with whatever lies beside them running on underneath.
    Bridge,
    Water,
    Lava,
    /// No floor at all.
    Void,
    Oil,
    Growth,
    Rails,
    /// Oil or growth, while it burns.
    Fire,
    /// Oil or growth, when it has burnt.
    Ash,
}

impl Ground {
    /// Whether it kills an enemy that does not fly.
    pub fn is_deadly(self) -> bool {
        matches!(self, Self::Lava | Self::Void)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrain {
    pub ground: Ground,
    pub floor: Height,
    /// Absent under the sky.
    pub ceiling: Option<Height>,
    /// The top of a wall, or of the masonry over a ceiling, where that is seen from outside.
    pub roof: Option<Height>,
}

/// In cells, where no roof is given.
const WALL_UNDER_SKY: f32 = 2.5;

impl Terrain {
    /// In cells. A doorway is higher than it is wide.
    pub const DOOR_HEIGHT: f32 = 1.5;

    /// Level ground under a ceiling.
    pub const fn indoors(ceiling: Height) -> Self {
        Self { ground: Ground::Firm, floor: Height(0), ceiling: Some(ceiling), roof: None }
    }

    /// The height of the roof in cells, unless there is rock above for ever.
    #[inline]
    pub fn top(self) -> Option<f32> {
        self.roof.map(Height::cells).or(self.ceiling.is_none().then(|| self.floor.cells() + WALL_UNDER_SKY))
    }
}

impl Default for Terrain {
    fn default() -> Self {
        Self::indoors(Height::of(Self::DOOR_HEIGHT))
    }
}
