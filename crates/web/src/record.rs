//! Records cross to JavaScript as the plain values that JSON would make of them. `tsify` writes their types.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

pub fn to_js(record: &impl Serialize) -> JsValue {
    record.serialize(&Serializer::json_compatible()).expect("keys are strings, and integers fit a JS number")
}

pub fn from_js<T: DeserializeOwned>(record: JsValue) -> T {
    serde_wasm_bindgen::from_value(record).expect("the page is checked against the same types")
}
