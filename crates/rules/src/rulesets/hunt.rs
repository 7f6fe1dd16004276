//! Hunt has one creature, which the mode moves itself, and no fighting.

use crate::game::bestiary::{CreatureKind, Sleep, Species};
use crate::game::fight::Behaviour;
use crate::game::ruleset::Combat;

const MONSTER: Species =
    Species { sleep: Sleep::Never, ..Species::new(CreatureKind::Monster, Behaviour::new(|_| {}), 1) };

pub const COMBAT: Combat = Combat { species: &[MONSTER], ..Combat::NONE };
