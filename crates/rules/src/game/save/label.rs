//! What a list shows of a save. It is read without building the level, and so without the audit.

use minicbor::Decode;
use serde::Serialize;

use super::contents::CustomRun;
use super::{FIRST_WITH_CONTENTS, LATEST_VERSION, NO_RUN, SaveError, envelope, fault_of, unpacked};
use crate::game::Game;
use crate::game::abyss::{AbyssOptions, AbyssRun};
use crate::game::custom::Dungeon;
use crate::game::descent::{Difficulty, Run};
use crate::game::fight::{FightState, Tally};
use crate::game::mode::Mode;
use crate::game::time::TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SaveLabel {
    pub mode: Mode,
    pub seed: String,
    pub difficulty: Difficulty,
    /// In Abyss and in a typed dungeon.
    pub options: Option<AbyssOptions>,
    pub dungeon: Option<DungeonLabel>,
    /// The number of Abyss's rule set, in Abyss and in a typed dungeon.
    pub rules: Option<u32>,
    /// Of Abyss or of Descent.
    pub is_daily: bool,
    /// When it began, if it was saved as the ranked try at a daily.
    #[serde(skip)]
    pub ranked_try: Option<u64>,
    /// Only Descent goes on after a victory.
    pub won: bool,
    pub level: u32,
    pub ticks: u32,
    pub seconds: u32,
    pub tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DungeonLabel {
    pub title: String,
    pub hash: u32,
}

// These three have the field numbers of `Contents`, `Scene` and `Level`, and skip the other fields.

#[derive(Decode)]
#[rustfmt::skip]
struct PartOfContents {
    #[n(0)] seed: String,
    #[n(1)] scene: PartOfScene,
    #[n(2)] fight: FightState,
    #[n(3)] abyss: Option<AbyssRun>,
    #[n(4)] custom: Option<CustomRun>,
    #[n(5)] descent: Option<Run>,
}

#[derive(Decode)]
#[rustfmt::skip]
struct PartOfScene {
    #[n(0)] level: PartOfLevel,
    #[n(19)] tick: u32,
}

#[derive(Decode)]
#[rustfmt::skip]
struct PartOfLevel {
    #[n(13)] depth: u32,
}

impl SaveLabel {
    pub fn read(text: &str) -> Result<Self, SaveError> {
        let (version, bytes) = envelope::open(text, LATEST_VERSION)?;
        if version < FIRST_WITH_CONTENTS {
            return Self::read(&Game::restore(text)?.save().ok_or(NO_RUN)?);
        }
        let PartOfContents { seed, scene, fight, abyss, custom, descent } =
            minicbor::decode(&unpacked(&bytes)?).map_err(|error| fault_of(error.into()))?;
        let of_descent = |difficulty, is_daily| Self {
            mode: Mode::Descent,
            seed: seed.clone(),
            difficulty,
            options: None,
            dungeon: None,
            rules: None,
            is_daily,
            ranked_try: None,
            won: fight.boss_fell_at.is_some(),
            level: scene.level.depth,
            ticks: scene.tick,
            seconds: scene.tick / TICKS_PER_SECOND,
            tally: fight.tally,
        };
        let of_abyss = |AbyssRun { ruleset, options, ranked_try, .. }| Self {
            mode: Mode::Abyss,
            options: Some(options),
            rules: Some(ruleset.number),
            ranked_try,
            won: false,
            ..of_descent(options.difficulty, options.is_daily())
        };
        match (abyss, custom, descent) {
            (Some(run), ..) => Ok(of_abyss(run)),
            (_, Some(CustomRun { run, text }), _) => {
                let dungeon = Dungeon::read(&text).or(Err(SaveError::Newer))?;
                let dungeon = Some(DungeonLabel { title: dungeon.title().into(), hash: dungeon.hash() });
                Ok(Self { mode: Mode::Custom, dungeon, ..of_abyss(run) })
            }
            (.., Some(run)) => Ok(of_descent(run.options.difficulty, run.options.daily)),
            (None, None, None) => Err(SaveError::Newer),
        }
    }
}
