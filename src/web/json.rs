//! Records cross to JavaScript as JSON.

use js_sys::JsString;
use serde::Serialize;
use wasm_bindgen::JsError;

/// With a `buffer` that has room, it allocates nothing.
pub fn to_json(value: &impl Serialize, buffer: &mut Vec<u8>) -> Result<JsString, JsError> {
    buffer.clear();
    serde_json::to_writer(&mut *buffer, value)?;
    Ok(str::from_utf8(buffer)?.into())
}
