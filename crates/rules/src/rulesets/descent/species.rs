//! Descent's creatures.

use crate::game::bestiary::CreatureKind::{self, Bloat, Cultist, Rat, Skull};
use crate::game::bestiary::{Sleep, Species, WhenStruck};
use crate::game::bosses::Attack::{Charge, Ring, Slam, Volley};
use crate::game::bosses::{Boss, BossStage};
use crate::game::fight::behaviour::{bloat, boss, brute, cultist, mimic, rat, skull};
use crate::game::item::ItemKind;
use crate::game::time::{per_tick, seconds};

pub const ALL: &[Species] = &[SKULL, RAT, CULTIST, BRUTE, MIMIC, BLOAT, KING];

const SKULL: Species =
    Species { sleep: Sleep::Never, hurts_by_touch: true, ..Species::new(Skull, skull::STEPPING, 2) };

pub const RAT: Species = Species {
    when_struck: WhenStruck::Staggers,
    radius: 0.2,
    speed: per_tick(3.6),
    wind_up: seconds(0.45),
    strike: seconds(0.3),
    recovery: seconds(0.6),
    ..Species::new(Rat, rat::BEHAVIOUR, 1)
};

pub const CULTIST: Species = Species {
    when_struck: WhenStruck::Staggers,
    knock_back: 0.6,
    speed: per_tick(1.9),
    range: 8.0,
    wind_up: seconds(0.7),
    recovery: seconds(0.5),
    loot: Some((ItemKind::Ember, 40)),
    ..Species::new(Cultist, cultist::BEHAVIOUR, 3)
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
    ..Species::new(CreatureKind::Brute, brute::BEHAVIOUR, 5)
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
    ..Species::new(CreatureKind::Mimic, mimic::BEHAVIOUR, 5)
};

pub const BLOAT: Species = Species {
    when_struck: WhenStruck::Swells,
    knock_back: 1.2,
    speed: per_tick(1.7),
    damage: 3,
    wind_up: seconds(0.9),
    ..Species::new(Bloat, bloat::BEHAVIOUR, 1)
};

const KING: Species = Species {
    boss: Some(&KING_AS_BOSS),
    sleep: Sleep::AtFirst,
    knock_back: 0.0,
    radius: 0.4,
    speed: per_tick(2.0),
    damage: 3,
    wind_up: seconds(0.8),
    strike: seconds(0.5),
    recovery: seconds(1.0),
    loot: Some((ItemKind::Hoard, 100)),
    ..Species::new(CreatureKind::King, boss::BEHAVIOUR, 75)
};

const KING_AS_BOSS: Boss = Boss {
    stages: &[
        BossStage::new("", &[Slam, Volley], &[]),
        BossStage::new("", &[Ring, Volley, Slam], &[Skull, Skull, Cultist, Cultist]),
        BossStage::new("", &[Charge, Charge, Slam, Ring], &[Rat, Rat, Rat, Bloat, Bloat]),
    ],
    blinks: true,
    speech: None,
    patience: None,
    nearest: None,
    marks_slam: false,
    shakes_ground: false,
    throes: None,
    last_words: "",
};
