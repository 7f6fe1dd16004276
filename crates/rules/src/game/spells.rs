//! The spells, which share the embers. `fight/arms/casting.rs` says what each does.

use enumset::EnumSetType;
use minicbor::{Decode, Encode};
use serde::Serialize;
use strum::VariantArray;

use super::description::Description;

#[derive(Debug, Default, EnumSetType, Serialize, Encode, Decode, VariantArray)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Spell {
    #[default]
    #[n(0)] Ember,
    #[n(1)] Frost,
    #[n(2)] Gust,
}

impl Spell {
    pub fn text(self) -> Description {
        let (name, effect) = match self {
            Self::Ember => ("Ember", "A spell that sets fire to enemies, oil and growth."),
            Self::Frost => ("Frost", "A spell that freezes enemies, and more of them in water."),
            Self::Gust => ("Gust", "A spell that throws enemies and turns bolts."),
        };
        Description { name, effect }
    }

    pub const fn colour(self) -> u32 {
        match self {
            Self::Ember => 0xffc040,
            Self::Frost => 0x90e8ff,
            Self::Gust => 0xb0ffc8,
        }
    }
}
