//! A run as text: `voidwalker VERSION CHECKSUM BASE64`. Only the latest version is written, and all are read.

mod audit;
mod contents;
pub mod envelope;
mod label;
mod level_changes;
pub mod version_1;
mod version_2;

use minicbor::Decode;

use super::active_mode::ActiveMode;
use super::scene::Scene;
use crate::codec::{self, Fault, packing};
use crate::world::seed::Seed;
use contents::Contents;
pub use envelope::SaveError;
pub use label::{DungeonLabel, SaveLabel};
use version_2::Snapshot;

pub const LATEST_VERSION: u64 = 4;
/// The versions before this hold other records than [`Contents`].
const FIRST_WITH_CONTENTS: u64 = 3;
/// Before this version a creature did not name its row, and had that of its kind.
const FIRST_WITH_SPECIES: u64 = 4;
/// Bytes. It bounds the memory that a save can ask for.
const LARGEST_CONTENTS: usize = 4 << 20;
const NO_RUN: SaveError = SaveError::Damaged("it holds no run");

/// Nothing if this mode, or a run that has ended, cannot be taken up again.
pub fn write(seed: &Seed, scene: &Scene, mode: &ActiveMode) -> Option<String> {
    let contents = Contents::take(seed, scene, mode).filter(|_| !mode.get().has_ended())?.shortened(mode);
    Some(envelope::seal(LATEST_VERSION, &packing::compress(&codec::encode(&contents))))
}

pub fn read(text: &str) -> Result<(Seed, Scene, ActiveMode), SaveError> {
    let (version, bytes) = envelope::open(text, LATEST_VERSION)?;
    let contents = match version {
        1 => version_1::read(&bytes).ok_or(NO_RUN)?.upgrade()?,
        2 => unpack::<Snapshot>(&bytes)?.upgrade()?,
        _ => unpack::<Contents>(&bytes)?,
    };
    let (seed, mut scene, mode) = contents.restore()?;
    if version < FIRST_WITH_SPECIES {
        for creature in &mut scene.creatures {
            // The audit refuses one whose kind has no row.
            creature.species = scene.bestiary.find(creature.kind).unwrap_or_default();
        }
    }
    audit::check(&scene, &mode)?;
    scene.make_room();
    Ok((seed, scene, mode))
}

fn unpack<T: for<'b> Decode<'b, ()>>(bytes: &[u8]) -> Result<T, SaveError> {
    codec::decode(&unpacked(bytes)?).map_err(fault_of)
}

fn unpacked(bytes: &[u8]) -> Result<Vec<u8>, SaveError> {
    packing::decompress(bytes, LARGEST_CONTENTS).ok_or(NO_RUN)
}

fn fault_of(fault: Fault) -> SaveError {
    match fault {
        Fault::Newer => SaveError::Newer,
        Fault::Malformed => NO_RUN,
    }
}

#[cfg(test)]
mod tests;
