//! The stages of the boss that is new.

use crate::game::bestiary::CreatureKind::{Blot, Scribe};
use crate::game::bosses::Attack::{Cross, Fan, Hammer, Lines, Rush, Slam, Volley};
use crate::game::bosses::{Boss, BossStage};
use crate::rulesets::abyss_1::bosses::USUAL;

pub const CENSOR: Boss = Boss {
    stages: &[
        BossStage::new("You are not in the approved text.", &[Lines, Hammer, Volley, Slam], &[]),
        BossStage::new("Strike that out.", &[Cross, Hammer, Lines, Rush], &[Blot, Blot]),
        BossStage::new("Strike it all out!", &[Lines, Cross, Slam, Fan, Hammer], &[Scribe]),
    ],
    last_words: "Her name was... it was right here.",
    ..USUAL
};
