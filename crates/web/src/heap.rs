//! Counts the bytes in use, so that the browser tests can look for leaks in the release build itself.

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
