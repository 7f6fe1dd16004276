//! What the HUD shows. It is cheap to make and compare, so the page hears only of changes.

use serde::{Deserialize, Serialize};

use super::item::ItemKind;
use super::scene::Scene;
use super::{TICKS_PER_SECOND, descent, hunt};
use crate::world::level::Scenery;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Descent,
    Hunt,
    Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Playing,
    /// The run is lost, and ticks do nothing.
    Over,
    /// The run was won on the latest tick. The next tick plays on.
    Won,
}

/// What the interact key would do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verb", content = "object", rename_all = "kebab-case")]
pub enum Prompt {
    Attack,
    Take(ItemKind),
    /// Open a secret door.
    Push,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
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
    pub prompt: Option<Prompt>,
    /// Whether the player has something to read or choose, so that a live game should stop for it.
    pub waiting: bool,
    pub descent: Option<descent::Standing>,
    pub hunt: Option<hunt::Standing>,
}

impl Status {
    /// The part that every mode shares.
    pub fn of(mode: Mode, phase: Phase, scene: &Scene) -> Self {
        Self {
            mode,
            phase,
            level: scene.level.depth,
            scenery: scene.level.scenery,
            score: 0,
            seconds: scene.tick / TICKS_PER_SECOND,
            hp: scene.player.hp,
            max_hp: scene.player.max_hp,
            prompt: None,
            waiting: phase != Phase::Playing,
            descent: None,
            hunt: None,
        }
    }
}
