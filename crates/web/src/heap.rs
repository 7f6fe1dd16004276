//! What the browser tests need in order to check the release build itself.

use std::alloc::System;

use cap::Cap;
use wasm_bindgen::prelude::*;

/// The standard allocator, with a count of its bytes.
#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// For the soak. The memory's size would hide a small leak, and depends on the order of allocations.
#[wasm_bindgen(js_name = bytesInUse)]
pub fn bytes_in_use() -> usize {
    ALLOCATOR.allocated()
}

/// For the test of what a panic shows, since no input is known to cause one.
#[wasm_bindgen(js_name = indexPastEnd)]
pub fn index_past_end(list: &[u8]) -> u8 {
    list[list.len()]
}
