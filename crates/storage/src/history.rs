//! The latest runs that have ended.

use serde::Serialize;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::mode::Phase;

use super::backup::Imported;
use super::document::Document;
use super::json::{Json, Values};
use super::records::{self, Best, ContestRecord};
use super::{Fault, Storage};

pub const HISTORY: Document = Document { name: "history", version: 1, merge };

pub const MOST_RUNS: usize = 200;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PastRun {
    /// What it was played on, and how far it got.
    pub record: ContestRecord,
    /// Seconds since 1970.
    pub at: u32,
    pub ended: bool,
    pub ranked: bool,
    /// Empty unless it ended in a death.
    pub killer: String,
}

impl PastRun {
    pub(super) fn written(game: &Game, at: u32) -> Option<Json> {
        let (status, mut values) = (game.status(), Best::as_it_stands(game).written());
        let killer = status.killer.filter(|_| status.phase == Phase::Over);
        values.set("terms", records::category_of(game)?.as_str().into());
        values.set("at", at.into());
        values.set("ended", Json::Bool(status.phase != Phase::Playing));
        values.set("ranked", Json::Bool(records::is_ranked(game)));
        values.set("killer", killer.map_or(Json::Null, |killer| killer.name().into()));
        Some(Json::Object(values))
    }

    pub(super) fn read(stored: &Json) -> Option<Self> {
        let flag = |name| stored.get(name).and_then(Json::as_bool) == Some(true);
        Some(Self {
            record: ContestRecord::read(stored.get("terms")?.as_str()?, stored)?,
            at: stored.get("at")?.as_u32()?,
            ended: flag("ended"),
            ranked: flag("ranked"),
            killer: stored.get("killer").and_then(Json::as_str).unwrap_or_default().into(),
        })
    }

    /// Those that can be read.
    pub(super) fn list(values: &Values) -> Vec<Self> {
        values.0.iter().filter_map(|(_, stored)| Self::read(stored)).collect()
    }
}

/// Keeps the runs in the order of their ends, and only the latest. True if this one is new, and is kept.
fn add(runs: &mut Values, name: String, run: Json) -> bool {
    let time = |run: &Json| run.get("at").and_then(Json::as_u32);
    let place = runs.0.partition_point(|(_, other)| time(other) <= time(&run));
    let is_kept = runs.get(&name).is_none() && (place > 0 || runs.0.len() < MOST_RUNS);
    if is_kept {
        runs.0.insert(place, (name, run));
        if runs.0.len() > MOST_RUNS {
            runs.0.remove(0);
        }
    }
    is_kept
}

fn merge(ours: &mut Values, theirs: Values, report: &mut Imported) {
    for (name, run) in theirs.0 {
        if PastRun::read(&run).is_some() {
            report.new_past_runs += u32::from(add(ours, name, run));
        } else {
            report.unreadable_records += 1;
        }
    }
}

impl Storage {
    /// The latest last.
    pub fn history(&mut self) -> Vec<PastRun> {
        PastRun::list(&self.read_document(&HISTORY).unwrap_or_default())
    }

    pub(super) fn seconds_now(&self) -> u32 {
        (self.store.now() / 1000) as u32
    }

    pub(super) fn add_to_history(&mut self, game: &Game) -> Result<(), Fault> {
        let (Some(category), Some(run)) =
            (records::category_of(game), PastRun::written(game, self.seconds_now()))
        else {
            return Ok(());
        };
        // An end is saved more than once, and by more than one tab, but always under this name.
        let name = format!("{category} {} {}", game.seed(), game.scene().tick);
        let mut runs = self.read_document(&HISTORY)?;
        if add(&mut runs, name, run) {
            self.write(HISTORY.name, HISTORY.text(&runs).as_deref())
        } else {
            Ok(())
        }
    }
}
