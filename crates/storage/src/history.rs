//! The latest runs that have ended.

use serde::Serialize;
use serde_json::Value;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::mode::{Mode, Phase};
use voidwalker_rules::game::time::TICKS_PER_SECOND;

use super::backup::Imported;
use super::document::{Document, Values, as_u32};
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
    /// Only a try at a daily is stored with more than its whole seconds.
    #[serde(skip)]
    pub ticks: u32,
}

impl PastRun {
    pub(super) fn written(game: &Game, at: u32) -> Option<Value> {
        let (status, mut values) = (game.status(), Best::as_it_stands(game).written());
        let killer = status.killer.filter(|_| status.phase == Phase::Over);
        values.insert("terms".into(), records::category_of(game)?.into());
        values.insert("at".into(), at.into());
        values.insert("ended".into(), Value::Bool(status.phase != Phase::Playing));
        values.insert("ranked".into(), Value::Bool(records::is_ranked(game)));
        values.insert("killer".into(), killer.map_or(Value::Null, |killer| killer.name().into()));
        Some(Value::Object(values))
    }

    pub(super) fn read(stored: &Value) -> Option<Self> {
        let flag = |name| stored.get(name).and_then(Value::as_bool) == Some(true);
        let record = ContestRecord::read(stored.get("terms")?.as_str()?, stored)?;
        let ticks = stored.get("ticks").and_then(as_u32);
        Some(Self {
            ticks: ticks.unwrap_or(record.best.seconds.saturating_mul(TICKS_PER_SECOND)),
            record,
            at: as_u32(stored.get("at")?)?,
            ended: flag("ended"),
            ranked: flag("ranked"),
            killer: stored.get("killer").and_then(Value::as_str).unwrap_or_default().into(),
        })
    }

    /// Those that can be read.
    pub(super) fn list(values: &Values) -> Vec<Self> {
        values.values().filter_map(Self::read).collect()
    }
}

/// Keeps the runs in the order of their ends, and only the latest. True if this one is new, and is kept.
fn add(runs: &mut Values, name: String, run: Value) -> bool {
    let time = |run: &Value| run.get("at").and_then(as_u32);
    let place = runs.values().take_while(|other| time(other) <= time(&run)).count();
    let is_kept = !runs.contains_key(&name) && (place > 0 || runs.len() < MOST_RUNS);
    if is_kept {
        runs.shift_insert(place, name, run);
        if runs.len() > MOST_RUNS
            && let Some(oldest) = runs.keys().next().cloned()
        {
            runs.shift_remove(&oldest);
        }
    }
    is_kept
}

fn merge(ours: &mut Values, theirs: Values, report: &mut Imported) {
    for (name, run) in theirs {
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

    /// True if the run was not there before.
    pub(super) fn add_to_history(&mut self, game: &Game) -> Result<bool, Fault> {
        // Its tries are so short that they would soon push out every other run.
        if game.status().mode() == Mode::Arena {
            return Ok(false);
        }
        let (Some(category), Some(run)) =
            (records::category_of(game), PastRun::written(game, self.seconds_now()))
        else {
            return Ok(false);
        };
        // An end is saved more than once, and by more than one tab, but always under this name.
        let name = format!("{category} {} {}", game.seed(), game.scene().tick);
        let mut runs = self.read_document(&HISTORY)?;
        if add(&mut runs, name, run) {
            self.write(HISTORY.name, HISTORY.text(&runs).as_deref()).map(|()| true)
        } else {
            Ok(false)
        }
    }
}
