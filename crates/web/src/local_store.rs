//! Our part of `localStorage`.

use voidwalker_storage::{Fault, Store};
use wasm_bindgen::prelude::*;
use web_sys::DomException;

/// Other games may share the origin.
const PREFIX: &str = "voidwalker:";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = globalThis)]
    static WINDOW: web_sys::Window;
}

pub struct LocalStore;

/// A sandboxed frame has none, and a browser can be set to deny it.
fn local_storage() -> Option<web_sys::Storage> {
    WINDOW.with(web_sys::Window::local_storage).ok()?
}

impl Store for LocalStore {
    fn names(&self) -> Vec<String> {
        let Some(storage) = local_storage() else { return Vec::new() };
        let name = |index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.into());
        (0..storage.length().unwrap_or(0)).filter_map(name).collect()
    }

    fn get(&self, name: &str) -> Option<String> {
        local_storage()?.get_item(&format!("{PREFIX}{name}")).ok()?
    }

    fn set(&self, name: &str, text: Option<&str>) -> Result<(), Fault> {
        let (storage, key) = (local_storage().ok_or(Fault::Blocked)?, format!("{PREFIX}{name}"));
        let outcome = match text {
            Some(text) => storage.set_item(&key, text),
            None => storage.remove_item(&key),
        };
        outcome.map_err(|error| match error.dyn_ref::<DomException>() {
            Some(error) if error.name() == "QuotaExceededError" => Fault::Full,
            _ => Fault::Blocked,
        })
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn unique_number(&self) -> u64 {
        getrandom::u64().expect("every browser has `crypto`")
    }
}
