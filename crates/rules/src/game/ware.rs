//! What lies on a pedestal, a rack, a stall or a shrine.

use minicbor::{Decode, Encode};
use serde::Serialize;

use super::description::Description;
use super::fight::relic::Relic;
use super::spells::Spell;
use super::weapons::WeaponKind;
use crate::codec::{bare_variants, plain};
use crate::world::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goods {
    Relic(Relic),
    Weapon(WeaponKind),
    Spell(Spell),
    /// All health is restored.
    Healing,
    /// Full health is raised.
    Vigour,
    /// All embers are restored.
    Embers,
}

bare_variants! {
    Goods { 3: Healing, 4: Vigour, 5: Embers }
    with fields { 0: Relic, 1: Weapon, 2: Spell }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Encode, Decode)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Coin {
    #[n(0)] Treasure,
    /// Taken from full health, for good.
    #[n(1)] Hearts,
    #[n(2)] Embers,
}

/// Why goods would do nothing for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Surplus {
    Unhurt,
    /// They have the most that they can.
    Full,
    Owned,
    /// It works once in a run, and has.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Ware {
    #[n(0)] #[cbor(with = "plain")] pub cell: Cell,
    #[n(1)] pub goods: Goods,
    #[n(2)] pub price: u32,
    #[n(3)] pub coin: Coin,
}

impl Goods {
    pub fn text(self) -> Description {
        let (name, effect) = match self {
            Self::Relic(relic) => return relic.text(),
            Self::Weapon(kind) => return kind.text(),
            Self::Spell(spell) => return spell.text(),
            Self::Healing => ("Red Draught", "Heals all your wounds."),
            Self::Vigour => ("Stone Heart", "+2 to your full health."),
            Self::Embers => ("Bundle of Embers", "As many embers as you can carry."),
        };
        Description { name, effect }
    }

    /// The name of its art, and its colour.
    pub fn look(self) -> (&'static str, u32) {
        match self {
            Self::Relic(relic) => (relic.into(), relic.row().family.look().1),
            Self::Spell(spell) => ("orb", spell.colour()),
            Self::Weapon(kind) => (kind.into(), 0xc8e8ff),
            Self::Healing | Self::Vigour => ("health", 0xff5070),
            Self::Embers => ("ember", 0x60e0ff),
        }
    }
}
