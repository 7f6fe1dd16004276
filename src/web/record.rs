//! Records cross to JavaScript as plain objects. `tsify` writes their TypeScript types.

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

pub fn to_js(record: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(record.serialize(&Serializer::json_compatible())?)
}
