//! What is stored, as one file: `{"format", "version", "entries": {NAME: TEXT}}`.

use serde::Serialize;
use serde_json::Value;
use voidwalker_rules::game::save::SaveLabel;

use super::document::{ASIDE, Values, versioned_field};
use super::replays::recorded::{Recorded, entry_name};
use super::replays::{REPLAY, owner_and_part};
use super::runs::{RUN, entry_text, time_and_save};
use super::{DOCUMENTS, Draft, Edit, Fault, Storage, UndoId, daily};

const FORMAT: &str = "voidwalker-backup";
const VERSION: u32 = 1;
/// More than a browser has room for. An import compares entries in pairs, so there must be a limit.
const MOST_ENTRIES: usize = 20_000;

/// What an import did.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    pub new_runs: u32,
    /// Those that were here already.
    pub known_runs: u32,
    /// Runs and other entries that cannot be read. They are kept.
    pub unreadable_entries: u32,
    pub new_drafts: u32,
    pub new_journal_entries: u32,
    /// Those of the history, and the tries at dailies.
    pub new_past_runs: u32,
    pub better_records: u32,
    pub unreadable_records: u32,
    pub changed_settings: bool,
    /// They have their usual values.
    pub unreadable_settings: Vec<&'static str>,
    pub undo: UndoId,
}

/// A partial file says nothing of what it leaves out. A whole one says that there was none.
fn file_of(entries: Values, is_partial: bool) -> String {
    let entries = Value::Object(entries);
    format!(
        r#"{{"format": "{FORMAT}", "version": {VERSION}, "partial": {is_partial}, "entries": {entries}}}"#
    )
}

/// What tells one entry from another: a run saved twice is one run.
fn substance(text: &str) -> &str {
    time_and_save(text).1
}

impl Storage {
    pub fn export_all(&self) -> String {
        self.export_with(&[])
    }

    /// All that is stored, and some drafts that are not.
    pub fn export_with(&self, unstored: &[Draft]) -> String {
        let mut entries = Values::default();
        for name in self.store.names() {
            if let Some(text) = self.store.get(&name) {
                entries.insert(name, Value::String(text));
            }
        }
        for draft in unstored {
            let (name, text) = Draft { id: self.fresh_name(""), ..draft.clone() }.entry(Values::default());
            entries.insert(name, Value::String(text));
        }
        file_of(entries, false)
    }

    /// A file of runs that need not be stored.
    pub fn export_runs<'a>(&self, saves: impl Iterator<Item = (String, &'a Recorded)>) -> String {
        let mut entries = Values::default();
        for (save, recorded) in saves {
            let run = self.fresh_name(RUN);
            entries.insert(run.clone(), Value::String(entry_text(self.store.now(), &save)));
            for (name, text) in recorded.entries(&run, &save, &|_, _| false, true) {
                entries.insert(name, Value::String(text));
            }
        }
        file_of(entries, true)
    }

    /// Adds the file's runs to those here, and merges each document. It does all of that, or nothing.
    /// Replays come too, as far as there is room.
    pub fn import(&mut self, file: &str) -> Result<Imported, Fault> {
        let json: Value = file.parse().map_err(|_| Fault::NotJson)?;
        if json.get("format").and_then(Value::as_str) != Some(FORMAT) {
            return Err(Fault::NotAnExport);
        }
        let is_partial = json.get("partial").and_then(Value::as_bool) == Some(true);
        let mut entries = versioned_field(&json, VERSION, "entries")?;
        if entries.len() > MOST_ENTRIES || !entries.values().all(Value::is_string) {
            return Err(Fault::Damaged);
        }

        daily::note_saved_tries(&mut entries);
        let mut report = Imported::default();
        let mut edits = self.merge_documents(&mut entries, is_partial, &mut report)?;
        edits.extend(self.import_drafts(&mut entries, &mut report));
        edits.extend(self.new_entries(&entries, &mut report));
        report.undo = self.write_undoably(edits)?;
        if !is_partial {
            self.unsaved_settings.clear();
        }
        Ok(report)
    }

    /// Takes the documents that can be read out of `entries`.
    fn merge_documents(
        &mut self,
        entries: &mut Values,
        is_partial: bool,
        report: &mut Imported,
    ) -> Result<Vec<Edit>, Fault> {
        let mut edits = Vec::new();
        for document in DOCUMENTS {
            let theirs = match entries.get(document.name).and_then(Value::as_str) {
                Some(text) => document.parse(text).ok(),
                None => (!is_partial).then(Values::default),
            };
            let Some(theirs) = theirs else { continue };
            entries.shift_remove(document.name);
            let mut ours = self.read_document(document)?;
            (document.merge)(&mut ours, theirs, report);
            edits.push((document.name.into(), document.text(&ours)));
        }
        Ok(edits)
    }

    fn new_entries(&mut self, entries: &Values, report: &mut Imported) -> Vec<Edit> {
        let here: Vec<String> = self.store.names().iter().filter_map(|name| self.store.get(name)).collect();
        let mut known: Vec<&str> = here.iter().map(|text| substance(text)).collect();
        let (mut edits, mut recordings, mut bests) = (Vec::new(), Vec::new(), Vec::new());
        for (name, text) in entries {
            let (text, is_run) = (text.as_str().unwrap_or_default(), name.starts_with(RUN));
            if Self::is_best_replay(name) {
                bests.push(text.into());
            }
            if name.starts_with(REPLAY) {
                continue;
            }
            let is_new = !known.contains(&substance(text));
            known.push(substance(text));
            *match (is_run && SaveLabel::read(substance(text)).is_ok(), is_new) {
                (true, true) => &mut report.new_runs,
                (true, false) => &mut report.known_runs,
                (false, _) => &mut report.unreadable_entries,
            } += 1;
            if is_new {
                let new_name =
                    if is_run { self.fresh_name(RUN) } else { self.fresh_name(&format!("{ASIDE}import:")) };
                for (other, text) in entries {
                    if let Some((_, part)) =
                        owner_and_part(other).filter(|&(owner, _)| is_run && owner == name)
                    {
                        recordings.push((entry_name(&new_name, part), text.as_str().map(String::from)));
                    }
                }
                edits.push((new_name, Some(text.into())));
            }
        }
        edits.append(&mut recordings);
        edits.append(&mut self.edits_to_offer(bests));
        edits
    }
}
