//! Storage, as JavaScript calls it. A fault is returned: only a panic is thrown.

use voidwalker_storage::{Draft, Fault, RANGES, RunSaver, SettledDetail, Storage, UndoId, daily};
use wasm_bindgen::prelude::*;

use super::engine::Engine;
use super::local_store::LocalStore;
use super::record::{from_js, to_js};

/// The time in UTC, as ISO 8601.
pub fn now() -> String {
    js_sys::Date::new_0().to_iso_string().into()
}

#[wasm_bindgen(js_name = dailySeed)]
pub fn daily_seed() -> String {
    daily::seed(&now())
}

#[wasm_bindgen(js_name = settingRanges, unchecked_return_type = "SettingRange[]")]
pub fn setting_ranges() -> JsValue {
    to_js(&RANGES.as_slice())
}

/// Stands for a text in a draft's `sources`.
#[wasm_bindgen]
pub fn fingerprint(text: &str) -> u32 {
    voidwalker_storage::fingerprint(text)
}

pub(super) fn value_or_fault(outcome: Result<impl serde::Serialize, Fault>) -> JsValue {
    outcome.map_or_else(|fault| to_js(&fault), |value| to_js(&value))
}

#[wasm_bindgen]
pub struct StoredProfile(pub(super) Storage);

#[wasm_bindgen]
impl StoredProfile {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        let mut storage = Storage::new(LocalStore);
        storage.check_progress();
        Self(storage)
    }

    #[wasm_bindgen(unchecked_return_type = "StorageNotice[]")]
    pub fn notices(&self) -> JsValue {
        to_js(&self.0.notices)
    }

    #[wasm_bindgen(js_name = writeFault, unchecked_return_type = "Fault | null")]
    pub fn write_fault(&self) -> JsValue {
        to_js(&self.0.write_fault)
    }

    #[wasm_bindgen(unchecked_return_type = "Settings")]
    pub fn settings(&mut self) -> JsValue {
        to_js(&self.0.settings())
    }

    /// `changes` is a JSON object.
    #[wasm_bindgen(js_name = changeSettings)]
    pub fn change_settings(&mut self, changes: &str) {
        self.0.change_settings(changes);
    }

    #[wasm_bindgen(js_name = settledDetail, unchecked_return_type = "SettledDetail | null")]
    pub fn settled_detail(&self) -> JsValue {
        to_js(&self.0.settled_detail())
    }

    #[wasm_bindgen(js_name = keepSettledDetail)]
    pub fn keep_settled_detail(&self, runs: u32, hertz: u32) {
        self.0.keep_settled_detail(SettledDetail { runs, hertz });
    }

    #[wasm_bindgen(js_name = bindKey)]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional string")]
    pub fn bind_key(&mut self, action: &str, slot: usize, code: Option<String>) {
        self.0.bind_key(action, slot, code.as_deref());
    }

    /// As `resetSettings`.
    #[wasm_bindgen(js_name = resetKeys)]
    pub fn reset_keys(&mut self) -> Option<usize> {
        self.0.reset_keys().ok()
    }

    /// Returns what `undo` takes, unless storage refused.
    #[wasm_bindgen(js_name = resetSettings)]
    pub fn reset_settings(&mut self) -> Option<usize> {
        self.0.reset_settings().ok()
    }

    #[wasm_bindgen(unchecked_return_type = "ContestRecord[]")]
    pub fn records(&mut self) -> JsValue {
        to_js(&self.0.records())
    }

    #[wasm_bindgen(js_name = recordFor, unchecked_return_type = "Best | null")]
    pub fn record_for(&mut self, engine: &Engine) -> JsValue {
        to_js(&self.0.record_for(&engine.game))
    }

    #[wasm_bindgen(unchecked_return_type = "Saves")]
    pub fn saves(&self) -> JsValue {
        to_js(&self.0.saves())
    }

    #[wasm_bindgen(js_name = faultOfRun)]
    pub fn fault_of_run(&self, name: &str) -> Option<String> {
        self.0.fault_of_run(name)
    }

    /// Nothing, if the run is no longer there or has a fault.
    #[wasm_bindgen(js_name = continueRun)]
    pub fn continue_run(&mut self, name: &str) -> Option<Engine> {
        RunSaver::continue_run(&mut self.0, name).map(Engine::resuming)
    }

    #[wasm_bindgen(js_name = takeBackSkip)]
    pub fn take_back_skip(&mut self, engine: &mut Engine) -> Option<Engine> {
        engine.saver.take_back_skip(&mut self.0, &engine.game).map(Engine::resuming)
    }

    #[wasm_bindgen(js_name = overtakenEntry)]
    pub fn overtaken_entry(&self, engine: &Engine) -> Option<String> {
        engine.saver.overtaken_entry(&self.0, &engine.game).map(String::from)
    }

    #[wasm_bindgen(unchecked_return_type = "Fault | null")]
    pub fn save(&mut self, engine: &mut Engine, was_played: bool, is_in_play: bool) -> JsValue {
        engine.saver.was_played |= was_played;
        let save = if is_in_play { RunSaver::save } else { RunSaver::save_on_stopping };
        to_js(&save(&mut engine.saver, &mut self.0, &engine.game).err())
    }

    #[wasm_bindgen(js_name = saveOnRequest, unchecked_return_type = "Fault | null")]
    pub fn save_on_request(&mut self, engine: &mut Engine) -> JsValue {
        to_js(&engine.saver.save_on_request(&mut self.0, &engine.game).err())
    }

    /// Returns what `undo` takes.
    #[wasm_bindgen(unchecked_return_type = "number | Fault")]
    pub fn discard(&mut self, name: &str) -> JsValue {
        value_or_fault(self.0.discard(name))
    }

    #[wasm_bindgen(unchecked_return_type = "Fault | null")]
    pub fn undo(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] id: UndoId) -> JsValue {
        to_js(&self.0.undo(id).err())
    }

    #[wasm_bindgen(unchecked_return_type = "Draft[]")]
    pub fn drafts(&mut self) -> JsValue {
        to_js(&self.0.drafts())
    }

    #[wasm_bindgen(unchecked_return_type = "Draft | null")]
    pub fn draft(&mut self, id: &str) -> JsValue {
        to_js(&self.0.draft(id))
    }

    #[wasm_bindgen(js_name = keepDraft, unchecked_return_type = "Draft | Fault")]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional string")]
    pub fn keep_draft(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Draft")] draft: JsValue,
        base: Option<String>,
    ) -> JsValue {
        value_or_fault(self.0.keep_draft(from_js(draft), base.as_deref()))
    }

    #[wasm_bindgen(js_name = deleteDraft, unchecked_return_type = "Fault | null")]
    pub fn delete_draft(&mut self, id: &str, base: &str) -> JsValue {
        to_js(&self.0.delete_draft(id, base).err())
    }

    #[wasm_bindgen(js_name = hasWork)]
    pub fn has_work(&self) -> bool {
        self.0.has_work()
    }

    #[wasm_bindgen(js_name = isBackupDue)]
    pub fn is_backup_due(&mut self) -> bool {
        self.0.is_backup_due()
    }

    #[wasm_bindgen(js_name = postponeBackup)]
    pub fn postpone_backup(&mut self) {
        self.0.postpone_backup();
    }

    #[wasm_bindgen(js_name = exportAll)]
    pub fn export_all(&self, #[wasm_bindgen(unchecked_param_type = "Draft[]")] unstored: JsValue) -> String {
        self.0.export_with(&from_js::<Vec<Draft>>(unstored))
    }

    #[wasm_bindgen(js_name = exportRun)]
    pub fn export_run(&self, engine: &Engine) -> String {
        self.0.export_runs(engine.saver.saves(&engine.game))
    }

    #[wasm_bindgen(js_name = importFile, unchecked_return_type = "Imported | Fault")]
    pub fn import_file(&mut self, file: &str) -> JsValue {
        value_or_fault(self.0.import(file))
    }
}
