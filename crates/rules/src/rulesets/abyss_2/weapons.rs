//! The weapons. Their quick blows now drive an enemy back.

use crate::game::weapons::{Stroke, Weapon};
use crate::rulesets::abyss_1::weapons as before;

pub const ALL: &[Weapon] = &[SWORD, PIKE, MAUL, KNIVES, before::CROSSBOW];

const SWORD: Weapon = Weapon { quick: Stroke { force: 0.55, ..before::SWORD.quick }, ..before::SWORD };
const PIKE: Weapon = Weapon { quick: Stroke { force: 0.6, ..before::PIKE.quick }, ..before::PIKE };
const MAUL: Weapon = Weapon { quick: Stroke { force: 0.9, ..before::MAUL.quick }, ..before::MAUL };
const KNIVES: Weapon = Weapon { quick: Stroke { force: 0.2, ..before::KNIVES.quick }, ..before::KNIVES };
