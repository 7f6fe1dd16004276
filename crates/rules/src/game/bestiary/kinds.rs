//! The kinds of creature.

use minicbor::{Decode, Encode};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::facts::{self, Facts};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Encode, Decode, IntoStaticStr, VariantArray)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum CreatureKind {
    #[n(0)] Skull,
    #[n(1)] Rat,
    #[n(2)] Cultist,
    #[n(3)] Brute,
    #[n(4)] Mimic,
    #[n(5)] Bloat,
    #[n(6)] King,
    /// Hunt's.
    #[n(7)] Monster,
    #[n(8)] Drowned,
    #[n(9)] Archer,
    #[n(10)] Hound,
    #[n(11)] Bat,
    #[n(12)] Sapper,
    #[n(13)] Spider,
    #[n(14)] Knight,
    #[n(15)] Bishop,
    #[n(16)] Wraith,
    #[n(17)] Warden,
    #[n(18)] Abbess,
    #[n(19)] Blot,
    #[n(20)] Scribe,
    #[n(21)] Censor,
    #[n(22)] Thief,
    #[n(23)] Prisoner,
}

impl CreatureKind {
    /// It also names its art.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_boss(self) -> bool {
        self.facts().title.is_some()
    }

    pub const fn facts(self) -> Facts {
        match self {
            Self::Skull => facts::SKULL,
            Self::Rat => facts::RAT,
            Self::Cultist => facts::CULTIST,
            Self::Brute => facts::BRUTE,
            Self::Mimic => facts::MIMIC,
            Self::Bloat => facts::BLOAT,
            Self::King => facts::KING,
            Self::Monster => facts::MONSTER,
            Self::Drowned => facts::DROWNED,
            Self::Archer => facts::ARCHER,
            Self::Hound => facts::HOUND,
            Self::Bat => facts::BAT,
            Self::Sapper => facts::SAPPER,
            Self::Spider => facts::SPIDER,
            Self::Knight => facts::KNIGHT,
            Self::Bishop => facts::BISHOP,
            Self::Wraith => facts::WRAITH,
            Self::Warden => facts::WARDEN,
            Self::Abbess => facts::ABBESS,
            Self::Blot => facts::BLOT,
            Self::Scribe => facts::SCRIBE,
            Self::Censor => facts::CENSOR,
            Self::Thief => facts::THIEF,
            Self::Prisoner => facts::PRISONER,
        }
    }
}
