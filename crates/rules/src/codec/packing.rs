//! Checksums, compression and text, for what has been encoded.

use std::hash::Hasher;

use base64ct::{Base64, Encoding};
use fnv::FnvHasher;

/// The 64-bit FNV-1a.
pub fn checksum(bytes: &[u8]) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

pub fn to_base64(bytes: &[u8]) -> String {
    Base64::encode_string(bytes)
}

pub fn from_base64(text: &str) -> Option<Vec<u8>> {
    Base64::decode_vec(text).ok()
}

/// One LZ4 block, with its size first.
pub fn compress(bytes: &[u8]) -> Vec<u8> {
    lz4_flex::compress_prepend_size(bytes)
}

/// Nothing if it is damaged, or would be more than `most` bytes.
pub fn decompress(bytes: &[u8], most: usize) -> Option<Vec<u8>> {
    let (size, block) = lz4_flex::block::uncompressed_size(bytes).ok()?;
    lz4_flex::decompress(block, size.min(most)).ok()
}
