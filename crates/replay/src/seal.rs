//! What a challenge and a replay are wrapped in: a mark, a version, the CBOR and a checksum.

use minicbor::{Decode, Encode};
use voidwalker_rules::codec::packing::checksum;
use voidwalker_rules::codec::{self, Fault};

use super::ReplayFault::{self, Damaged, Newer, NotAReplay};

/// Version 2 is for the replays of typed dungeons, whose tapes may hold restarts and the page's requests.
pub const LATEST_VERSION: u8 = 2;

fn check_of(bytes: &[u8]) -> [u8; 4] {
    (checksum(bytes) as u32).to_be_bytes()
}

pub fn seal(mark: &[u8], contents: &impl Encode<()>) -> Vec<u8> {
    seal_as(1, mark, contents)
}

pub fn seal_as(version: u8, mark: &[u8], contents: &impl Encode<()>) -> Vec<u8> {
    let mut bytes = [mark, &[version], &codec::encode(contents)].concat();
    bytes.extend_from_slice(&check_of(&bytes));
    bytes
}

pub fn open<T: for<'b> Decode<'b, ()>>(mark: &[u8], bytes: &[u8]) -> Result<T, ReplayFault> {
    if !bytes.starts_with(mark) {
        return Err(NotAReplay);
    }
    let (sealed, _) =
        bytes.split_last_chunk().filter(|(sealed, check)| check_of(sealed) == **check).ok_or(Damaged)?;
    match sealed.get(mark.len()..) {
        Some([1..=LATEST_VERSION, contents @ ..]) => codec::decode(contents).map_err(|fault| match fault {
            Fault::Newer => Newer,
            Fault::Malformed => Damaged,
        }),
        Some([version, ..]) if *version > LATEST_VERSION => Err(Newer),
        _ => Err(Damaged),
    }
}
