//! Runs that are passed on: challenges, replays, films and ghosts.
//! docs/contributors/replays.md has the formats.
//!
//! A [`Recording`] follows the run in play. It gives a [`SharedRun`], as a link or a file does, and that can be
//! watched as a [`Film`] or raced as a [`Ghost`].

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    clippy::return_self_not_must_use,
    reason = "what it exports is for the workspace's other crates alone"
)]

mod challenge;
mod coder;
mod film;
mod ghost;
mod outcome;
mod ranking;
mod recording;
mod seal;
mod shared;
mod start;
mod tape;
#[cfg(test)]
mod tests;

use serde::Serialize;
use voidwalker_rules::game::time::TICKS_PER_SECOND;

pub use challenge::{Challenge, RunSummary};
pub use film::Film;
pub use ghost::Ghost;
pub use ranking::{Criterion, Standing, Time, Verdict};
pub use recording::{Bookmark, NoReplay, Recording};
pub use shared::SharedRun;
pub use tape::Tape;

/// In ticks: six hours.
pub const LONGEST_REPLAY: u32 = 6 * 60 * 60 * TICKS_PER_SECOND;
/// In bytes.
pub const LARGEST_REPLAY: usize = 2 << 20;

/// Why a replay or a challenge cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ReplayFault {
    NotAReplay,
    Damaged,
    TooLarge,
    Newer,
    /// It was played under a rule set of Abyss that this release does not have.
    OtherRules,
    /// The dungeon that came with a challenge is not the one that was played.
    WrongDungeon,
}
