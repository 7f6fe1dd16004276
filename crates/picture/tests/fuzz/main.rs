//! Whatever the rules' readers accept can be played and drawn.

mod abyss_saves;
mod descent_saves;
mod dungeons;
mod forgery;
mod maps;

use voidwalker_rules::game::save::envelope::{open, seal};

/// The CBOR in a save of version 2 or later.
fn contents(save: &str) -> Vec<u8> {
    lz4_flex::decompress_size_prepended(&open(save, u64::MAX).unwrap().1).unwrap()
}

fn sealed(version: u64, contents: &[u8]) -> String {
    seal(version, &lz4_flex::compress_prepend_size(contents))
}
