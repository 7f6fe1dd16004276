//! The rows of Descent's creatures, and of Hunt's. They are released, and never change.

use super::{Sleep, Species, WhenStruck, row};
use crate::game::item::ItemKind;
use crate::game::time::{per_tick, seconds};

pub const SKULL: Species = Species { sleep: Sleep::Never, hurts_by_touch: true, ..row('s', '☠', 2) };

pub const RAT: Species = Species {
    when_struck: WhenStruck::Staggers,
    radius: 0.2,
    speed: per_tick(3.6),
    wind_up: seconds(0.45),
    strike: seconds(0.3),
    recovery: seconds(0.6),
    ..row('r', 'r', 1)
};

pub const CULTIST: Species = Species {
    when_struck: WhenStruck::Staggers,
    knock_back: 0.6,
    speed: per_tick(1.9),
    range: 8.0,
    wind_up: seconds(0.7),
    recovery: seconds(0.5),
    loot: Some((ItemKind::Ember, 40)),
    ..row('c', '†', 3)
};

pub const BRUTE: Species = Species {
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

pub const MIMIC: Species = Species {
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

pub const BLOAT: Species = Species {
    when_struck: WhenStruck::Swells,
    knock_back: 1.2,
    speed: per_tick(1.7),
    damage: 3,
    wind_up: seconds(0.9),
    ..row('b', '●', 1)
};

pub const KING: Species = Species {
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

pub const MONSTER: Species = Species { sleep: Sleep::Never, ..row('M', 'M', 1) };
