//! A run as text: `voidwalker VERSION CHECKSUM BASE64`. docs/architecture.md describes each version.

mod audit;
mod envelope;
mod snapshot;
mod version_1;

use super::mode::ModeRules;
use super::scene::Scene;
use crate::archive::{self, Fault, Saved};
use crate::world::seed::Seed;
pub use envelope::SaveError;
use snapshot::Snapshot;

const VERSION: u64 = 2;
/// Bytes. It bounds the memory that a save can ask for.
const LARGEST_SNAPSHOT: usize = 4 << 20;

/// Nothing if this mode, or a lost run, cannot be taken up again.
pub fn write(seed: &Seed, scene: &Scene, rules: &ModeRules) -> Option<String> {
    let bytes = archive::write(&mut Snapshot::take(seed, scene, rules)?);
    Some(envelope::seal(VERSION, &lz4_flex::compress_prepend_size(&bytes)))
}

pub fn read(text: &str) -> Result<(Seed, Scene, ModeRules), SaveError> {
    let snapshot = match envelope::open(text, VERSION)? {
        (1, bytes) => version_1::read(&bytes),
        (_, bytes) => {
            let mut snapshot = Snapshot::blank();
            match archive::read(decompress(&bytes).unwrap_or_default(), &mut snapshot) {
                // A kind of creature, weapon or relic that came later.
                Err(Fault::Newer) => return Err(SaveError::Newer),
                read => read.is_ok().then_some(snapshot),
            }
        }
    };
    let snapshot: Snapshot = snapshot.ok_or(SaveError::Damaged("it holds no run"))?;
    let tiles = snapshot.tiles()?;
    audit::check(&snapshot, &tiles)?;
    snapshot.restore(tiles)
}

fn decompress(bytes: &[u8]) -> Option<Vec<u8>> {
    let (size, block) = lz4_flex::block::uncompressed_size(bytes).ok()?;
    lz4_flex::decompress(block, size.min(LARGEST_SNAPSHOT)).ok()
}

#[cfg(test)]
mod tests;
