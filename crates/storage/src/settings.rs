//! What the player can change. Only what they have changed is stored.

use serde::Serialize;
use serde_json::Value;

use super::backup::Imported;
use super::document::{Document, Values, as_u32};
use super::keys::Keys;
use super::{Fault, Storage, StorageNotice, UndoId};

pub const SETTINGS: Document = Document { name: "settings", version: 1, merge: take_theirs };

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch of its own in the menu")]
pub struct Settings {
    pub look: &'static str,
    pub detail: &'static str,
    #[cfg_attr(feature = "typescript", tsify(type = "'normal' | 'inverted' | 'off'"))]
    pub vertical_look: &'static str,
    pub flicker: bool,
    /// Bob and shake.
    pub motion: bool,
    pub muted: bool,
    /// The arrow that leads to the task.
    pub waypoint: bool,
    /// Whether the map is showing in Abyss.
    pub minimap: bool,
    pub volume: u32,
    /// The music's share of the volume.
    pub music: u32,
    pub brightness: u32,
    pub field_of_view: u32,
    pub sensitivity: u32,
    pub speed: u32,
    #[cfg_attr(
        feature = "typescript",
        tsify(type = "Record<Exclude<Action, `buy-${number}` | 'restart-level'>, string[]>")
    )]
    pub keys: Keys,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SettingRange {
    name: &'static str,
    usual: u32,
    min: u32,
    max: u32,
    step: u32,
}

pub const RANGES: [SettingRange; 6] = [
    SettingRange { name: "volume", usual: 70, min: 0, max: 100, step: 5 },
    SettingRange { name: "music", usual: 70, min: 0, max: 100, step: 5 },
    SettingRange { name: "brightness", usual: 100, min: 70, max: 180, step: 5 },
    SettingRange { name: "fieldOfView", usual: 77, min: 60, max: 110, step: 1 },
    SettingRange { name: "sensitivity", usual: 100, min: 20, max: 300, step: 10 },
    SettingRange { name: "speed", usual: 100, min: 50, max: 150, step: 10 },
];

/// Gives the usual value for one that is absent or makes no sense.
struct Reader<'a> {
    values: &'a Values,
    unreadable: Vec<&'static str>,
}

impl Reader<'_> {
    fn read<T>(&mut self, name: &'static str, usual: T, parse: impl Fn(&Value) -> Option<T>) -> T {
        let parsed = self.values.get(name).map(parse);
        if matches!(parsed, Some(None)) {
            self.unreadable.push(name);
        }
        parsed.flatten().unwrap_or(usual)
    }

    /// The first choice is the usual one.
    fn choice(&mut self, name: &'static str, choices: &[&'static str]) -> &'static str {
        self.read(name, choices[0], |value| {
            choices.iter().copied().find(|choice| value.as_str() == Some(choice))
        })
    }

    fn switch(&mut self, name: &'static str, usual: bool) -> bool {
        self.read(name, usual, Value::as_bool)
    }

    fn number(&mut self, SettingRange { name, usual, min, max, .. }: SettingRange) -> u32 {
        self.read(name, usual, |value| as_u32(value).filter(|number| (min..=max).contains(number)))
    }
}

impl Settings {
    /// With the names of the values that could not be read.
    pub(super) fn read(values: &Values) -> (Self, Vec<&'static str>) {
        let mut stored = Reader { values, unreadable: Vec::new() };
        let [volume, music, brightness, field_of_view, sensitivity, speed] =
            RANGES.map(|range| stored.number(range));
        let settings = Self {
            look: stored.choice("look", &["lit", "classic"]),
            detail: stored.choice("detail", &["auto", "low", "high"]),
            vertical_look: stored.choice("verticalLook", &["normal", "inverted", "off"]),
            flicker: stored.switch("flicker", true),
            motion: stored.switch("motion", true),
            muted: stored.switch("muted", false),
            waypoint: stored.switch("waypoint", true),
            minimap: stored.switch("minimap", true),
            volume,
            music,
            brightness,
            field_of_view,
            sensitivity,
            speed,
            keys: Keys::read(values.get("keys"), &mut stored.unreadable),
        };
        (settings, stored.unreadable)
    }
}

fn stored_keys(values: &Values) -> Values {
    values.get("keys").and_then(Value::as_object).cloned().unwrap_or_default()
}

/// Whole, so that what the file's owner left at its default arrives too.
fn take_theirs(ours: &mut Values, mut theirs: Values, report: &mut Imported) {
    let (settings, unreadable) = Settings::read(&theirs);
    report.changed_settings = settings != Settings::read(ours).0;
    let mut keys = stored_keys(&theirs);
    for name in &unreadable {
        // A name is a setting's or, within the keys, an action's.
        theirs.shift_remove(*name);
        keys.shift_remove(*name);
    }
    if theirs.contains_key("keys") {
        theirs.insert("keys".into(), Value::Object(keys));
    }
    report.unreadable_settings = unreadable;
    *ours = theirs;
}

impl Storage {
    pub fn settings(&mut self) -> Settings {
        let (settings, unreadable) = Settings::read(&self.setting_values());
        for name in unreadable {
            self.notify(StorageNotice::UnreadableSetting { name });
        }
        settings
    }

    /// `changes` is a JSON object. They take effect even if they cannot be stored.
    pub fn change_settings(&mut self, changes: &str) {
        if let Ok(Value::Object(changes)) = changes.parse() {
            self.unsaved_settings.extend(changes);
            self.store_settings();
        }
    }

    /// Puts a key in one of an action's slots, and takes it from any other action. No `code` clears the slot.
    pub fn bind_key(&mut self, action: &str, slot: usize, code: Option<&str>) {
        let values = self.setting_values();
        let mut keys = Settings::read(&values).0.keys;
        keys.bind(action, slot, code);
        self.unsaved_settings.insert("keys".into(), Value::Object(keys.written_over(stored_keys(&values))));
        self.store_settings();
    }

    pub fn reset_keys(&mut self) -> Result<UndoId, Fault> {
        self.unsaved_settings.shift_remove("keys");
        let mut values = self.read_document(&SETTINGS)?;
        values.shift_remove("keys");
        self.write_undoably(vec![(SETTINGS.name.into(), SETTINGS.text(&values))])
    }

    pub fn reset_settings(&mut self) -> Result<UndoId, Fault> {
        self.unsaved_settings.clear();
        self.write_undoably(vec![(SETTINGS.name.into(), None)])
    }

    fn store_settings(&mut self) {
        let changes = std::mem::take(&mut self.unsaved_settings);
        if self.update_document(&SETTINGS, &changes).is_err() {
            self.unsaved_settings = changes;
        }
    }

    fn setting_values(&mut self) -> Values {
        let mut values = self.read_document(&SETTINGS).unwrap_or_default();
        values.extend(self.unsaved_settings.clone());
        values
    }
}
