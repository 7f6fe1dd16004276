//! A run's start and its outcome: what a link carries, and what heads a replay.

use minicbor::{Decode, Encode};
use serde::Serialize;
use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::game::descent::Difficulty;
use voidwalker_rules::game::event::Cause;
use voidwalker_rules::game::mode::Mode;
use voidwalker_rules::game::mode::Phase;
use voidwalker_rules::world::maze::Maze;

use super::ReplayFault;
use super::outcome::Outcome;
use super::seal::{open, seal};
use super::start::{Setting, Start};

const MARK: &[u8] = b"C";
/// They are 200 characters of a link.
const MOST_BYTES: usize = 150;

#[derive(Clone, Encode, Decode)]
#[rustfmt::skip]
pub struct Challenge {
    #[n(0)] pub start: Start,
    #[n(1)] pub outcome: Outcome,
}

/// A challenge, for the page to word.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RunSummary {
    pub mode: Mode,
    /// Or a typed dungeon's title.
    pub seed: String,
    /// Where it began.
    pub depth: u32,
    pub difficulty: Option<Difficulty>,
    pub maze: Option<Maze>,
    /// Whether it is Descent's daily run.
    pub daily: bool,
    pub options: Option<AbyssOptions>,
    pub rules: Option<u32>,
    /// Descent is won once a king is slain.
    pub outcome: Phase,
    pub level: u32,
    pub ticks: u32,
    /// All the treasure that was found.
    pub score: u32,
    pub kills: u32,
    pub deaths: u32,
    pub ranked: bool,
    pub killer: Option<Cause>,
    /// The names of the weapon, in the modes that have several, and of the relics.
    pub build: Vec<&'static str>,
    /// The tick on which each deeper level was first reached, or in Hunt each wave of gold.
    pub splits: Vec<u32>,
}

impl Challenge {
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayFault> {
        open(MARK, bytes)
    }

    /// It gives up its last splits, and then its relics, to stay short.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.start = self.start.abridged();
        loop {
            let bytes = seal(MARK, &self);
            if bytes.len() <= MOST_BYTES || !self.shorten() {
                return bytes;
            }
        }
    }

    fn shorten(&mut self) -> bool {
        let Outcome { splits, details, .. } = &mut self.outcome;
        let relics = details.0.as_mut().map(|details| &mut details.relics);
        splits.pop().is_some()
            || relics.is_some_and(|all| all.iter().next().is_some_and(|one| all.remove(one)))
    }

    /// The same for runs that can be raced against each other.
    pub fn fingerprint(&self) -> u64 {
        self.start.fingerprint()
    }

    pub fn summary(&self) -> RunSummary {
        let Self { start, outcome } = self;
        let (mode, descent, maze, options) = match start.setting {
            Setting::Descent(options) => (Mode::Descent, Some(options), None, None),
            Setting::Hunt(maze) => (Mode::Hunt, None, Some(maze), None),
            Setting::Abyss { options, .. } => (Mode::Abyss, None, None, options.0),
            Setting::Custom { .. } => (Mode::Custom, None, None, None),
        };
        let details = outcome.details.0.unwrap_or_default();
        let mut build = Vec::new();
        if let Some(kind) = details.weapon {
            build.push(kind.text().name);
        }
        for relic in details.relics {
            build.push(relic.text().name);
        }
        RunSummary {
            mode,
            seed: start.seed.clone(),
            depth: start.depth,
            difficulty: descent
                .map(|options| options.difficulty)
                .or(options.map(|options| options.difficulty)),
            maze,
            daily: descent.is_some_and(|options| options.daily),
            options,
            rules: start.rules(),
            outcome: outcome.phase,
            level: outcome.level,
            ticks: outcome.ticks,
            score: outcome.score,
            kills: outcome.kills,
            deaths: outcome.deaths,
            ranked: outcome.ranked,
            killer: details.killer,
            build,
            splits: outcome.splits.clone(),
        }
    }
}
