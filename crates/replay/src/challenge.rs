//! A run's start and its outcome: what a link carries, and what heads a replay.

use minicbor::{Decode, Encode};
use serde::Serialize;
use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::game::descent::{Difficulty, KING_DEPTH};
use voidwalker_rules::game::event::Cause;
use voidwalker_rules::game::mode::Mode;
use voidwalker_rules::game::mode::Phase;
use voidwalker_rules::world::maze::Maze;

use super::ReplayFault;
use super::outcome::Outcome;
use super::ranking::{Criterion, Standing, Time, Verdict, difference};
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
#[serde(rename_all = "camelCase")]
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
    /// All the treasure that was found, or the points that were scored.
    pub score: u32,
    pub kills: u32,
    pub deaths: u32,
    pub ranked: bool,
    pub has_skipped: bool,
    /// The tick that breaks a tie, if there is one.
    pub timed_at: Option<u32>,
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
        // The last split may be the one that breaks a tie.
        self.outcome.timed_at = self.time().map(Time::ticks).filter(|&tick| tick != self.outcome.ticks);
        let Outcome { splits, details, .. } = &mut self.outcome;
        let relics = details.0.as_mut().map(|details| &mut details.relics);
        splits.pop().is_some()
            || relics.is_some_and(|all| all.iter().next().is_some_and(|one| all.remove(one)))
    }

    /// The same for runs that can be raced against each other.
    pub fn fingerprint(&self) -> u64 {
        self.start.fingerprint()
    }

    fn is_hunt(&self) -> bool {
        matches!(self.start.setting, Setting::Hunt(_))
    }

    fn is_descent(&self) -> bool {
        matches!(self.start.setting, Setting::Descent(_))
    }

    /// Which split is the latest: the arrival at its level, or in Hunt the last wave.
    fn latest_split(&self) -> Option<usize> {
        let levels = self.outcome.level.saturating_sub(self.start.depth) as usize;
        if self.is_hunt() { self.outcome.splits.len() } else { levels }.checked_sub(1)
    }

    fn time(&self) -> Option<Time> {
        let Outcome { phase, level, ticks, timed_at, ref splits, .. } = self.outcome;
        if self.is_hunt() {
            return Some(Time::Survived(ticks));
        }
        let ends_in_victory = phase == Phase::Won && !(self.is_descent() && level > KING_DEPTH);
        let arrival = || splits.get(self.latest_split()?).copied();
        timed_at.or(ends_in_victory.then_some(ticks)).or_else(arrival).map(Time::Reached)
    }

    pub fn standing(&self) -> Standing {
        let Outcome { phase, level, score, ranked, skipped, .. } = self.outcome;
        let has_skipped = if self.start.is_ranked() { !ranked } else { skipped == Some(true) };
        Standing { has_skipped, won: phase == Phase::Won, level, score, time: self.time() }
    }

    /// The `rival` has the same start.
    pub fn against(&self, rival: &Self) -> Verdict {
        let verdict = self.standing().against(rival.standing());
        let is_on_its_way = verdict.lead < 0
            && (matches!(verdict.by, Criterion::Victory | Criterion::Level)
                || verdict.by == Criterion::Score && self.is_hunt());
        let pace = self.latest_split().filter(|_| is_on_its_way).and_then(|index| {
            Some(difference(*rival.outcome.splits.get(index)?, *self.outcome.splits.get(index)?))
        });
        Verdict { pace, ..verdict }
    }

    /// Whether it takes the place of `best`. A run that was kept before its end gives way to its equal that went on.
    pub fn replaces(&self, best: &Self) -> bool {
        let may_go_on = |run: &Self| match run.outcome.phase {
            Phase::Playing => true,
            Phase::Won => run.is_descent(),
            Phase::Over => false,
        };
        let is_more_complete =
            may_go_on(best) && (!may_go_on(self) || self.outcome.ticks > best.outcome.ticks);
        self.standing().replaces(best.standing(), is_more_complete)
    }

    pub fn summary(&self) -> RunSummary {
        let Self { start, outcome } = self;
        let (mode, descent, maze, options) = match start.setting {
            Setting::Descent(options) => (Mode::Descent, Some(options), None, None),
            Setting::Hunt(maze) => (Mode::Hunt, None, Some(maze), None),
            Setting::Abyss { options, .. } => (Mode::Abyss, None, None, options.0),
            Setting::Custom { .. } => (Mode::Custom, None, None, None),
            Setting::Arena { .. } => (Mode::Arena, None, None, None),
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
            has_skipped: self.standing().has_skipped,
            timed_at: self.time().map(Time::ticks),
            killer: details.killer,
            build,
            splits: outcome.splits.clone(),
        }
    }
}
