//! The colour in an entry of an XPM's palette.

use super::Rgba;

/// A line for each name: its colour, and then those of `name1` to `name4` where X11 has them.
const X11_COLOURS: &str = include_str!("x11-colours.txt");

/// An entry may give a value for each kind of display: colour, greys, four greys and mono.
const DISPLAY_KEYS: [&str; 4] = ["c", "g", "g4", "m"];
const SYMBOL_KEY: &str = "s";

/// Reads what follows the pixel code, such as `c #FF8800` or `s sky m white c light blue`.
pub fn read(definition: &str) -> Option<Rgba> {
    let is_key = |word: &str| word == SYMBOL_KEY || DISPLAY_KEYS.contains(&word);
    let value = DISPLAY_KEYS.iter().find_map(|key| {
        let mut words = definition.split_ascii_whitespace();
        words.find(|word| word == key)?;
        Some(words.take_while(|word| !is_key(word)).collect::<String>().to_ascii_lowercase())
    })?;
    match value.strip_prefix('#') {
        Some(digits) => from_hex(digits),
        None => from_name(&value.replace("grey", "gray")),
    }
}

fn from_hex(digits: &str) -> Option<Rgba> {
    let number = u64::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
    match digits.len() {
        // Not X11's, but some converters write alpha first.
        8 => Some((number as u32).rotate_left(8).to_be_bytes()),
        length @ (3 | 6 | 9 | 12) => {
            let bits = length / 3 * 4;
            let full = (1 << bits) - 1;
            let channel =
                |place: usize| ((((number >> (bits * place)) & full) * 255 + full / 2) / full) as u8;
            Some([channel(2), channel(1), channel(0), u8::MAX])
        }
        // Nor this: `MiniLibX` reads a number, which may have lost its leading zeros.
        1 | 2 | 4 | 5 => Some(((number as u32) << 8 | 0xFF).to_be_bytes()),
        _ => None,
    }
}

fn from_name(name: &str) -> Option<Rgba> {
    let stem = name.trim_end_matches(|character: char| character.is_ascii_digit());
    let number = if stem == name { None } else { Some(name[stem.len()..].parse::<u8>().ok()?) };
    match (stem, number) {
        ("none" | "transparent", None) => Some([0; 4]),
        ("gray", Some(percent @ 0..=100)) => {
            let level = (f64::from(percent) * 2.55 + 0.5) as u8;
            Some([level, level, level, u8::MAX])
        }
        (_, Some(0)) => None,
        _ => {
            let shades = X11_COLOURS.lines().find_map(|line| line.strip_prefix(stem)?.strip_prefix(' '))?;
            from_hex(shades.split_ascii_whitespace().nth(number.unwrap_or(0).into())?)
        }
    }
}
