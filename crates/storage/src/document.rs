//! A stored set of named values, as `{"version": N, "values": {…}}`.
//!
//! Each value is judged by itself, and one that is not understood is written back as it was. So a
//! new value needs no new version.

use serde_json::{Map, Value, json};

use super::backup::Imported;
use super::{Fault, Storage, StorageNotice};

/// Begins the name of whatever could not be read, and is kept as it was found.
pub const ASIDE: &str = "aside:";

/// A JSON object's members, in their order.
pub type Values = Map<String, Value>;

pub struct Document {
    pub name: &'static str,
    pub version: u32,
    /// Takes an imported file's values into those that are here.
    pub merge: fn(ours: &mut Values, theirs: Values, report: &mut Imported),
}

/// Some tools write a whole number as `1.0`.
pub fn as_u32(value: &Value) -> Option<u32> {
    value.as_f64().filter(|&number| f64::from(number as u32) == number).map(|number| number as u32)
}

/// Sets a value and moves it to the end, so that lists are in the order of their latest changes.
pub fn set_last(values: &mut Values, name: String, value: Value) {
    values.shift_remove(&name);
    values.insert(name, value);
}

/// The `field` of a JSON object that says it is of `version`.
pub fn versioned_field(json: &Value, version: u32, field: &str) -> Result<Values, Fault> {
    match (json.get("version").and_then(as_u32), json.get(field)) {
        (Some(found), _) if found > version => Err(Fault::Newer),
        (Some(found), Some(Value::Object(values))) if found == version => Ok(values.clone()),
        _ => Err(Fault::Damaged),
    }
}

impl Document {
    pub fn parse(&self, text: &str) -> Result<Values, Fault> {
        versioned_field(&text.parse().map_err(|_| Fault::Damaged)?, self.version, "values")
    }

    /// An empty document is not stored.
    pub fn text(&self, values: &Values) -> Option<String> {
        (!values.is_empty()).then(|| json!({ "version": self.version, "values": values }).to_string())
    }
}

impl Storage {
    /// What cannot be read is moved aside. If that fails, it must not be overwritten.
    pub(super) fn read_document(&mut self, document: &Document) -> Result<Values, Fault> {
        let name = document.name;
        let Some(text) = self.store.get(name) else { return Ok(Values::default()) };
        document
            .parse(&text)
            .or_else(|fault| self.set_aside(name, name, text, fault).map(|()| Values::default()))
    }

    /// Moves an entry that cannot be read. The player is told of it by `noun`.
    pub(super) fn set_aside(
        &mut self,
        noun: &'static str,
        name: &str,
        text: String,
        fault: Fault,
    ) -> Result<(), Fault> {
        self.notify(StorageNotice::SetAside { name: noun, fault });
        let aside = self.fresh_name(&format!("{ASIDE}{noun}:"));
        self.write_all(vec![(aside, Some(text)), (name.into(), None)]).map(drop)
    }

    /// Sets some values, and leaves the rest.
    pub(super) fn update_document(&mut self, document: &Document, changes: &Values) -> Result<(), Fault> {
        let mut values = self.read_document(document).inspect_err(|&fault| self.write_fault = Some(fault))?;
        for (name, value) in changes {
            set_last(&mut values, name.clone(), value.clone());
        }
        self.write(document.name, document.text(&values).as_deref())
    }
}
