//! A run as text: `voidwalker VERSION CHECKSUM BASE64`. docs/architecture.md describes each version.

mod audit;
pub mod envelope;
mod snapshot;
mod version_1;
mod whole;

use super::mode::ModeRules;
use super::scene::Scene;
use crate::archive::{self, Fault, Saved};
use crate::world::seed::Seed;
pub use envelope::SaveError;
use snapshot::Snapshot;
use whole::WholeRun;

/// Descent is still written in the version that its releases read.
const DESCENT_VERSION: u64 = 2;
const LATEST_VERSION: u64 = 3;
/// Bytes. It bounds the memory that a save can ask for.
const LARGEST_SNAPSHOT: usize = 4 << 20;
const NO_RUN: SaveError = SaveError::Damaged("it holds no run");

/// Nothing if this mode, or a run that has ended, cannot be taken up again.
pub fn write(seed: &Seed, scene: &Scene, rules: &ModeRules) -> Option<String> {
    let (version, bytes) = match rules {
        _ if rules.get().has_ended() => return None,
        ModeRules::Abyss(abyss) | ModeRules::Custom(abyss) => {
            (LATEST_VERSION, archive::write(&mut WholeRun::take(seed, scene, abyss)))
        }
        _ => (DESCENT_VERSION, archive::write(&mut Snapshot::take(seed, scene, rules)?)),
    };
    Some(envelope::seal(version, &lz4_flex::compress_prepend_size(&bytes)))
}

pub fn read(text: &str) -> Result<(Seed, Scene, ModeRules), SaveError> {
    let (seed, scene, rules) = match envelope::open(text, LATEST_VERSION)? {
        (1, bytes) => version_1::read(&bytes).ok_or(NO_RUN)?.restore(),
        (DESCENT_VERSION, bytes) => {
            let mut snapshot = Snapshot::blank();
            unpack(&bytes, &mut snapshot)?;
            snapshot.restore()
        }
        (_, bytes) => {
            let mut run = WholeRun::empty();
            unpack(&bytes, &mut run)?;
            run.restore()
        }
    }?;
    audit::check(&scene, &rules)?;
    Ok((seed, scene, rules))
}

fn unpack(bytes: &[u8], contents: &mut dyn Saved) -> Result<(), SaveError> {
    let (size, block) = lz4_flex::block::uncompressed_size(bytes).or(Err(NO_RUN))?;
    let bytes = lz4_flex::decompress(block, size.min(LARGEST_SNAPSHOT)).or(Err(NO_RUN))?;
    archive::read(bytes, contents).map_err(|fault| match fault {
        // A kind of creature, weapon or relic that came later.
        Fault::Newer => SaveError::Newer,
        Fault::Malformed => NO_RUN,
    })
}

#[cfg(test)]
mod tests;
