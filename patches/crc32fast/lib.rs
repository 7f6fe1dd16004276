//! CRC-32, a bit at a time. The real crate's tables would add 18 KB to the download, as they do not compress.

#![no_std]

const POLYNOMIAL: u32 = 0xEDB8_8320;

fn take_byte(register: u32, byte: u8) -> u32 {
    (0..8).fold(register ^ u32::from(byte), |register, _| (register >> 1) ^ ((register & 1) * POLYNOMIAL))
}

pub fn hash(bytes: &[u8]) -> u32 {
    let mut hasher = Hasher::new();
    hasher.update(bytes);
    hasher.finalize()
}

#[derive(Clone, Debug, Default)]
pub struct Hasher {
    sum: u32,
    length: usize,
}

impl Hasher {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn update(&mut self, bytes: &[u8]) {
        self.sum = !bytes.iter().copied().fold(!self.sum, take_byte);
        self.length += bytes.len();
    }

    /// As if `next`'s bytes had followed these.
    pub fn combine(&mut self, next: &Self) {
        self.sum = core::iter::repeat_n(0, next.length).fold(self.sum, take_byte) ^ next.sum;
        self.length += next.length;
    }

    pub fn finalize(self) -> u32 {
        self.sum
    }

    pub fn reset(&mut self) {
        *self = Self::new();
    }
}
