//! The creatures. Health is in quick blows of a sword, and damage is in hearts.

use super::bosses;
use crate::game::bestiary::WhenStruck::{Blocks, Deflects, Staggers};
use crate::game::bestiary::{CreatureKind, Sleep, Species};
use crate::game::bosses::Boss;
use crate::game::fight::behaviour::{
    self, archer, bat, bishop, drowned, hound, knight, sapper, skull, spider, wraith,
};
use crate::game::item::ItemKind::{Ember, Hoard, Treasure};
use crate::game::time::{per_tick, seconds};
use crate::rulesets::descent::species as descent;
pub use descent::{CULTIST, MIMIC};

pub const ALL: &[Species] = &[
    SKULL, RAT, CULTIST, BRUTE, MIMIC, BLOAT, KING, DROWNED, ARCHER, HOUND, BAT, SAPPER, SPIDER, KNIGHT,
    BISHOP, WRAITH, WARDEN, ABBESS,
];

/// A row by its speed in cells a second, and the seconds of its wind-up, strike and recovery.
pub const fn paced(speed: f32, [wind_up, strike, recovery]: [f32; 3], base: Species) -> Species {
    let (wind_up, strike, recovery) = (seconds(wind_up), seconds(strike), seconds(recovery));
    Species { speed: per_tick(speed), wind_up, strike, recovery, ..base }
}

pub const SKULL: Species = Species {
    when_struck: Staggers,
    sleep: Sleep::Rarely,
    ..paced(1.9, [0.65, 0.25, 0.9], Species::new(CreatureKind::Skull, skull::SNAPPING, 2))
};

pub const RAT: Species = paced(3.6, [0.55, 0.3, 0.8], descent::RAT);

pub const BLOAT: Species = Species { damage: 3, ..paced(1.7, [1.0, 0.2, 0.0], descent::BLOAT) };

pub const BRUTE: Species = Species { damage: 3, health: 6, loot: Some((Treasure, 50)), ..descent::BRUTE };

pub const DROWNED: Species = Species {
    knock_back: 0.25,
    wading: 2.2,
    ..paced(1.2, [0.8, 0.3, 1.1], Species::new(CreatureKind::Drowned, drowned::BEHAVIOUR, 3))
};

pub const ARCHER: Species = Species {
    when_struck: Staggers,
    range: 11.0,
    ..paced(1.8, [0.9, 0.2, 0.6], Species::new(CreatureKind::Archer, archer::BEHAVIOUR, 2))
};

pub const HOUND: Species = Species {
    when_struck: Staggers,
    radius: 0.25,
    damage: 2,
    ..paced(4.2, [0.45, 0.35, 0.7], Species::new(CreatureKind::Hound, hound::BEHAVIOUR, 2))
};

pub const BAT: Species = Species {
    when_struck: Staggers,
    radius: 0.25,
    hover: 0.8,
    hangs: 9.0,
    ..paced(3.8, [0.6, 0.5, 0.9], Species::new(CreatureKind::Bat, bat::BEHAVIOUR, 1))
};

pub const SAPPER: Species = Species {
    when_struck: Staggers,
    range: 8.0,
    damage: 3,
    loot: Some((Ember, 30)),
    ..paced(2.2, [0.6, 0.2, 0.7], Species::new(CreatureKind::Sapper, sapper::BEHAVIOUR, 2))
};

pub const SPIDER: Species = Species {
    damage: 2,
    hangs: 1.4,
    ..paced(2.8, [0.45, 0.65, 1.1], Species::new(CreatureKind::Spider, spider::BEHAVIOUR, 3))
};

pub const KNIGHT: Species = Species {
    when_struck: Blocks,
    knock_back: 0.2,
    radius: 0.35,
    damage: 3,
    loot: Some((Treasure, 30)),
    ..paced(1.7, [0.75, 0.3, 0.25], Species::new(CreatureKind::Knight, knight::BEHAVIOUR, 5))
};

pub const BISHOP: Species = Species {
    when_struck: Staggers,
    range: 9.0,
    loot: Some((Ember, 40)),
    ..paced(1.8, [0.9, 0.2, 0.5], Species::new(CreatureKind::Bishop, bishop::BEHAVIOUR, 3))
};

pub const WRAITH: Species = Species {
    hover: 0.1,
    damage: 2,
    ..paced(1.6, [0.7, 0.25, 1.0], Species::new(CreatureKind::Wraith, wraith::BEHAVIOUR, 4))
};

pub const fn boss(kind: CreatureKind, stages: &'static Boss, health: u32) -> Species {
    let loot = Some((Hoard, 100));
    Species {
        boss: Some(stages),
        sleep: Sleep::AtFirst,
        knock_back: 0.0,
        radius: 0.4,
        damage: 2,
        loot,
        ..Species::new(kind, behaviour::boss::BEHAVIOUR, health)
    }
}

pub const WARDEN: Species = Species {
    when_struck: Deflects,
    damage: 3,
    ..paced(2.5, [0.8, 0.25, 1.4], boss(CreatureKind::Warden, &bosses::WARDEN, 62))
};

pub const ABBESS: Species = Species {
    hover: 0.1,
    damage: 1,
    ..paced(1.8, [0.8, 0.25, 1.1], boss(CreatureKind::Abbess, &bosses::ABBESS, 42))
};

pub const KING: Species =
    Species { size: 1.5, ..paced(2.6, [0.85, 0.25, 0.8], boss(CreatureKind::King, &bosses::KING, 140)) };
