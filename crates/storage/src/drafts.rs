//! What was typed in an editor. Each draft has an entry of its own, so no other draft or tab overwrites it.

mod version_1;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use voidwalker_rules::codec::packing::checksum;

use super::backup::Imported;
use super::document::{Values, versioned_field};
use super::{Edit, Fault, Storage};

/// Begins the name of a draft's entry.
pub const DRAFT: &str = "draft:";
const VERSION: u32 = 2;
/// Bytes, for all drafts. It leaves most of a browser's room to saved runs.
pub const ROOM: usize = 1 << 20;
/// Any later, and it is no time that a browser can show.
const LATEST_TIME: u64 = 8_640_000_000_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    pub id: String,
    /// The file's, or the dungeon's title.
    pub name: String,
    /// The text that it began as. Empty if it began by replacing another.
    pub original: String,
    pub text: String,
    /// The [`fingerprint`] of each text that leads to it, such as one that was shared as a link.
    pub sources: Vec<u32>,
    pub lenient: bool,
    /// Otherwise it is a `.cub` map.
    pub is_dungeon: bool,
    /// Milliseconds since 1970.
    pub saved_at: u64,
}

/// Stands for a text in [`Draft::sources`].
pub fn fingerprint(text: &str) -> u32 {
    checksum(text.as_bytes()) as u32
}

fn entry_name(id: &str) -> String {
    format!("{DRAFT}{id}")
}

fn fields_in(entry: &str) -> Result<Values, Fault> {
    versioned_field(&entry.parse().map_err(|_| Fault::Damaged)?, VERSION, "values")
}

impl Draft {
    /// Only a draft with no text is refused: any other field that is absent or bad has its default.
    fn read(id: &str, fields: &Values) -> Result<Self, Fault> {
        let text = |field| fields.get(field)?.as_str().map(String::from);
        let flag = |field| fields.get(field).and_then(Value::as_bool).unwrap_or(false);
        let time = fields.get("savedAt").and_then(Value::as_f64).unwrap_or(0.0) as u64;
        Ok(Self {
            id: id.into(),
            name: text("name").unwrap_or_else(|| "Untitled".into()),
            original: text("original").unwrap_or_default(),
            text: text("text").ok_or(Fault::Damaged)?,
            sources: fields.get("sources").and_then(|list| Vec::deserialize(list).ok()).unwrap_or_default(),
            lenient: flag("lenient"),
            is_dungeon: flag("isDungeon"),
            saved_at: time.min(LATEST_TIME),
        })
    }

    /// Its entry's name and text. Those of `fields` that are not understood stay.
    pub(super) fn entry(&self, mut fields: Values) -> (String, String) {
        if let Ok(Value::Object(own)) = serde_json::to_value(self) {
            fields.extend(own.into_iter().filter(|(field, _)| field != "id"));
        }
        (entry_name(&self.id), serde_json::json!({ "version": VERSION, "values": fields }).to_string())
    }
}

impl Storage {
    /// The latest first.
    pub fn drafts(&mut self) -> Vec<Draft> {
        let names = self.store.names();
        let ids = names.iter().filter_map(|name| name.strip_prefix(DRAFT));
        let mut drafts: Vec<_> = ids.filter_map(|id| self.draft_in_entry(id).ok()?).collect();
        drafts.extend(self.version_1_drafts().into_iter().rev().map(|(_, draft)| draft));
        drafts.sort_by_key(|draft| std::cmp::Reverse(draft.saved_at));
        drafts
    }

    pub fn draft(&mut self, id: &str) -> Option<Draft> {
        self.find_draft(id).ok()?.map(|(draft, _)| draft)
    }

