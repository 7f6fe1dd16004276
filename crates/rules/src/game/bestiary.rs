//! Every kind of creature, as a table. docs/architecture.md says how to add one.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::item::ItemKind;
use super::time::{per_tick, seconds};
use crate::archive::Saved;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Saved, IntoStaticStr, VariantArray)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    /// Cells a tick.
    pub speed: f32,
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
        speed: 0.0,
        damage: 1,
        hurts_by_touch: false,
        wind_up: 0,
        strike: seconds(0.2),
        recovery: 0,
        loot: None,
    }
}

const SKULL: Species = Species { sleep: Sleep::Never, hurts_by_touch: true, ..row('s', '☠', 2) };

const RAT: Species = Species {
    when_struck: WhenStruck::Staggers,
    radius: 0.2,
    speed: per_tick(3.6),
    wind_up: seconds(0.45),
    strike: seconds(0.3),
    recovery: seconds(0.6),
    ..row('r', 'r', 1)
};

const CULTIST: Species = Species {
    when_struck: WhenStruck::Staggers,
    knock_back: 0.6,
    speed: per_tick(1.9),
    wind_up: seconds(0.7),
    recovery: seconds(0.5),
    loot: Some((ItemKind::Ember, 40)),
    ..row('c', '†', 3)
};

const BRUTE: Species = Species {
    when_struck: WhenStruck::Deflects,
    knock_back: 0.15,
    radius: 0.38,
    speed: per_tick(1.9),
    damage: 3,
    wind_up: seconds(0.7),
    recovery: seconds(1.4),
    loot: Some((ItemKind::Treasure, 100)),
    ..row('B', 'B', 5)
};

const MIMIC: Species = Species {
    sleep: Sleep::AtFirst,
    disguise: Some(ItemKind::Hoard),
    knock_back: 0.25,
    speed: per_tick(2.6),
    damage: 2,
    wind_up: seconds(0.55),
    strike: seconds(0.3),
    recovery: seconds(0.8),
    loot: Some((ItemKind::Hoard, 100)),
    ..row('m', 'm', 5)
};

const BLOAT: Species = Species {
    when_struck: WhenStruck::Swells,
    knock_back: 1.2,
    speed: per_tick(1.7),
    damage: 3,
    wind_up: seconds(0.9),
    ..row('b', '●', 1)
};

const KING: Species = Species {
    sleep: Sleep::AtFirst,
    knock_back: 0.0,
    radius: 0.4,
    speed: per_tick(2.0),
    damage: 3,
    wind_up: seconds(0.8),
    strike: seconds(0.5),
    recovery: seconds(1.0),
    loot: Some((ItemKind::Hoard, 100)),
    ..row('K', 'K', 75)
};

const MONSTER: Species = Species { sleep: Sleep::Never, ..row('M', 'M', 1) };

const DROWNED: Species = Species { speed: per_tick(2.0), wind_up: seconds(0.6), ..row('d', 'd', 3) };

const ARCHER: Species = Species { speed: per_tick(2.0), wind_up: seconds(0.6), ..row('a', '}', 2) };

const HOUND: Species = Species { speed: per_tick(2.0), wind_up: seconds(0.6), ..row('D', 'h', 2) };

const BAT: Species = Species { speed: per_tick(2.0), wind_up: seconds(0.6), hover: 0.5, ..row('v', 'v', 1) };

const SAPPER: Species = Species { speed: per_tick(2.0), wind_up: seconds(0.6), ..row('p', 'p', 2) };

const SPIDER: Species = Species { speed: per_tick(2.0), wind_up: seconds(0.6), ..row('x', 'x', 3) };

const KNIGHT: Species = Species { speed: per_tick(2.0), wind_up: seconds(0.6), ..row('N', 'N', 4) };

const BISHOP: Species = Species { speed: per_tick(2.0), wind_up: seconds(0.6), ..row('i', '‡', 3) };

const WRAITH: Species =
    Species { speed: per_tick(2.0), wind_up: seconds(0.6), hover: 0.5, ..row('w', 'w', 3) };

const WARDEN: Species = Species { speed: per_tick(2.0), wind_up: seconds(0.6), ..row('W', 'W', 40) };

const ABBESS: Species =
    Species { speed: per_tick(2.0), wind_up: seconds(0.6), hover: 0.5, ..row('A', 'A', 50) };

impl CreatureKind {
    pub const fn species(self) -> &'static Species {
        match self {
            Self::Skull => &SKULL,
            Self::Rat => &RAT,
            Self::Cultist => &CULTIST,
            Self::Brute => &BRUTE,
            Self::Mimic => &MIMIC,
            Self::Bloat => &BLOAT,
            Self::King => &KING,
            Self::Monster => &MONSTER,
            Self::Drowned => &DROWNED,
            Self::Archer => &ARCHER,
            Self::Hound => &HOUND,
            Self::Bat => &BAT,
            Self::Sapper => &SAPPER,
            Self::Spider => &SPIDER,
            Self::Knight => &KNIGHT,
            Self::Bishop => &BISHOP,
            Self::Wraith => &WRAITH,
            Self::Warden => &WARDEN,
            Self::Abbess => &ABBESS,
        }
    }

    /// It also names its art.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
