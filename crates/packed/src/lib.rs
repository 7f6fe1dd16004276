//! What a release serves in place of the core: the core compressed with LZMA, which browsers cannot undo
//! themselves, and the means to undo it. www/unpack.js calls it.

mod gather;
mod streams;

use lzma_rust2::{LzmaReader, Read};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/packed"));
const LENGTH: usize = include!(concat!(env!("OUT_DIR"), "/length"));
const STREAM_LENGTHS: [usize; streams::STREAMS] = include!(concat!(env!("OUT_DIR"), "/stream-lengths"));

/// The core's length in bytes.
#[unsafe(no_mangle)]
pub extern "C" fn length() -> usize {
    LENGTH
}

/// Where the core now lies in memory, or null if it is damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> *const u8 {
    let (dealt, module) = (vec![0; STREAM_LENGTHS.iter().sum()].leak(), vec![0; LENGTH].leak());
    if LzmaReader::new_mem_limit(PACKED, u32::MAX, None).and_then(|mut lzma| lzma.read_exact(dealt)).is_err()
    {
        return std::ptr::null();
    }
    gather::gather(dealt, STREAM_LENGTHS, module);
    module.as_ptr()
}
