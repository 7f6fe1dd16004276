//! What was typed in an editor, for as long as it differs from the text that it began as.

use serde::Serialize;
use serde_json::Value;

use super::backup::Imported;
use super::document::{Document, Values, as_u32};
use super::{Fault, Storage};

pub const DRAFTS: Document = Document { name: "drafts", version: 1, merge };

/// Bytes, for all drafts. It leaves most of a browser's room to saved runs.
pub const ROOM: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    pub id: String,
    /// The file's, or the dungeon's title.
    pub name: String,
    pub original: String,
    pub text: String,
    pub lenient: bool,
    /// Otherwise it is a `.cub` map.
    pub is_dungeon: bool,
    /// Seconds since 1970.
    pub saved_at: u32,
}

impl Draft {
    fn read(id: &str, json: &Value) -> Option<Self> {
        let text = |field| json.get(field)?.as_str().map(String::from);
        let flag = |field| json.get(field).and_then(Value::as_bool).unwrap_or(false);
        Some(Self {
            id: id.into(),
            name: text("name")?,
            original: text("original")?,
            text: text("text")?,
            lenient: flag("lenient"),
            is_dungeon: flag("isDungeon"),
            saved_at: json.get("savedAt").and_then(as_u32).unwrap_or(0),
        })
    }
}

/// No draft takes another's place.
fn merge(ours: &mut Values, theirs: Values, report: &mut Imported) {
    for (mut id, draft) in theirs {
        let text = |draft: &Value| draft.get("text").unwrap_or(draft).clone();
        while ours.get(&id).is_some_and(|own| text(own) != text(&draft)) {
            id.push('+');
        }
        if !ours.contains_key(&id) {
            report.new_drafts += u32::from(Draft::read(&id, &draft).is_some());
            ours.insert(id, draft);
        }
    }
}

impl Storage {
    pub fn drafts(&mut self) -> Vec<Draft> {
        let values = self.read_document(&DRAFTS).unwrap_or_default();
        values.iter().filter_map(|(id, json)| Draft::read(id, json)).collect()
    }

    /// Sets some of a draft's fields, which are given as a JSON object, or removes it if there are none.
    pub fn change_draft(&mut self, id: &str, fields: Option<&str>) -> Result<(), Fault> {
        let mut values = self.read_document(&DRAFTS)?;
        let mut draft = values.get(id).and_then(Value::as_object).cloned().unwrap_or_default();
        values.shift_remove(id);
        if let Some(fields) = fields {
            let Value::Object(fields) = fields.parse().map_err(|_| Fault::NotJson)? else {
                return Err(Fault::Damaged);
            };
            draft.extend(fields);
            values.insert(id.into(), Value::Object(draft));
        }
        match DRAFTS.text(&values) {
            Some(text) if fields.is_some() && text.len() > ROOM => Err(Fault::Full),
            text => self.store.set(DRAFTS.name, text.as_deref()),
        }
    }
}
