//! All that is kept for the player: settings, records, saved runs, drafts and progress.
//! docs/contributors/storage.md has the formats.
//!
//! Another tab may write at any time, so nothing is cached: each call reads what is there.

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    clippy::return_self_not_must_use,
    reason = "what it exports is for the workspace's other crates alone"
)]

mod backup;
pub mod daily;
mod device;
mod document;
mod drafts;
mod history;
mod journal;
mod keys;
mod prospects;
mod records;
mod reminder;
mod replays;
mod runs;
mod saver;
mod settings;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use device::SettledDetail;
use document::{Document, Values};
pub use drafts::{Draft, fingerprint};
pub use history::MOST_RUNS;
pub use saver::RunSaver;
pub use settings::RANGES;

/// Every document. Listing one here makes it part of an import.
const DOCUMENTS: [&Document; 7] = [
    &settings::SETTINGS,
    &records::RECORDS,
    &reminder::REMINDER,
    &device::DEVICE,
    &journal::JOURNAL,
    &history::HISTORY,
    &daily::DAILIES,
];

/// Named texts that outlast the page.
pub trait Store {
    fn names(&self) -> Vec<String>;

    fn get(&self, name: &str) -> Option<String>;

    /// Removes the entry if there is no `text`.
    fn set(&self, name: &str, text: Option<&str>) -> Result<(), Fault>;

    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// A number that no other tab will draw.
    fn unique_number(&self) -> u64;
}

/// Why something was not read or not written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Fault {
    Blocked,
    Full,
    /// What an undo would put back has been changed since.
    Overtaken,
    NotJson,
    NotAnExport,
    Newer,
    Damaged,
}

/// Something that the player should hear of once.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StorageNotice {
    SetAside { name: &'static str, fault: Fault },
    UnreadableSetting { name: &'static str },
}

/// An entry's name, and its new text or none.
type Edit = (String, Option<String>);

/// An edit that was made.
struct Change {
    name: String,
    before: Option<String>,
    after: Option<String>,
}

/// Names some changes to [`Storage::undo`].
pub type UndoId = usize;

pub struct Storage {
    store: Box<dyn Store>,
    /// Why the latest write failed, if it did.
    pub write_fault: Option<Fault>,
    /// All that there have been.
    pub notices: Vec<StorageNotice>,
    /// Changes that the store refused. They hold until the page is closed, and go with the next.
    unsaved_settings: Values,
    undoable: Vec<Vec<Change>>,
}

impl Storage {
    pub fn new(store: impl Store + 'static) -> Self {
        Self {
            store: Box::new(replays::GivingWay(Box::new(store))),
            write_fault: None,
            notices: Vec::new(),
            unsaved_settings: Values::default(),
            undoable: Vec::new(),
        }
    }

    pub fn undo(&mut self, id: UndoId) -> Result<(), Fault> {
        let changes = self.undoable.get(id).ok_or(Fault::Overtaken)?;
        // A replay may have given way since, an export may have moved the reminder, and the detail may have settled.
        let is_passing = |name: &str| {
            name.starts_with(replays::REPLAY)
                || [reminder::REMINDER.name, device::DEVICE.name].contains(&name)
        };
        let mut lasting = changes.iter().filter(|change| !is_passing(&change.name));
        if lasting.any(|change| self.store.get(&change.name) != change.after) {
            return Err(Fault::Overtaken);
        }
        let edits = changes.iter().rev().map(|change| (change.name.clone(), change.before.clone()));
        self.write_all(edits.collect()).map(drop)
    }

    /// Makes every edit, or none.
    fn write_all(&mut self, edits: Vec<Edit>) -> Result<Vec<Change>, Fault> {
        let mut made: Vec<Change> = Vec::new();
        for (name, after) in edits {
            let before = self.store.get(&name);
            if let Err(fault) = self.store.set(&name, after.as_deref()) {
                // Backwards, so that each text goes back into the room that it had.
                for change in made.iter().rev() {
                    self.store.set(&change.name, change.before.as_deref()).ok();
                }
                return Err(fault);
            }
            made.push(Change { name, before, after });
        }
        Ok(made)
    }

    fn write_undoably(&mut self, edits: Vec<Edit>) -> Result<UndoId, Fault> {
        let changes = self.write_all(edits)?;
        self.undoable.push(changes);
        Ok(self.undoable.len() - 1)
    }

    /// For what is written unasked, whose failure no menu is there to report.
    fn write(&mut self, name: &str, text: Option<&str>) -> Result<(), Fault> {
        let outcome = self.store.set(name, text);
        self.write_fault = outcome.err();
        outcome
    }

    fn fresh_name(&self, prefix: &str) -> String {
        format!("{prefix}{}", self.store.unique_number())
    }

    fn notify(&mut self, notice: StorageNotice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }
}
