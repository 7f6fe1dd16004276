//! The working parts of a level: what the player can use, and what that sets off.

use minicbor::{Decode, Encode};
use serde::Serialize;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::grid::Cell;
use super::script::PartId;
use super::terrain::{Ground, Height};
use crate::codec::plain;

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

/// They end the level, once they are given.
pub const WIN: Signal = 105;
pub const LOSE: Signal = 106;
/// It holds between two waves, while a prize is on offer.
pub const PRIZE: Signal = 107;

/// A bit for each signal.
pub type SignalSet = u128;

pub const OWN_SIGNALS: SignalSet = (1 << (LAST_OWN_SIGNAL + 1)) - 2;

/// Empty for [`NO_SIGNAL`].
pub fn set_of(signal: Signal) -> SignalSet {
    1_u128.checked_shl(signal.into()).unwrap_or(0) & !1
}

pub fn signals_in(mut set: SignalSet) -> impl Iterator<Item = Signal> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as Signal)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// It is never given. It marks the shifts that a level's script starts itself.
pub const SCRIPTED: Signal = 109;

// No text can name the rest. Generated levels use them.
/// Given when the player comes into the room that ends the level.
pub const REFUGE: Signal = 110;
/// Given when they come to the place of the level's incident, and when that has played out.
pub const INCIDENT: Signal = 111;
pub const INCIDENT_OVER: Signal = 112;
/// It calls the waves of a siege.
pub const WAVES: Signal = 113;
/// It lets the monster out.
pub const PURSUIT: Signal = 114;
/// From here on, each marks one of the gifts that a level opens with.
pub const FIRST_GIFT: Signal = 115;

/// Its name also names its art.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantArray, Encode, Decode)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum DeviceKind {
    #[n(0)] Lever,
    #[n(1)] Beacon,
    #[n(2)] Idol,
    /// It begins the holding of a room.
    #[n(3)] Altar,
    /// It bears a free relic or spell.
    #[n(4)] Pedestal,
    /// It bears a free weapon.
    #[n(5)] Rack,
    /// It bears a ware with a price.
    #[n(6)] Stall,
    #[n(7)] Shrine,
    #[n(8)] Pedlar,
    #[n(9)] Campfire,
    /// A lever that switches back.
    #[n(10)] Switch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Device {
    #[n(0)] pub kind: DeviceKind,
    #[n(1)] #[cbor(with = "plain")] pub cell: Cell,
    /// What it gives when it is used. Pedestals and racks that share one are one choice.
    #[n(2)] pub signal: Signal,
    #[n(3)] pub used: bool,
    #[n(4)] pub part: Option<PartId>,
}

/// What becomes of a cell on a signal. A gate there opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Shift {
    #[n(0)] #[cbor(with = "plain")] pub cell: Cell,
    #[n(1)] pub signal: Signal,
    #[n(2)] pub floor: Height,
    #[n(3)] pub ground: Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, Encode, Decode)]
#[cbor(index_only)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum PostKind {
    /// One enemy of the region.
    #[n(0)] Foe,
    /// One that shoots, and that may be out of reach on foot.
    #[n(1)] Perch,
    /// The middle of a fight.
    #[n(2)] Group,
    #[n(3)] Loot,
    /// A way into a drawn room.
    #[n(4)] Entrance,
    /// A place for what the player finds on arriving.
    #[strum(disabled)]
    #[n(5)] Gift,
}

/// A place that is left for the game to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Post {
    #[n(0)] pub kind: PostKind,
    #[n(1)] #[cbor(with = "plain")] pub cell: Cell,
    /// What its enemies wait for.
    #[n(2)] pub signal: Signal,
}
