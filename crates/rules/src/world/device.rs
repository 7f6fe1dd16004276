//! The working parts of a level: what the player can use, and what that sets off.

use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::grid::Cell;
use super::terrain::{Ground, Height};

/// A number that ties a device to what it works. From 1 to [`LAST_OWN_SIGNAL`] are a level's own.
pub type Signal = u8;

pub const NO_SIGNAL: Signal = 0;
pub const LAST_OWN_SIGNAL: Signal = 99;
/// Given when the level's task is done.
pub const TASK_DONE: Signal = 100;

/// Given as a boss begins `stage`, counted from 1.
pub const fn stage_signal(stage: u8) -> Signal {
    TASK_DONE + stage
}

/// Its name also names its art.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DeviceKind {
    Lever,
    Beacon,
    Idol,
    /// It begins the holding of a room.
    Altar,
    /// It bears a free relic or spell.
    Pedestal,
    /// It bears a free weapon.
    Rack,
    /// It bears a ware with a price.
    Stall,
    Shrine,
    Pedlar,
    Campfire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    pub kind: DeviceKind,
    pub cell: Cell,
    /// What it gives when it is used. Pedestals and racks that share one are one choice.
    pub signal: Signal,
    pub used: bool,
}

/// What becomes of a cell on a signal. A gate there opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub cell: Cell,
    pub signal: Signal,
    pub floor: Height,
    pub ground: Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum PostKind {
    /// One enemy of the region.
    Foe,
    /// One that shoots, and that may be out of reach on foot.
    Perch,
    /// The middle of a fight.
    Group,
    Loot,
    /// A way into a drawn room.
    Entrance,
}

/// A place that is left for the game to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Post {
    pub kind: PostKind,
    pub cell: Cell,
    /// What its enemies wait for.
    pub signal: Signal,
}
