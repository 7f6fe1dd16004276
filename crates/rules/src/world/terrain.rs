//! The heights of a cell, and what is underfoot there.

use enum_map::Enum;
use minicbor::{Decode, Encode};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::script::FinishId;

/// In hundredths of a cell, upward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Encode, Decode)]
#[cbor(transparent)]
pub struct Height(pub i16);

impl Height {
    pub fn of(cells: f32) -> Self {
        Self((cells * 100.0).round() as i16)
    }

    #[inline]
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Enum, EnumString, IntoStaticStr, VariantArray, Encode, Decode)]
#[cbor(index_only)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum Ground {
    #[default]
    #[n(0)] Firm,
    #[n(1)] Carpet,
    /// Firm, with the void beneath it.
    #[n(2)] Floating,
    /// Planks, with whatever lies beside them running on underneath.
    #[n(3)] Bridge,
    #[n(4)] Water,
    #[n(5)] Lava,
    /// No floor at all.
    #[n(6)] Void,
    #[n(7)] Oil,
    #[n(8)] Growth,
    #[n(9)] Rails,
    /// Oil or growth, while it burns.
    #[n(10)] Fire,
    /// Oil or growth, when it has burnt.
    #[n(11)] Ash,
}

impl Ground {
    /// Whether it kills an enemy that does not fly.
    pub fn is_deadly(self) -> bool {
        matches!(self, Self::Lava | Self::Void)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Terrain {
    #[n(0)] pub ground: Ground,
    #[n(1)] pub floor: Height,
    /// Absent under the sky.
    #[n(2)] pub ceiling: Option<Height>,
    /// The top of a wall, or of the masonry over a ceiling, where that is seen from outside.
    #[n(3)] pub roof: Option<Height>,
    /// Of its wall or its door, or else of its floor.
    #[n(4)] pub finish: Option<FinishId>,
}

/// In cells, where no roof is given.
const WALL_UNDER_SKY: f32 = 2.5;

impl Terrain {
    /// In cells. A doorway is higher than it is wide.
    pub const DOOR_HEIGHT: f32 = 1.5;

    /// Level ground under a ceiling.
    pub const fn indoors(ceiling: Height) -> Self {
        Self { ground: Ground::Firm, floor: Height(0), ceiling: Some(ceiling), roof: None, finish: None }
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
