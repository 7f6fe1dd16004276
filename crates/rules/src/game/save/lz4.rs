//! One LZ4 block, after its size in four bytes. `lz4_flex` checks it in the tests, and is 2 KB larger.

const SHORTEST_MATCH: usize = 4;
/// The format ends with plain bytes: no match begins, or ends, nearer to the end than these.
const LAST_START: usize = 12;
const LAST_END: usize = 5;
/// A length of this or more goes on in further bytes.
const LONG: usize = 15;
const HASH_BITS: u32 = 13;

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut out = (bytes.len() as u32).to_le_bytes().to_vec();
    // Where four bytes with each hash were last seen.
    let mut seen = vec![0; 1 << HASH_BITS];
    let (mut written, mut place) = (0, 0);
    while let Some(&word) = bytes[place..].first_chunk().filter(|_| place + LAST_START <= bytes.len()) {
        let hash = u32::from_le_bytes(word).wrapping_mul(2_654_435_761) >> (32 - HASH_BITS);
        let distance = place - std::mem::replace(&mut seen[hash as usize], place);
        let mut end = place;
        while (1..1 << 16).contains(&distance)
            && end + LAST_END < bytes.len()
            && bytes[end] == bytes[end - distance]
        {
            end += 1;
        }
        if let Some(extra) = (end - place).checked_sub(SHORTEST_MATCH) {
            write_plain(&mut out, &bytes[written..place], extra);
            out.extend_from_slice(&(distance as u16).to_le_bytes());
            write_length(&mut out, extra);
            (written, place) = (end, end);
        } else {
            place += 1;
        }
    }
    write_plain(&mut out, &bytes[written..], 0);
    out
}

fn write_plain(out: &mut Vec<u8>, plain: &[u8], next_match: usize) {
    out.push((plain.len().min(LONG) << 4 | next_match.min(LONG)) as u8);
    write_length(out, plain.len());
    out.extend_from_slice(plain);
}

fn write_length(out: &mut Vec<u8>, length: usize) {
    if let Some(rest) = length.checked_sub(LONG) {
        out.resize(out.len() + rest / 255, u8::MAX);
        out.push((rest % 255) as u8);
    }
}

/// Nothing if it is damaged, or would be more than `most` bytes.
pub fn decompress(bytes: &[u8], most: usize) -> Option<Vec<u8>> {
    let (&size, mut rest) = bytes.split_first_chunk()?;
    let (size, mut out) = (most.min(u32::from_le_bytes(size) as usize), Vec::new());
    loop {
        let token = *rest.split_off_first()?;
        let length = read_length(&mut rest, token >> 4, size - out.len())?;
        out.extend_from_slice(rest.split_off(..length)?);
        let Some(&distance) = rest.first_chunk() else { return rest.is_empty().then_some(out) };
        rest = &rest[2..];
        let from = out.len().checked_sub(u16::from_le_bytes(distance).into())?;
        let length = read_length(&mut rest, token & 15, (size - out.len()).checked_sub(SHORTEST_MATCH)?)?;
        for place in from..from + SHORTEST_MATCH + length {
            out.push(*out.get(place)?);
        }
    }
}

fn read_length(rest: &mut &[u8], start: u8, most: usize) -> Option<usize> {
    let (mut length, mut goes_on) = (usize::from(start), usize::from(start) == LONG);
    while goes_on && length <= most {
        let byte = *rest.split_off_first()?;
        (length, goes_on) = (length + usize::from(byte), byte == u8::MAX);
    }
    (length <= most).then_some(length)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::world::seed::test_random;

    #[test]
    fn it_and_lz4_flex_read_what_either_writes() {
        let mut random = test_random(0);
        for length in (0..40).chain([1000, 200_000]) {
            let mut bytes = vec![7];
            while bytes.len() < length {
                let from = random.random_range(0..bytes.len());
                bytes.extend_from_within(from..bytes.len().min(from + random.random_range(0..600)));
                bytes.extend((0..random.random_range(0..length.min(300))).map(|_| random.random::<u8>()));
            }
            bytes.truncate(length);
            let (ours, theirs) = (compress(&bytes), lz4_flex::compress_prepend_size(&bytes));
            assert!(lz4_flex::decompress_size_prepended(&ours).unwrap() == bytes);
            for packed in [&ours, &theirs] {
                assert!(decompress(packed, length).unwrap() == bytes);
                assert!(length == 0 || decompress(packed, length - 1).is_none());
            }
            assert!(ours.len() <= theirs.len() * 11 / 10 + 16, "{length}");
        }
    }
}
