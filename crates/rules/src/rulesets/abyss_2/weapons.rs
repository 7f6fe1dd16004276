//! The weapons. Quick blows drive an enemy back, and the slow weapons hit harder, since the crowds are larger.

use crate::game::missile::Flight;
use crate::game::time::seconds;
use crate::game::weapons::{Stroke, Weapon};
use crate::rulesets::abyss_1::weapons::{self as before, ARROW, BOLT, CRESCENT, EMBER, FROST};

pub const ALL: &[Weapon] = &[SWORD, PIKE, MAUL, KNIVES, CROSSBOW];

const SWORD: Weapon = Weapon { quick: Stroke { force: 0.55, ..before::SWORD.quick }, ..before::SWORD };
const PIKE: Weapon = Weapon { quick: Stroke { lasts: seconds(0.52), ..before::PIKE.quick }, ..before::PIKE };
const MAUL: Weapon = Weapon {
    quick: Stroke { damage: 12, force: 0.9, lands: seconds(0.18), reach: 2.1, ..before::MAUL.quick },
    heavy: Stroke { damage: 20, ..before::MAUL.heavy },
    ..before::MAUL
};
const KNIVES: Weapon = Weapon { quick: Stroke { force: 0.2, ..before::KNIVES.quick }, ..before::KNIVES };
const CROSSBOW: Weapon = Weapon {
    quick: Stroke { lasts: seconds(0.68), ..before::shot(QUARREL, 0.0) },
    heavy: before::shot(HARPOON, 0.3),
    ..before::CROSSBOW
};

pub const MISSILES: &[Flight] = &[BOLT, ARROW, EMBER, FROST, QUARREL, HARPOON, CRESCENT];
const QUARREL: Flight = Flight { damage: 6, ..before::QUARREL };
const HARPOON: Flight = Flight { damage: 14, ..before::HARPOON };
