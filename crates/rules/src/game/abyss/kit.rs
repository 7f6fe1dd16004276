//! The starting kits, as a table. `chronicle.rs` has the deeds that open them.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};

use crate::archive::Saved;
use crate::game::fight::relic::Relic;
use crate::game::player::FULL_HEALTH;
use crate::game::spells::Spell;
use crate::game::ware::Goods;
use crate::game::weapons::WeaponKind;

#[derive(Debug, Default, EnumSetType, Serialize, Deserialize, Saved, strum::IntoStaticStr)]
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
}

impl Kit {
    pub fn all() -> EnumSet<Self> {
        EnumSet::all()
    }

    /// Its full health, and what it has beyond the sword and the ember. Of its spells, the last is in hand.
    pub fn row(self) -> (u32, &'static [Goods]) {
        use Goods::{Relic as R, Spell as S, Weapon as W};
        match self {
            Self::Wanderer => (FULL_HEALTH, &[]),
            Self::Duellist => (8, &[R(Relic::Glove), R(Relic::Buckler)]),
            Self::Cutthroat => (6, &[W(WeaponKind::Knives), R(Relic::Feather), R(Relic::Spur)]),
            Self::Witch => (
                6,
                &[W(WeaponKind::Pike), S(Spell::Gust), S(Spell::Frost), R(Relic::Tinder), R(Relic::Chalice)],
            ),
            Self::Breaker => (FULL_HEALTH, &[W(WeaponKind::Maul), S(Spell::Gust), R(Relic::Belt)]),
            Self::Poacher => (8, &[W(WeaponKind::Crossbow), S(Spell::Frost), R(Relic::Gargoyle)]),
        }
    }
}
