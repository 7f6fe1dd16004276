//! Unpacks a zlib stream (RFC 1950 and 1951).

const LONGEST_CODE: usize = 15;
const END_OF_BLOCK: usize = 256;
/// The order in which a block gives the lengths of the code for its codes' lengths.
const LENGTH_ORDER: [u8; 19] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/// The first `length` bytes, if it has as many. The file's own checksums make zlib's needless.
pub fn inflate(stream: &[u8], length: usize) -> Option<Vec<u8>> {
    let (&[method, flags], bytes) = stream.split_first_chunk()?;
    if method & 0x8f != 8 || flags & 0x20 != 0 || u16::from_be_bytes([method, flags]) % 31 != 0 {
        return None;
    }
    // A header may promise more than a stream can hold, which is 1032 times its own length.
    let mut out = Vec::with_capacity(length.min(stream.len().saturating_mul(1032)));
    let mut bits = Bits { bytes, read: 0 };
    let mut is_last = false;
    while out.len() < length && !is_last {
        is_last = bits.take(1)? == 1;
        match bits.take(2)? {
            0 => out.extend_from_slice(bits.stored_block()?),
            1 => unpack(&mut bits, &fixed_codes(), &mut out, length)?,
            2 => {
                let codes = read_codes(&mut bits)?;
                unpack(&mut bits, &codes, &mut out, length)?;
            }
            _ => return None,
        }
    }
    (out.len() >= length).then_some(out)
}

fn unpack(bits: &mut Bits, [symbols, distances]: &[Code; 2], out: &mut Vec<u8>, most: usize) -> Option<()> {
    while out.len() < most {
        let length = match symbols.read(bits)? {
            byte @ ..END_OF_BLOCK => {
                out.push(byte as u8);
                continue;
            }
            END_OF_BLOCK => break,
            symbol @ 257..285 => 3 + bits.stepped(symbol - 257, 4)?,
            285 => 258,
            _ => return None,
        };
        let symbol = distances.read(bits).filter(|&symbol| symbol < 30)?;
        let from = out.len().checked_sub(1 + bits.stepped(symbol, 2)?)?;
        let end = most.min(out.len() + length);
        // What is copied may overlap its copy.
        while out.len() < end {
            out.extend_from_within(from..out.len().min(from + end - out.len()));
        }
    }
    Some(())
}

fn fixed_codes() -> [Code; 2] {
    let mut lengths = [8; 288];
    lengths[144..256].fill(9);
    lengths[256..280].fill(7);
    [Code::new(&lengths), Code::new(&[5; 30])]
}

fn read_codes(bits: &mut Bits) -> Option<[Code; 2]> {
    let (symbols, distances) = (257 + bits.take(5)?, 1 + bits.take(5)?);
    let mut lengths = [0; 19];
    for &symbol in &LENGTH_ORDER[..4 + bits.take(4)?] {
        lengths[usize::from(symbol)] = bits.take(3)? as u8;
    }
    let (code, mut lengths) = (Code::new(&lengths), Vec::new());
    while lengths.len() < symbols + distances {
        let (length, times) = match code.read(bits)? {
            16 => (*lengths.last()?, 3 + bits.take(2)?),
            17 => (0, 3 + bits.take(3)?),
            18 => (0, 11 + bits.take(7)?),
            length => (length as u8, 1),
        };
        lengths.resize(lengths.len() + times, length);
    }
    let (first, second) = lengths.split_at(symbols);
    (second.len() == distances).then(|| [Code::new(first), Code::new(second)])
}

/// A canonical Huffman code: for each length from 1, the symbols that have it.
struct Code([Vec<u16>; LONGEST_CODE]);

impl Code {
    fn new(lengths: &[u8]) -> Self {
        let mut code = Self([const { Vec::new() }; LONGEST_CODE]);
        for (symbol, &length) in lengths.iter().enumerate() {
            if length > 0 {
                code.0[usize::from(length) - 1].push(symbol as u16);
            }
        }
        code
    }

    fn read(&self, bits: &mut Bits) -> Option<usize> {
        let mut place = 0;
        for symbols in &self.0 {
            place = place << 1 | bits.next()?;
            match symbols.get(place) {
                Some(&symbol) => return Some(symbol.into()),
                None => place -= symbols.len(),
            }
        }
        None
    }
}

struct Bits<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl Bits<'_> {
    fn next(&mut self) -> Option<usize> {
        let bit = self.bytes.get(self.read / 8)? >> (self.read % 8) & 1;
        self.read += 1;
        Some(bit.into())
    }

    fn take(&mut self, count: usize) -> Option<usize> {
        let mut number = 0;
        for place in 0..count {
            number |= self.next()? << place;
        }
        Some(number)
    }

    /// A length or a distance. After the first two groups of symbols, each group has one more extra bit.
    fn stepped(&mut self, symbol: usize, group: usize) -> Option<usize> {
        let Some(extra) = (symbol / group).checked_sub(1) else { return Some(symbol) };
        Some(((group + symbol % group) << extra) + self.take(extra)?)
    }

    fn stored_block(&mut self) -> Option<&[u8]> {
        self.read = self.read.next_multiple_of(8);
        let length = self.take(16)?;
        if self.take(16)? != length ^ 0xffff {
            return None;
        }
        let start = self.read / 8;
        self.read += 8 * length;
        self.bytes.get(start..start + length)
    }
}
