//! The page's allocator, which is smaller than the usual one.

use cap::Cap;
use talc::wasm::{WasmDynamicTalc, new_wasm_dynamic_allocator};
use wasm_bindgen::prelude::*;

#[global_allocator]
static ALLOCATOR: Cap<WasmDynamicTalc> = Cap::new(new_wasm_dynamic_allocator(), usize::MAX);

/// For the soak. The memory's size would hide a small leak, and depends on the order of allocations.
#[wasm_bindgen(js_name = bytesInUse)]
pub fn bytes_in_use() -> usize {
    ALLOCATOR.allocated()
}