    /// Stores a draft whose text was `base` when this tab last read or wrote it. If another tab has changed
    /// it since, that one stays, and this takes a new id. Returns it as it is stored.
    pub fn keep_draft(&mut self, mut draft: Draft, base: Option<&str>) -> Result<Draft, Fault> {
        let mut edits = Vec::new();
        match self.find_draft(&draft.id)? {
            Some((stored, _)) if stored.text != draft.text && Some(stored.text.as_str()) != base => {
                draft.id = self.fresh_name("");
            }
            Some((_, removal)) if removal.0 == version_1::DRAFTS.name => edits.push(removal),
            _ => {}
        }
        let before = self.store.get(&entry_name(&draft.id));
        let (name, text) = draft.entry(before.and_then(|text| fields_in(&text).ok()).unwrap_or_default());
        edits.push((name, Some(text)));
        if self.outgrows_room(&edits) {
            return Err(Fault::Full);
        }
        self.write_all(edits).map(|_| draft)
    }

    /// Deletes a draft, unless its text is no longer `base`. [`Self::keep_draft`] puts it back.
    pub fn delete_draft(&mut self, id: &str, base: &str) -> Result<(), Fault> {
        match self.find_draft(id)? {
            Some((stored, removal)) if stored.text == base => self.write_all(vec![removal]).map(drop),
            Some(_) => Err(Fault::Overtaken),
            None => Ok(()),
        }
    }

    /// Takes the drafts that can be read out of an export's `entries`. None takes another's place.
    pub(super) fn import_drafts(&mut self, entries: &mut Values, report: &mut Imported) -> Vec<Edit> {
        let mut theirs = version_1::take_drafts(entries);
        entries.retain(|name, text| {
            let draft = name.strip_prefix(DRAFT).and_then(|id| {
                let fields = fields_in(text.as_str()?).ok()?;
                Some((Draft::read(id, &fields).ok()?, fields))
            });
            draft.map(|draft| theirs.push(draft)).is_none()
        });
        let (mut known, mut edits) = (self.drafts(), Vec::new());
        for (mut draft, fields) in theirs {
            let is_same = |own: &Draft| {
                (own.is_dungeon, &own.name, &own.text) == (draft.is_dungeon, &draft.name, &draft.text)
            };
            if known.iter().any(is_same) {
                continue;
            }
            if known.iter().any(|own| own.id == draft.id) || self.store.get(&entry_name(&draft.id)).is_some()
            {
                draft.id = self.fresh_name("");
            }
            let (name, text) = draft.entry(fields);
            edits.push((name, Some(text)));
            known.push(draft);
            report.new_drafts += 1;
        }
        edits
    }

    /// A draft, and the edit that removes it.
    fn find_draft(&mut self, id: &str) -> Result<Option<(Draft, Edit)>, Fault> {
        if let Some(draft) = self.draft_in_entry(id)? {
            return Ok(Some((draft, (entry_name(id), None))));
        }
        let found = self.version_1_drafts().into_iter().find(|(_, draft)| draft.id == id);
        found.map(|(key, draft)| Ok((draft, self.version_1_removal(&key)?))).transpose()
    }

    /// What cannot be read is moved aside. If that fails, it must not be overwritten.
    fn draft_in_entry(&mut self, id: &str) -> Result<Option<Draft>, Fault> {
        let name = entry_name(id);
        let Some(text) = self.store.get(&name) else { return Ok(None) };
        match fields_in(&text).and_then(|fields| Draft::read(id, &fields)) {
            Ok(draft) => Ok(Some(draft)),
            Err(fault) => self.set_aside("draft", &name, text, fault).map(|()| None),
        }
    }

    /// An import may leave more than [`ROOM`], and a draft can then still be shortened.
    fn outgrows_room(&self, edits: &[Edit]) -> bool {
        let size = |name: &String| self.store.get(name).map_or(0, |text| text.len());
        let freed: usize = edits.iter().map(|(name, _)| size(name)).sum();
        let taken: usize = edits.iter().filter_map(|(_, text)| text.as_ref()).map(String::len).sum();
        let used = || self.store.names().iter().filter(|name| holds_drafts(name)).map(size).sum::<usize>();
        taken > freed && used() + taken - freed > ROOM
    }
}

pub fn holds_drafts(name: &str) -> bool {
    name.starts_with(DRAFT) || name == version_1::DRAFTS.name
}
