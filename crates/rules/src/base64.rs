//! Standard Base64, with padding. The smallest crate for it would add 1 KB more to the download.

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub fn encode(bytes: &[u8]) -> String {
    let byte = |place: usize| bytes.get(place).map_or(0, |&byte| usize::from(byte));
    let mut text = String::new();
    for digit in 0..bytes.len().div_ceil(3) * 4 {
        let (place, bit) = (digit * 6 / 8, digit * 6 % 8);
        let value = (byte(place) << 8 | byte(place + 1)) >> (10 - bit) & 63;
        text.push(if place < bytes.len() { DIGITS[value].into() } else { '=' });
    }
    text
}

/// Nothing, unless `text` is just what [`encode`] gives.
pub fn decode(text: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut held, mut bits) = (Vec::new(), 0_usize, 0);
    for digit in text.bytes().take_while(|&digit| digit != b'=') {
        (held, bits) = (held << 6 | DIGITS.iter().position(|&other| other == digit)?, bits + 6);
        if bits >= 8 {
            bits -= 8;
            bytes.push((held >> bits) as u8);
        }
    }
    (encode(&bytes) == text).then_some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_the_examples_of_rfc_4648_and_reads_nothing_else() {
        for (length, text) in
            ["", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"].into_iter().enumerate()
        {
            let bytes = &b"foobar"[..length];
            assert_eq!((encode(bytes).as_str(), decode(text).as_deref()), (text, Some(bytes)));
        }
        for text in ["Zg", "Zh==", "Zg==Zg==", "Z g=", "Zm9é"] {
            assert_eq!(decode(text), None, "{text}");
        }
    }
}
