//! Seeds, and the random streams that come from them.

mod lowercase;
mod unicode;

use std::hash::Hasher;

use rand::SeedableRng;

use crate::codec::packing::checksum;
use fnv::FnvHasher;

/// Xoshiro gives the same numbers on every platform and in every release of its crate.
pub type Random = rand_xoshiro::Xoshiro128PlusPlus;

/// Each use of chance has its own stream, so that changing one leaves the others as they were.
#[derive(Clone, Copy)]
pub enum Stream {
    Layout = 0,
    Population = 1,
    Play = 2,
    Shop = 3,
    Camp = 4,
    Route = 5,
    Incident = 6,
    Waves = 7,
}

/// Bytes: of the longest seed that is not abridged, and of the words that are kept of a longer one.
const LONGEST: usize = 64;
const KEPT: usize = 24;
/// It comes before the hash in an abridged seed. No typed seed has a capital left, so none is taken for one.
const ABRIDGED: &str = "…X";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    /// Letter case and outer spaces are ignored.
    pub fn new(text: &str) -> Self {
        Self(lowercase::lowercase(text.trim()))
    }

    /// Of text that [`Self::as_str`] gave.
    pub fn as_written(text: &str) -> Self {
        Self(text.into())
    }

    /// One that gives the same streams, and is short enough for a link.
    pub fn abridged(self) -> Self {
        if self.0.len() <= LONGEST {
            return self;
        }
        let words = (0..=KEPT).rev().find_map(|end| self.0.get(..end)).unwrap_or_default();
        Self(format!("{words}{ABRIDGED}{}", self.hash()))
    }

    fn hash(&self) -> u64 {
        let written = self.0.rsplit_once('X').and_then(|(_, hash)| hash.parse().ok());
        written.unwrap_or_else(|| checksum(self.0.as_bytes()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn stream(&self, stream: Stream, depth: u32) -> Random {
        let mut hasher = FnvHasher::with_key(self.hash());
        hasher.write(&depth.to_le_bytes());
        hasher.write(&[stream as u8]);
        Random::seed_from_u64(hasher.finish())
    }
}

/// A stream for a test's own chance.
#[cfg(any(feature = "sketches", test))]
pub fn test_random(number: u32) -> Random {
    Random::seed_from_u64(number.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_outer_spaces_are_ignored() {
        assert_eq!(Seed::new("  Émber Fall\t"), Seed::new("émber fall"));
        assert_ne!(Seed::new("ember fall"), Seed::new("emberfall"));
    }

    #[test]
    fn each_depth_and_use_has_its_own_stream() {
        let seed = Seed::new("ember");
        assert_eq!(seed.stream(Stream::Layout, 1), seed.stream(Stream::Layout, 1));
        assert_ne!(seed.stream(Stream::Layout, 1), seed.stream(Stream::Layout, 2));
        assert_ne!(seed.stream(Stream::Layout, 1), seed.stream(Stream::Play, 1));
    }
}
