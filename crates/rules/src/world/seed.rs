//! Seeds, and the random streams that come from them.

mod lowercase;
mod unicode;

use std::hash::Hasher;

use fnv::FnvHasher;
use rand::SeedableRng;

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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    /// Letter case and outer spaces are ignored.
    pub fn new(text: &str) -> Self {
        Self(lowercase::lowercase(text.trim()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn stream(&self, stream: Stream, depth: u32) -> Random {
        let mut hasher = FnvHasher::default();
        hasher.write(self.0.as_bytes());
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
