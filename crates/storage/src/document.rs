//! A stored set of named values, as `{"version": N, "values": {…}}`.
//!
//! Each value is judged by itself, and one that is not understood is written back as it was. So a
//! new value needs no new version.

use super::backup::Imported;
use super::json::{Json, Values};
use super::{Fault, Storage, StorageNotice};

/// Begins the name of whatever could not be read, and is kept as it was found.
pub const ASIDE: &str = "aside:";

pub struct Document {
    pub name: &'static str,
    pub version: u32,
    /// Takes an imported file's values into those that are here.
    pub merge: fn(ours: &mut Values, theirs: Values, report: &mut Imported),
}

/// The `field` of a JSON object that says it is of `version`.
pub fn versioned_field(json: &Json, version: u32, field: &str) -> Result<Values, Fault> {
    match (json.get("version").and_then(Json::as_u32), json.get(field)) {
        (Some(found), _) if found > version => Err(Fault::Newer),
        (Some(found), Some(Json::Object(values))) if found == version => Ok(values.clone()),
        _ => Err(Fault::Damaged),
    }
}

impl Document {
    pub fn parse(&self, text: &str) -> Result<Values, Fault> {
        versioned_field(&Json::parse(text).map_err(|_| Fault::Damaged)?, self.version, "values")
    }

    /// An empty document is not stored.
    pub fn text(&self, values: &Values) -> Option<String> {
        (!values.0.is_empty()).then(|| format!(r#"{{"version":{},"values":{values}}}"#, self.version))
    }
}

impl Storage {
    /// What cannot be read is moved aside. If that fails, it must not be overwritten.
    pub(super) fn read_document(&mut self, document: &Document) -> Result<Values, Fault> {
        let name = document.name;
        let Some(text) = self.store.get(name) else { return Ok(Values::default()) };
        document.parse(&text).or_else(|fault| {
            self.notify(StorageNotice::SetAside { name, fault });
            let aside = self.fresh_name(&format!("{ASIDE}{name}:"));
            self.write_all(vec![(aside, Some(text)), (name.into(), None)])?;
            Ok(Values::default())
        })
    }

    /// Sets some values, and leaves the rest.
    pub(super) fn update_document(&mut self, document: &Document, changes: &Values) -> Result<(), Fault> {
        let mut values = self.read_document(document).inspect_err(|&fault| self.write_fault = Some(fault))?;
        values.set_all(changes);
        self.write(document.name, document.text(&values).as_deref())
    }
}
