//! What lies on a pedestal, a rack, a stall or a shrine.

use serde::Serialize;

use super::fight::relic::{Relic, RelicText};
use super::spells::Spell;
use super::weapons::WeaponKind;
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Coin {
    Treasure,
    /// Taken from full health, for good.
    Hearts,
    Embers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ware {
    pub cell: Cell,
    pub goods: Goods,
    pub price: u32,
    pub coin: Coin,
}

impl Goods {
    pub fn text(self) -> RelicText {
        let (name, effect) = match self {
            Self::Relic(relic) => return relic.text(),
            Self::Weapon(kind) => (kind.weapon().name, kind.weapon().effect),
            Self::Spell(spell) => return spell.text(),
            Self::Healing => ("Red Draught", "Heals all your wounds."),
            Self::Vigour => ("Stone Heart", "+2 to your full health."),
            Self::Embers => ("Bundle of Embers", "As many embers as you can carry."),
        };
        RelicText { name, effect }
    }

    /// In treasure, at a stall.
    pub fn price(self) -> u32 {
        match self {
            Self::Relic(relic) => relic.row().price.into(),
            Self::Weapon(_) | Self::Spell(_) | Self::Vigour => 70,
            Self::Healing => 40,
            Self::Embers => 30,
        }
    }

    /// The name of its art, and its colour.
    pub fn look(self) -> (&'static str, u32) {
        match self {
            Self::Relic(relic) => relic.row().family.look(),
            Self::Spell(spell) => ("orb", spell.colour()),
            Self::Weapon(kind) => (kind.into(), 0xc8e8ff),
            Self::Healing | Self::Vigour => ("health", 0xff5070),
            Self::Embers => ("ember", 0x60e0ff),
        }
    }
}
