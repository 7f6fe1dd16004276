//! What the HUD shows. It is cheap to make and compare, so the page hears only of changes.

use serde::Serialize;

use super::abyss::{AbyssStatus, LevelSource};
use super::active_mode::ActiveMode;
use super::custom::CustomStatus;
use super::descent::DescentStatus;
use super::event::Cause;
use super::fight::FightStatus;
use super::hunt::HuntStatus;
use super::mode::Mode;
use super::mode::{Phase, Prompt};
use super::narration::Narration;
use super::scene::Scene;
use super::time::TICKS_PER_SECOND;
use crate::world::theme::Scenery;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    // Named here, or tsify would declare an interface, which cannot extend a union.
    #[cfg_attr(feature = "typescript", tsify(type = "ModeStatus"))]
    #[serde(flatten)]
    pub of_mode: ModeStatus,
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
    pub narration: Narration,
    /// Whether the player has something to read or choose, so that a live game should stop for it.
    pub waiting: bool,
}

/// What only some modes have. The page tells them apart by `mode`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "mode", rename_all = "kebab-case")]
#[expect(clippy::large_enum_variant, reason = "a status is made each frame, and must not allocate")]
pub enum ModeStatus {
    Abyss { abyss: AbyssStatus },
    Descent { descent: DescentStatus },
    Hunt { hunt: HuntStatus },
    Map,
    Custom { abyss: AbyssStatus, custom: CustomStatus },
    Arena { abyss: AbyssStatus },
}

impl ModeStatus {
    fn of(mode: &ActiveMode, scene: &Scene) -> Self {
        match mode {
            ActiveMode::Abyss(game) => match &game.source {
                LevelSource::Route => Self::Abyss { abyss: game.status(scene) },
                LevelSource::Typed(dungeon) if dungeon.is_arena() => {
                    Self::Arena { abyss: game.status(scene) }
                }
                LevelSource::Typed(dungeon) => {
                    Self::Custom { abyss: game.status(scene), custom: dungeon.status(scene.level.depth) }
                }
            },
            ActiveMode::Descent(game) => Self::Descent { descent: game.status(scene) },
            ActiveMode::Hunt(game) => Self::Hunt { hunt: game.status(scene) },
            ActiveMode::Map(_) => Self::Map,
        }
    }
}

impl Status {
    pub fn of(mode: &ActiveMode, scene: &Scene) -> Self {
        let logic = mode.get();
        let prompt = logic.prompt(scene);
        Self {
            of_mode: ModeStatus::of(mode, scene),
            phase: logic.phase(),
            level: scene.level.depth,
            scenery: scene.level.theme.scenery(),
            score: logic.score(scene),
            seconds: scene.tick / TICKS_PER_SECOND,
            hp: scene.player.hp,
            max_hp: scene.player.max_hp,
            killer: scene.player.killed_by,
            prompt,
            narration: Narration::of(scene, logic.phase(), prompt),
            waiting: logic.phase() != Phase::Playing || logic.has_offer(),
        }
    }

    pub fn mode(&self) -> Mode {
        match self.of_mode {
            ModeStatus::Abyss { .. } => Mode::Abyss,
            ModeStatus::Descent { .. } => Mode::Descent,
            ModeStatus::Hunt { .. } => Mode::Hunt,
            ModeStatus::Map => Mode::Map,
            ModeStatus::Custom { .. } => Mode::Custom,
            ModeStatus::Arena { .. } => Mode::Arena,
        }
    }

    /// In Abyss, Custom and Arena.
    pub fn abyss(&self) -> Option<AbyssStatus> {
        if let ModeStatus::Abyss { abyss } | ModeStatus::Custom { abyss, .. } | ModeStatus::Arena { abyss } =
            self.of_mode
        {
            Some(abyss)
        } else {
            None
        }
    }

    pub fn descent(&self) -> Option<DescentStatus> {
        if let ModeStatus::Descent { descent } = self.of_mode { Some(descent) } else { None }
    }

    /// In the modes that have fights.
    pub fn fight(&self) -> Option<FightStatus> {
        match self.of_mode {
            ModeStatus::Abyss { abyss } | ModeStatus::Custom { abyss, .. } | ModeStatus::Arena { abyss } => {
                Some(abyss.fight)
            }
            ModeStatus::Descent { descent } => Some(descent.fight),
            ModeStatus::Hunt { .. } | ModeStatus::Map => None,
        }
    }

    /// Descent plays on after its king is slain, and the run is a victory all the same.
    pub fn outcome(&self) -> Phase {
        match self.of_mode {
            ModeStatus::Descent { descent } if descent.victorious => Phase::Won,
            _ => self.phase,
        }
    }
}
