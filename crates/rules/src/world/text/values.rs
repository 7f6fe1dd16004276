//! The values that settings and words take.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::fault::{Code, TextError};
use super::word::{Word, is_blank};
use crate::world::device::{LAST_OWN_SIGNAL, Signal, TASK_DONE, stage_signal};
use crate::world::lamps;
use crate::world::terrain::Height;
use crate::world::theme::Rgb;

/// In the order of rising angle.
pub const HEADINGS: [&str; 4] = ["east", "south", "west", "north"];
/// Those that the game itself gives.
pub const NAMED_SIGNALS: [(&str, Signal); 3] =
    [("done", TASK_DONE), ("stage-2", stage_signal(2)), ("stage-3", stage_signal(3))];
/// Cells, up or down.
const HIGHEST: i32 = 99;
/// Characters.
const LONGEST_INSCRIPTION: usize = 200;

/// A whole number from `least` to `most`.
pub fn number(word: Word, least: i32, most: i32, expected: &str) -> Result<i32, TextError> {
    word.keyword()
        .parse()
        .ok()
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| word.is_not(expected))
}

/// A number from `least` to `most`, with at most two decimals and no exponent.
pub fn hundredths(word: Word, least: i32, most: i32, expected: &str) -> Result<Height, TextError> {
    let text = word.keyword();
    let decimals = text.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let is_plain = decimals <= 2 && !text.contains(char::is_alphabetic);
    let number =
        text.parse().ok().filter(|number| is_plain && (f64::from(least)..=f64::from(most)).contains(number));
    number.map(|number: f64| Height((number * 100.0).round() as i16)).ok_or_else(|| word.is_not(expected))
}

pub fn height(word: Word) -> Result<Height, TextError> {
    hundredths(word, -HIGHEST, HIGHEST, "a height from -99 to 99, such as 1.25")
}

pub fn signal(word: Word) -> Result<Signal, TextError> {
    if let Some(&(_, signal)) = NAMED_SIGNALS.iter().find(|entry| entry.0 == word.keyword()) {
        return Ok(signal);
    }
    Ok(number(word, 1, LAST_OWN_SIGNAL.into(), "a signal: 1 to 99, done, stage-2 or stage-3")? as Signal)
}

pub fn colour(word: Word) -> Result<Rgb, TextError> {
    let digits = word.text.trim_start_matches('#');
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let number = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex);
    number.map(lamps::rgb).ok_or_else(|| word.is_not("a colour such as ffb040"))
}

/// In radians from the east, of a point of the compass or of degrees from the north.
pub fn heading(word: Word) -> Result<f32, TextError> {
    if let Some(quarters) = HEADINGS.iter().position(|&name| name == word.keyword()) {
        return Ok(quarters as f32 * FRAC_PI_2);
    }
    let degrees = number(word, 0, 360, "north, south, east, west or degrees from 0 to 360")?;
    Ok(((degrees + 270) % 360) as f32 * TAU / 360.0)
}

/// An author's own words. Each run of blanks is one space.
pub fn prose(words: Word, longest: usize) -> Result<String, TextError> {
    if let Some(excess) = words.characters().nth(longest) {
        return Err(
            excess.fault(Code::TooLarge, format_args!("This text is longer than {longest} characters."))
        );
    }
    let mut prose = String::new();
    for character in words.text.chars() {
        if !(is_blank(character) || character.is_control()) {
            prose.push(character);
        } else if !prose.ends_with(' ') {
            prose.push(' ');
        }
    }
    Ok(prose)
}

/// As [`prose`], with the nearest that the game's font has to curly quotes and accented letters.
pub fn inscription(words: Word) -> Result<String, TextError> {
    const UNACCENTED: &[u8; 64] = b"AAAAAAECEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaeceeeeiiiidnooooo/ouuuuyty";
    let plain = |character| match character {
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '—' => '–',
        'À'..='ÿ' => UNACCENTED[character as usize - 'À' as usize].into(),
        _ => character,
    };
    Ok(prose(words, LONGEST_INSCRIPTION)?.chars().map(plain).collect())
}
