//! The name of a dungeon or of a level. It is held in place, so that a status can be copied.

use serde::{Serialize, Serializer};

use crate::world::text::{TextError, Word, prose};

/// Characters.
const LONGEST: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    bytes: [u8; 4 * LONGEST],
    length: u8,
}

impl Name {
    pub fn read(words: Word) -> Result<Self, TextError> {
        let (text, mut name) = (prose(words, LONGEST)?, Self::default());
        name.bytes[..text.len()].copy_from_slice(text.as_bytes());
        Ok(Self { length: text.len() as u8, ..name })
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl Default for Name {
    fn default() -> Self {
        Self { bytes: [0; 4 * LONGEST], length: 0 }
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
