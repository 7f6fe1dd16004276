//! Version 1 held all drafts in one document. Each is read from there until it is changed, and only then moves
//! to an entry of its own, so it opens even where there is no room to write.

use serde_json::Value;

use super::{Draft, LATEST_TIME, entry_name, fingerprint};
use crate::document::{Document, Values};
use crate::{Edit, Fault, Storage};

/// An import takes its drafts one by one, and does not merge it.
pub const DRAFTS: Document = Document { name: "drafts", version: 1, merge: |_, _, _| {} };

/// It had no sources but its original, and its time was in seconds.
fn migrate(id: &str, json: &Value) -> Option<Draft> {
    let draft = Draft::read(id, json.as_object()?).ok()?;
    let saved_at = (draft.saved_at * 1000).min(LATEST_TIME);
    Some(Draft { sources: vec![fingerprint(&draft.original)], saved_at, ..draft })
}

/// The document's drafts in an export, each with its fields. If any cannot be read, the document stays too.
pub fn take_drafts(entries: &mut Values) -> Vec<(Draft, Values)> {
    let text = entries.get(DRAFTS.name).and_then(Value::as_str);
    let Some(values) = text.and_then(|text| DRAFTS.parse(text).ok()) else { return Vec::new() };
    let drafts: Vec<_> = values
        .iter()
        .filter_map(|(id, json)| Some((migrate(id, json)?, json.as_object()?.clone())))
        .collect();
    if drafts.len() == values.len() {
        entries.shift_remove(DRAFTS.name);
    }
    drafts
}

impl Storage {
    /// Each with its key in the document.
    pub(super) fn version_1_drafts(&mut self) -> Vec<(String, Draft)> {
        let values = self.read_document(&DRAFTS).unwrap_or_default();
        let read = |(key, json): (&String, &Value)| {
            let mut id = key.clone();
            // A tab of the older release can write a draft again after it has moved.
            while self.store.get(&entry_name(&id)).is_some() || id != *key && values.contains_key(&id) {
                id.push('+');
            }
            Some((key.clone(), migrate(&id, json)?))
        };
        values.iter().filter_map(read).collect()
    }

    pub(super) fn version_1_removal(&mut self, key: &str) -> Result<Edit, Fault> {
        let mut values = self.read_document(&DRAFTS)?;
        values.shift_remove(key);
        Ok((DRAFTS.name.into(), DRAFTS.text(&values)))
    }
}
