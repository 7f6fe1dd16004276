//! The creatures. Of those that the first level can hold, none takes more than two hearts.

use super::bosses;
use crate::game::bestiary::WhenStruck::Staggers;
use crate::game::bestiary::{CreatureKind, Sleep, Species};
use crate::game::fight::Behaviour;
use crate::game::fight::behaviour::{blot, monster, scribe, thief};
use crate::game::item::ItemKind::{Ember, Hoard};
use crate::rulesets::abyss_1::species::{
    self as before, ARCHER, BAT, BISHOP, BRUTE, CULTIST, KNIGHT, MIMIC, RAT, SAPPER, SPIDER, WRAITH, boss,
    paced,
};

pub const ALL: &[Species] = &[
    SKULL, RAT, CULTIST, BRUTE, MIMIC, BLOAT, KING, DROWNED, ARCHER, HOUND, BAT, SAPPER, SPIDER, KNIGHT,
    BISHOP, WRAITH, WARDEN, ABBESS, BLOT, SCRIBE, CENSOR, THIEF, PRISONER, MONSTER,
];

const SKULL: Species = Species { health: 3, ..paced(2.3, [0.55, 0.3, 0.8], before::SKULL) };
const DROWNED: Species = paced(1.5, [0.7, 0.3, 1.1], before::DROWNED);
const HOUND: Species = Species { damage: 1, health: 3, ..before::HOUND };
const BLOAT: Species = Species { damage: 2, ..before::BLOAT };

const BLOT: Species = Species {
    when_struck: Staggers,
    wading: 1.5,
    ..paced(2.3, [0.6, 0.35, 0.9], Species::new(CreatureKind::Blot, blot::BEHAVIOUR, 3))
};

const SCRIBE: Species = Species {
    when_struck: Staggers,
    range: 9.0,
    loot: Some((Ember, 40)),
    ..paced(1.7, [1.0, 0.25, 0.6], Species::new(CreatureKind::Scribe, scribe::BEHAVIOUR, 3))
};

const THIEF: Species = Species {
    sleep: Sleep::Never,
    loot: Some((Hoard, 100)),
    ..paced(4.4, [0.4, 0.25, 1.0], Species::new(CreatureKind::Thief, thief::BEHAVIOUR, 4))
};

/// He is always a friend, so he needs no behaviour of his own.
const PRISONER: Species = Species {
    damage: 2,
    ..paced(3.4, [0.45, 0.25, 0.7], Species::new(CreatureKind::Prisoner, Behaviour::new(|_| {}), 8))
};

const MONSTER: Species = Species {
    is_deathless: true,
    sleep: Sleep::Never,
    knock_back: 0.3,
    ..paced(2.4, [0.75, 0.25, 1.6], Species::new(CreatureKind::Monster, monster::BEHAVIOUR, 9))
};

// A guardian is met at depth 4 or at depth 8.
const WARDEN: Species =
    Species { health: 45, health_per_depth: 12, ..paced(3.1, [0.66, 0.25, 1.1], before::WARDEN) };
const ABBESS: Species = Species { health: 28, health_per_depth: 6, ..before::ABBESS };
const CENSOR: Species = Species {
    health_per_depth: 12,
    ..paced(2.2, [0.8, 0.25, 1.2], boss(CreatureKind::Censor, &bosses::CENSOR, 54))
};
const KING: Species = Species { health: 190, ..before::KING };
