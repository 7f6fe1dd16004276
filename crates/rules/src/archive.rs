//! Plain data as CBOR. One method of a type both writes and reads it, and the archive is not generic,
//! so that a saved field adds next to nothing to the download.
//!
//! A record is an array of its fields, by number. An enum is its variant's number, or an array of that
//! and a record if the variant has fields.
//!
//! Numbers are refused beyond what play can reach, so that no sum or product of a few overflows, and
//! floats must be finite. Bits and hashes belong in a `u64`, which is not limited.

pub mod packing;
mod plain;

pub use plain::{Bytes, Lenient, Retired};
pub use voidwalker_macros::Saved;

// CBOR's major types.
const UNSIGNED: u8 = 0;
const NEGATIVE: u8 = 1;
const BYTES: u8 = 2;
const TEXT: u8 = 3;
const ARRAY: u8 = 4;
const MAP: u8 = 5;
const TAG: u8 = 6;
const SIMPLE: u8 = 7;
// Whole first bytes.
const NULL: u8 = 0xf6;
const FLOAT: u8 = 0xfa;

/// Bytes. It bounds the memory that a list of empty records can ask for.
const MOST_MEMORY: usize = 32 << 20;

pub trait Saved {
    /// What it is when a save is too old to hold it: zero, empty, `None` or variant 0.
    fn blank() -> Self
    where
        Self: Sized;

    /// Writes it to the archive, or replaces it with what the archive reads.
    fn exchange(&mut self, archive: &mut Archive);

    /// Whether it is left out when it ends a record.
    fn is_absent(&self) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Malformed,
    /// It holds a variant that came later.
    Newer,
}

pub struct Archive {
    bytes: Vec<u8>,
    /// How many have been read. `None` while writing.
    read: Option<usize>,
    memory_left: usize,
    /// The first. Nothing more is read after it.
    fault: Option<Fault>,
}

pub fn write(value: &mut dyn Saved) -> Vec<u8> {
    let mut archive = Archive { bytes: Vec::new(), read: None, memory_left: 0, fault: None };
    value.exchange(&mut archive);
    archive.bytes
}

pub fn read(bytes: Vec<u8>, value: &mut dyn Saved) -> Result<(), Fault> {
    let mut archive = Archive { bytes, read: Some(0), memory_left: MOST_MEMORY, fault: None };
    value.exchange(&mut archive);
    archive.fault.map_or(Ok(()), Err)
}

impl Archive {
    pub fn is_reading(&self) -> bool {
        self.read.is_some()
    }

    pub fn refuse(&mut self, fault: Fault) {
        debug_assert!(self.is_reading(), "this could not be read back");
        self.fault = self.fault.or(Some(fault));
        if self.is_reading() {
            self.bytes.clear();
        }
    }

    /// Fields that it lacks stay as they are, and those that it has over are passed by.
    pub fn record(&mut self, fields: &mut [&mut dyn Saved]) {
        let present = fields.iter().rposition(|field| !field.is_absent()).map_or(0, |last| last + 1);
        for number in 0..self.length(ARRAY, present, 0) {
            match fields.get_mut(number) {
                Some(field) => field.exchange(self),
                None => self.skip(),
            }
        }
    }

    /// The number that was read, if it is reading.
    pub fn variant(&mut self, number: u32, has_fields: bool) -> Option<u32> {
        const PAIR: u8 = ARRAY << 5 | 2;
        self.marker(PAIR, has_fields);
        let number = self.head(UNSIGNED, number.into());
        self.is_reading().then(|| number.try_into().unwrap_or(u32::MAX))
    }

    /// Writes `byte` if it is `wanted`, or reads it if it is next. Returns whether it is there.
    fn marker(&mut self, byte: u8, wanted: bool) -> bool {
        let Some(read) = &mut self.read else {
            self.bytes.extend_from_slice(&[byte][..wanted.into()]);
            return wanted;
        };
        let is_next = self.bytes.get(*read) == Some(&byte);
        *read += usize::from(is_next);
        is_next
    }

    /// The length of a list or a string, whose items take `size` bytes of memory each.
    fn length(&mut self, major: u8, length: usize, size: usize) -> usize {
        let length = self.head(major, length as u64);
        if !self.is_reading() {
            return length as usize;
        }
        let memory = length.saturating_mul(size as u64);
        if length > self.left() || memory > self.memory_left as u64 {
            self.refuse(Fault::Malformed);
            return 0;
        }
        self.memory_left -= memory as usize;
        length as usize
    }

    /// The number that begins an item of the `major` type.
    fn head(&mut self, major: u8, number: u64) -> u64 {
        if !self.is_reading() {
            let (info, width) = match number {
                0..24 => (number as u8, 0),
                24..=0xff => (24, 1),
                0x100..=0xffff => (25, 2),
                0x1_0000..=0xffff_ffff => (26, 4),
                _ => (27, 8),
            };
            self.bytes.push(major << 5 | info);
            self.bytes.extend_from_slice(&number.to_be_bytes()[8 - width..]);
            return number;
        }
        let (found, number) = self.read_head();
        if found != major {
            self.refuse(Fault::Malformed);
        }
        number
    }

    fn read_head(&mut self) -> (u8, u64) {
        let first = self.read_number(1) as u8;
        let number = match first & 31 {
            info @ 0..24 => info.into(),
            info @ 24..28 => self.read_number(1 << (info - 24)),
            _ => self.read_number(u64::MAX),
        };
        (first >> 5, number)
    }

    fn read_number(&mut self, width: u64) -> u64 {
        self.take(width).iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }

    fn left(&self) -> u64 {
        self.bytes.len().saturating_sub(self.read.unwrap_or(0)) as u64
    }

    fn take(&mut self, count: u64) -> &[u8] {
        if count > self.left() {
            self.refuse(Fault::Malformed);
            return &[];
        }
        let start = self.read.unwrap_or(0);
        self.read = Some(start + count as usize);
        self.bytes.get(start..start + count as usize).unwrap_or_default()
    }

    /// Passes over an item of any kind.
    fn skip(&mut self) {
        let mut items = 1_u64;
        while items > 0 && self.fault.is_none() {
            items -= 1;
            match self.read_head() {
                (BYTES | TEXT, length) => _ = self.take(length),
                (ARRAY, length) => items = items.saturating_add(length),
                (MAP, length) => items = items.saturating_add(length.saturating_mul(2)),
                (TAG, _) => items += 1,
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests;
