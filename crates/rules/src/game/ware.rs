//! What lies on a pedestal, a rack, a stall or a shrine.

use serde::Serialize;

use super::fight::relic::{Relic, RelicText};
use super::spells::Spell;
use super::weapons::WeaponKind;
use crate::archive::Saved;
use crate::world::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Saved)]
#[rustfmt::skip]
pub enum Goods {
    #[n(0)] Relic(Relic),
    #[n(1)] Weapon(WeaponKind),
    #[n(2)] Spell(Spell),
    /// All health is restored.
    #[n(3)] Healing,
    /// Full health is raised.
    #[n(4)] Vigour,
    /// All embers are restored.
    #[n(5)] Embers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Saved)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Coin {
    #[n(0)] Treasure,
    /// Taken from full health, for good.
    #[n(1)] Hearts,
    #[n(2)] Embers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Saved)]
#[rustfmt::skip]
pub struct Ware {
    #[n(0)] pub cell: Cell,
    #[n(1)] pub goods: Goods,
    #[n(2)] pub price: u32,
    #[n(3)] pub coin: Coin,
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
