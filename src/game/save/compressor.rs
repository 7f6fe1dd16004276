//! Deflate, with one set of tables for every save.
//!
//! They take about 300 kB. Made anew every few seconds, they would sooner or later find no gap in
//! the heap that fits, and wasm memory would grow.

use std::cell::RefCell;

use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};

thread_local! {
    static COMPRESSOR: RefCell<Box<CompressorOxide>> = RefCell::new(Box::new(CompressorOxide::new(
        create_comp_flags_from_zip_params(super::COMPRESSION.into(), 0, 0),
    )));
}

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut compressed = Vec::new();
    COMPRESSOR.with_borrow_mut(|compressor| {
        compressor.reset();
        compress_to_output(compressor, bytes, TDEFLFlush::Finish, |chunk| {
            compressed.extend_from_slice(chunk);
            true
        });
    });
    compressed
}
