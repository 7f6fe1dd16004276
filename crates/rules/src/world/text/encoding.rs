//! Makes a text of a file's bytes. It never guesses: two letters that were misread would become one.

use super::fault::{Code, TextError};
use super::word::{Word, lines};

/// Reads UTF-8, or UTF-16 after its byte-order mark. If `is_cut`, the bytes may end within a character.
pub fn decode(bytes: &[u8], is_cut: bool) -> Result<String, TextError> {
    let (text, unread) = match bytes {
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        _ => {
            let rest = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            let valid = rest.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            (valid.into(), rest.len() - valid.len())
        }
    };
    // UTF-16 with no mark, and UTF-32, pass for a text with a NUL between its letters.
    let is_padded = 4 * text.matches('\0').count() > text.len();
    if !is_padded && (unread == 0 || (is_cut && unread < 4)) {
        return Ok(text);
    }
    let (last, line) = lines(if is_padded { "" } else { &text }).last().unwrap_or(("", 1));
    Err(Word { text: "", line, column: last.chars().count() + 1 }.fault(
        Code::NotUtf8,
        format_args!("This file is not UTF-8, so its letters cannot be told apart. Save it again as UTF-8."),
    ))
}

/// The text up to the first fault, and the bytes that are left.
fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> (String, usize) {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    let text: String = char::decode_utf16(units).map_while(Result::ok).collect();
    let left = bytes.len() - 2 * text.encode_utf16().count();
    (text, left)
}
