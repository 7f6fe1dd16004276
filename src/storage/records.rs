//! The best run of each contest: a mode with its difficulty or maze, or a day.

use serde::Serialize;

use super::backup::Imported;
use super::document::Document;
use super::json::{Json, Values};
use super::{Fault, Storage};
use crate::Game;
use crate::game::abyss::RULES;
use crate::game::fight::Tally;
use crate::game::rules::Phase;
use crate::game::status::Status;

pub const RECORDS: Document = Document { name: "records", version: 1, merge: take_the_better };

/// It comes before the rules number, in the name of a contest that has one.
const RULES_MARK: char = '@';

/// The first records did not say who won, but no ranked run gets below the king without killing him.
const DEPTH_OF_FIRST_KING: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Best {
    pub won: bool,
    pub level: u32,
    pub score: u32,
    pub seconds: u32,
    /// The first records did not count them, and Hunt does not.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub deaths: Option<u32>,
    pub seed: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ContestRecord {
    /// A mode, or `daily`.
    pub kind: String,
    /// A difficulty, a maze or a day.
    pub variant: String,
    /// The rules number, if it was set under one that is not today's.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | null"))]
    pub rules: Option<String>,
    pub best: Best,
}

impl Best {
    /// How the run stands, if it may set a record and has done anything.
    pub fn of(game: &Game) -> Option<Self> {
        let status = game.status();
        let is_over = status.phase == Phase::Over;
        let best = Self {
            won: false,
            level: status.level,
            score: status.score,
            seconds: status.seconds,
            deaths: None,
            seed: game.seed().into(),
        };
        let Some(tally) = tally_of(&status) else { return is_over.then_some(best) };
        (tally.ranked && (is_over || has_progress(game))).then_some(Self {
            won: status.descent.map_or(status.phase == Phase::Won, |descent| descent.victorious),
            score: tally.gathered,
            deaths: Some(tally.deaths),
            ..best
        })
    }

    /// A victory, then the deeper run, and then the richer.
    pub fn rank(&self) -> (bool, u32, u32) {
        (self.won, self.level, self.score)
    }

    pub fn beats(&self, other: Option<&Self>) -> bool {
        other.is_none_or(|other| self.rank() > other.rank())
    }

    fn written(&self) -> Json {
        let mut values = Values::default();
        for (name, number) in [("level", self.level), ("score", self.score), ("seconds", self.seconds)] {
            values.set(name, number.into());
        }
        values.set("seed", self.seed.as_str().into());
        values.set("won", Json::Bool(self.won));
        values.set("deaths", self.deaths.map_or(Json::Null, Json::from));
        Json::Object(values)
    }

    fn read(stored: &Json) -> Option<Self> {
        let number = |name: &str| stored.get(name)?.as_u32();
        let level = number("level")?;
        Some(Self {
            won: stored.get("won").and_then(Json::as_bool).unwrap_or(level > DEPTH_OF_FIRST_KING),
            level,
            score: number("score")?,
            seconds: number("seconds")?,
            deaths: number("deaths"),
            seed: stored.get("seed")?.as_str()?.into(),
        })
    }
}

pub fn tally_of(status: &Status) -> Option<Tally> {
    status.descent.map(|descent| descent.fight.tally).or(status.abyss.map(|abyss| abyss.fight.tally))
}

pub fn has_progress(game: &Game) -> bool {
    let status = game.status();
    let tally = tally_of(&status).unwrap_or_default();
    status.level > 1 || tally.gathered > 0 || tally.kills > 0 || tally.secrets > 0
}

/// The name of the record that a run competes for.
fn contest_of(game: &Game) -> Option<String> {
    let status = game.status();
    if let Some(abyss) = status.abyss.filter(|_| status.custom.is_none()) {
        return Some(format!("abyss-{}{RULES_MARK}{}", <&str>::from(abyss.difficulty), abyss.rules));
    }
    let (mode, variant): (_, &str) = match (status.descent, status.hunt) {
        (Some(descent), _) if descent.terms.daily => return Some(game.seed().into()),
        (Some(descent), _) => ("descent", descent.terms.difficulty.into()),
        (None, hunt) => ("hunt", hunt?.maze.into()),
    };
    Some(format!("{mode}-{variant}"))
}

fn take_the_better(ours: &mut Values, theirs: Values, report: &mut Imported) {
    for (contest, stored) in theirs.0 {
        match Best::read(&stored) {
            None => report.unreadable_records += 1,
            Some(best) if best.beats(ours.get(&contest).and_then(Best::read).as_ref()) => {
                ours.set(&contest, stored);
                report.better_records += 1;
            }
            Some(_) => {}
        }
    }
}

impl Storage {
    pub fn records(&mut self) -> Vec<ContestRecord> {
        let record = |(contest, stored): &(String, Json)| {
            let (kind, variant) = contest.split_once('-')?;
            let (variant, rules) = variant.split_once(RULES_MARK).unwrap_or((variant, ""));
            let rules = (!rules.is_empty() && rules.parse() != Ok(RULES)).then(|| rules.into());
            Some(ContestRecord {
                kind: kind.into(),
                variant: variant.into(),
                rules,
                best: Best::read(stored)?,
            })
        };
        self.read_document(&RECORDS).unwrap_or_default().0.iter().filter_map(record).collect()
    }

    /// The record that `game` competes for.
    pub fn record_for(&mut self, game: &Game) -> Option<Best> {
        Best::read(self.read_document(&RECORDS).ok()?.get(&contest_of(game)?)?)
    }

    pub(super) fn set_record(&mut self, game: &Game, best: &Best) -> Result<(), Fault> {
        let Some(contest) = contest_of(game) else { return Ok(()) };
        self.update_document(&RECORDS, &Values(vec![(contest, best.written())]))
    }
}
