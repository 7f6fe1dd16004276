//! What was typed in an editor, for as long as it differs from the text that it began as.

use serde::Serialize;

use super::backup::Imported;
use super::document::Document;
use super::json::{Json, Values};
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
    fn read(id: &str, json: &Json) -> Option<Self> {
        let text = |field| json.get(field)?.as_str().map(String::from);
        let flag = |field| json.get(field).and_then(Json::as_bool).unwrap_or(false);
        Some(Self {
            id: id.into(),
            name: text("name")?,
            original: text("original")?,
            text: text("text")?,
            lenient: flag("lenient"),
            is_dungeon: flag("isDungeon"),
            saved_at: json.get("savedAt").and_then(Json::as_u32).unwrap_or(0),
        })
    }
}

/// No draft takes another's place.
fn merge(ours: &mut Values, theirs: Values, report: &mut Imported) {
    for (mut id, draft) in theirs.0 {
        let text = |draft: &Json| draft.get("text").unwrap_or(draft).to_string();
        while ours.get(&id).is_some_and(|own| text(own) != text(&draft)) {
            id.push('+');
        }
        if ours.get(&id).is_none() {
            report.new_drafts += u32::from(Draft::read(&id, &draft).is_some());
            ours.set(&id, draft);
        }
    }
}

impl Storage {
    pub fn drafts(&mut self) -> Vec<Draft> {
        let values = self.read_document(&DRAFTS).unwrap_or_default();
        values.0.iter().filter_map(|(id, json)| Draft::read(id, json)).collect()
    }

    /// Sets some of a draft's fields, which are given as a JSON object, or removes it if there are none.
    pub fn change_draft(&mut self, id: &str, fields: Option<&str>) -> Result<(), Fault> {
        let mut values = self.read_document(&DRAFTS)?;
        let mut draft = values.get(id).and_then(Json::as_object).cloned().unwrap_or_default();
        values.remove(id);
        if let Some(fields) = fields {
            draft.set_all(Json::parse(fields)?.as_object().ok_or(Fault::Damaged)?);
            values.set(id, Json::Object(draft));
        }
        match DRAFTS.text(&values) {
            Some(text) if fields.is_some() && text.len() > ROOM => Err(Fault::Full),
            text => self.store.set(DRAFTS.name, text.as_deref()),
        }
    }
}
