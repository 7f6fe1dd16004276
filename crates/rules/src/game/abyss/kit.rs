//! The starting kits. The deeds in `chronicle.rs` open some, and `milestones.rs` the rest.

use enumset::EnumSetType;
use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};

use crate::game::description::Description;
use crate::game::ware::Goods;

#[derive(Debug, Default, EnumSetType, Serialize, Deserialize, Encode, Decode, strum::IntoStaticStr)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum Kit {
    #[default]
    #[n(0)] Wanderer,
    #[n(1)] Duellist,
    #[n(2)] Cutthroat,
    #[n(3)] Witch,
    #[n(4)] Breaker,
    #[n(5)] Poacher,
    #[n(6)] Houndsman,
    #[n(7)] Gaoler,
    #[n(8)] Scrivener,
}

/// A rule set's row for a kit.
#[derive(Clone, Copy, Debug)]
pub struct Outfit {
    pub kit: Kit,
    pub health: u32,
    /// What it has beyond the sword and the ember. Of its spells, the last is in hand.
    pub gifts: &'static [Goods],
}

impl Kit {
    /// Its name, and how it plays.
    pub fn text(self) -> Description {
        let (name, effect) = match self {
            Self::Wanderer => ("Wanderer", "A sword, an ember, and no debts."),
            Self::Duellist => ("Duellist", "Let them strike first."),
            Self::Cutthroat => ("Cutthroat", "Be behind it before it lands."),
            Self::Witch => ("Witch", "Every spell, and blood when embers fail."),
            Self::Breaker => ("Breaker", "The walls and the drops do the killing."),
            Self::Poacher => ("Poacher", "Take the high ground, and keep it."),
            Self::Houndsman => ("Houndsman", "Nobody should go down there alone."),
            Self::Gaoler => ("Gaoler", "Drag them to you, and finish them."),
            Self::Scrivener => ("Scrivener", "Each death writes the next."),
        };
        Description { name, effect }
    }

    /// What opens it, unless it is open from the start or is a milestone.
    pub fn deed(self) -> Option<&'static str> {
        match self {
            Self::Wanderer | Self::Houndsman | Self::Gaoler | Self::Scrivener => None,
            Self::Duellist => Some("Turn five blows with your guard, with no wound between."),
            Self::Cutthroat => Some("Leave a level below the first without a wound."),
            Self::Witch => Some("Have three enemies on fire at once."),
            Self::Breaker => Some("Slay the Warden."),
            Self::Poacher => Some("Open secret doors on three levels of one run."),
        }
    }
}
