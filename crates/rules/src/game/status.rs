//! What the HUD shows. It is cheap to make and compare, so the page hears only of changes.

use serde::Serialize;

use super::event::Cause;
use super::mode::{Mode, ModeRules};
use super::rules::{Phase, Prompt};
use super::scene::Scene;
use super::time::TICKS_PER_SECOND;
use super::{abyss, custom, descent, hunt};
use crate::world::theme::Scenery;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub mode: Mode,
    pub phase: Phase,
    pub level: u32,
    pub scenery: Scenery,
    pub score: u32,
    /// Whole seconds of play.
    pub seconds: u32,
    pub hp: u32,
    pub max_hp: u32,
    /// What last killed the player.
    pub killer: Option<Cause>,
    pub prompt: Option<Prompt>,
    /// Whether the player has something to read or choose, so that a live game should stop for it.
    pub waiting: bool,
    pub abyss: Option<abyss::AbyssStanding>,
    /// It comes with `abyss`.
    pub custom: Option<custom::CustomStanding>,
    pub descent: Option<descent::DescentStanding>,
    pub hunt: Option<hunt::HuntStanding>,
}

impl Status {
    pub fn of(mode: &ModeRules, scene: &Scene) -> Self {
        let rules = mode.get();
        Self {
            mode: mode.into(),
            phase: rules.phase(),
            level: scene.level.depth,
            scenery: scene.level.theme.scenery(),
            score: rules.score(),
            seconds: scene.tick / TICKS_PER_SECOND,
            hp: scene.player.hp,
            max_hp: scene.player.max_hp,
            killer: scene.player.killed_by,
            prompt: rules.prompt(scene),
            waiting: rules.phase() != Phase::Playing || rules.has_offer(),
            abyss: mode.abyssal().map(|rules| rules.standing(scene)),
            custom: mode.dungeon().map(|dungeon| dungeon.standing(scene.level.depth)),
            descent: if let ModeRules::Descent(rules) = mode { Some(rules.standing(scene)) } else { None },
            hunt: if let ModeRules::Hunt(rules) = mode { Some(rules.standing(scene)) } else { None },
        }
    }
}
