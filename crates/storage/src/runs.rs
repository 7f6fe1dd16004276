//! Saved runs, as `TIME SAVE`. Each has an entry of its own, so no new run, link or tab overwrites another.

use serde::Serialize;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::save::SaveLabel;

use super::daily::{DAILIES, is_ranked_try};
use super::document::ASIDE;
use super::{Fault, Storage, UndoId};

/// Begins the name of a run's entry.
pub const RUN: &str = "run:";
/// Any more, and it is no time that a browser can show.
const MOST_DIGITS_OF_TIME: usize = 15;

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SavedRun {
    pub name: String,
    /// Milliseconds since 1970, or 0 if that is not known.
    pub saved_at: u64,
    pub is_ranked_try: bool,
    #[serde(flatten)]
    pub label: SaveLabel,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct BrokenRun {
    pub name: String,
    /// Completes "It cannot be opened, because".
    pub fault: String,
}

/// All that the player can continue or discard.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Saves {
    /// The latest first.
    pub runs: Vec<SavedRun>,
    pub broken: Vec<BrokenRun>,
    /// The names of what was set aside.
    pub aside: Vec<String>,
}

pub fn entry_text(time: u64, save: &str) -> String {
    format!("{time} {save}")
}

pub fn time_and_save(text: &str) -> (u64, &str) {
    let parts = text.split_once(' ').filter(|(time, _)| time.len() <= MOST_DIGITS_OF_TIME);
    parts.and_then(|(time, save)| Some((time.parse().ok()?, save))).unwrap_or((0, text))
}

impl Storage {
    /// No run is restored, since there may be hundreds.
    pub fn saves(&self) -> Saves {
        let tries =
            self.store.get(DAILIES.name).and_then(|text| DAILIES.parse(&text).ok()).unwrap_or_default();
        let mut saves = Saves::default();
        for name in self.store.names() {
            if name.starts_with(ASIDE) {
                saves.aside.push(name);
            } else if let Some(text) = self.store.get(&name).filter(|_| name.starts_with(RUN)) {
                let (saved_at, save) = time_and_save(&text);
                match SaveLabel::read(save) {
                    Ok(label) => {
                        let is_ranked_try = is_ranked_try(&label, &tries);
                        saves.runs.push(SavedRun { name, saved_at, is_ranked_try, label });
                    }
                    Err(fault) => saves.broken.push(BrokenRun { name, fault: fault.to_string() }),
                }
            }
        }
        saves.runs.sort_by_key(|run| run.saved_at);
        saves.runs.reverse();
        saves
    }

    /// As [`BrokenRun::fault`], for an entry that is there. Some faults show only when a run is restored.
    pub fn fault_of_run(&self, name: &str) -> Option<String> {
        Some(Game::restore(time_and_save(&self.store.get(name)?).1).err()?.to_string())
    }

    /// Removes an entry and its recording, whatever another tab has made of it.
    pub fn discard(&mut self, name: &str) -> Result<UndoId, Fault> {
        self.write_undoably(self.removal_of(name))
    }
}
