//! Every kind of creature, as a table. docs/architecture.md says how to add one.

mod abyss;
mod descent;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::item::ItemKind;
use super::player::WADING_PACE;
use super::time::seconds;
use crate::archive::Saved;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Saved, IntoStaticStr, VariantArray)]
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
}

/// What a blow does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenStruck {
    /// It is hurt, and loses the attack it was making.
    Staggers,
    /// It is hurt, and carries on.
    Endures,
    /// Blades and embers glance off, except while it is open.
    Deflects,
    /// Whatever is not a heavy blow glances off its front, except while it is open.
    Blocks,
    /// An ember kills it. Anything else starts its wind-up.
    Swells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sleep {
    Never,
    /// Where the level says so.
    Sometimes,
    /// It is always found asleep.
    AtFirst,
}

#[derive(Clone, Copy)]
pub struct Species {
    /// What stands for it in a drawn level.
    pub letter: char,
    /// What stands for it on the minimap, from afar and in the classic look.
    pub symbol: char,
    pub health: u32,
    pub when_struck: WhenStruck,
    pub sleep: Sleep,
    /// What it passes for while it sleeps.
    pub disguise: Option<ItemKind>,
    /// Cells that a blow moves it.
    pub knock_back: f32,
    pub radius: f32,
    /// Cells that it keeps above the floor. Anything that does crosses ledges and gaps.
    pub hover: f32,
    /// The most cells above the floor that it hangs while it sleeps.
    pub hangs: f32,
    /// Cells a tick, and the share of that which it makes in water.
    pub speed: f32,
    pub wading: f32,
    /// Cells from which it shoots, if it does.
    pub range: f32,
    pub damage: u32,
    /// Whether its damage is the same at any depth, and lands however lately the player was hurt.
    pub hurts_by_touch: bool,
    /// The ticks for which it shows an attack, makes it, and is open after it.
    pub wind_up: u32,
    pub strike: u32,
    pub recovery: u32,
    /// What it may drop, with the chance as a percentage.
    pub loot: Option<(ItemKind, u32)>,
}

/// A row with the usual values.
const fn row(letter: char, symbol: char, health: u32) -> Species {
    Species {
        letter,
        symbol,
        health,
        when_struck: WhenStruck::Endures,
        sleep: Sleep::Sometimes,
        disguise: None,
        knock_back: 0.4,
        radius: 0.3,
        hover: 0.0,
        hangs: 0.0,
        speed: 0.0,
        wading: WADING_PACE,
        range: 0.0,
        damage: 1,
        hurts_by_touch: false,
        wind_up: 0,
        strike: seconds(0.2),
        recovery: 0,
        loot: None,
    }
}

impl CreatureKind {
    pub const fn species(self) -> &'static Species {
        match self {
            Self::Skull => &descent::SKULL,
            Self::Rat => &descent::RAT,
            Self::Cultist => &descent::CULTIST,
            Self::Brute => &descent::BRUTE,
            Self::Mimic => &descent::MIMIC,
            Self::Bloat => &descent::BLOAT,
            Self::King => &descent::KING,
            Self::Monster => &descent::MONSTER,
            Self::Drowned => &abyss::DROWNED,
            Self::Archer => &abyss::ARCHER,
            Self::Hound => &abyss::HOUND,
            Self::Bat => &abyss::BAT,
            Self::Sapper => &abyss::SAPPER,
            Self::Spider => &abyss::SPIDER,
            Self::Knight => &abyss::KNIGHT,
            Self::Bishop => &abyss::BISHOP,
            Self::Wraith => &abyss::WRAITH,
            Self::Warden => &abyss::WARDEN,
            Self::Abbess => &abyss::ABBESS,
        }
    }

    /// Abyss has rows of its own for some of Descent's kinds.
    pub const fn species_in_abyss(self) -> &'static Species {
        match self {
            Self::Skull => &abyss::SKULL,
            Self::Rat => &abyss::RAT,
            Self::Brute => &abyss::BRUTE,
            Self::Bloat => &abyss::BLOAT,
            Self::King => &abyss::KING,
            _ => self.species(),
        }
    }

    /// It also names its art.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
