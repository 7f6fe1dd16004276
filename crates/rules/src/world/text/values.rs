//! The values that settings and words take.

use std::f32::consts::{FRAC_PI_2, TAU};

use unicode_normalization::UnicodeNormalization;

use super::fault::{Code, TextError};
use super::word::{Word, is_blank};
use crate::world::colour::NamedColour;
use crate::world::device::{LAST_OWN_SIGNAL, LOSE, PRIZE, Signal, TASK_DONE, WIN, stage_signal};
use crate::world::lamps;
use crate::world::script::Text;
use crate::world::terrain::Height;
use crate::world::theme::Rgb;

/// In the order of rising angle.
pub const HEADINGS: [&str; 4] = ["east", "south", "west", "north"];
/// Those that the game itself gives, and those that end a level.
pub const NAMED_SIGNALS: [(&str, Signal); 6] = [
    ("done", TASK_DONE),
    ("stage-2", stage_signal(2)),
    ("stage-3", stage_signal(3)),
    ("win", WIN),
    ("lose", LOSE),
    ("prize", PRIZE),
];
/// Cells, up or down.
const HIGHEST: i32 = 99;
/// Characters.
const LONGEST_INSCRIPTION: usize = 200;
const LONGEST_NAME: usize = 40;
const LONGEST_LINK: usize = 500;
const A_COLOUR: &str = "a colour: six hex digits such as ffb040, or red, orange, yellow, green, cyan, blue, purple, pink, brown, white, grey or black";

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
    Ok(number(
        word,
        1,
        LAST_OWN_SIGNAL.into(),
        "a signal: 1 to 99, done, win, lose, prize, stage-2 or stage-3",
    )? as Signal)
}

/// As a text writes it.
pub fn signal_name(signal: Signal) -> String {
    NAMED_SIGNALS
        .iter()
        .find(|entry| entry.1 == signal)
        .map_or_else(|| signal.to_string(), |entry| entry.0.into())
}

pub fn colour(word: Word) -> Result<Rgb, TextError> {
    if let Ok(named) = word.keyword().parse::<NamedColour>() {
        return Ok(named.rgb());
    }
    let digits = word.text.trim_start_matches('#');
    let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
    let number = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex);
    number.map(lamps::rgb).ok_or_else(|| word.is_not(A_COLOUR))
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

/// As [`prose`], with each accent joined to its letter, as the font has them.
pub fn lettering(words: Word, longest: usize) -> Result<Text, TextError> {
    Ok(prose(words, longest)?.nfc().collect::<String>().into())
}

pub fn inscription(words: Word) -> Result<Text, TextError> {
    lettering(words, LONGEST_INSCRIPTION)
}

/// Takes a name off `rest`: what is in quotes of any language, or else all up to a comma.
pub fn name(rest: &mut Word) -> Result<Text, TextError> {
    const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '「', '」', '＂'];
    let whole = *rest;
    let name = match whole.text.strip_prefix(QUOTES) {
        Some(within) => {
            let (opened, unclosed) =
                (whole.text.len() - within.len(), || whole.is_not("a name between two quotes"));
            let (length, quote) = within.match_indices(QUOTES).next().ok_or_else(unclosed)?;
            rest.take_bytes(opened + length + quote.len());
            whole.part(opened, opened + length)
        }
        None => {
            unquoted(rest.take_bytes(whole.without_comment().text.split(',').next().map_or(0, str::len)))?
        }
    };
    if name.text.is_empty() { Err(name.is_not("a name")) } else { lettering(name, LONGEST_NAME) }
}

/// Commas may be left out elsewhere, so a word with a number after it was not meant as a part of a name.
fn unquoted(name: Word) -> Result<Word, TextError> {
    let mut rest = name;
    while !rest.text.is_empty() {
        let word = rest.take_word();
        let is_valued =
            ["health", "damage", "pace", "size", "signal", "ends", "on", "while", "until", "unless"]
                .contains(&word.text);
        if (is_valued && rest.text.starts_with(|first: char| first.is_ascii_digit() || first == '.'))
            || ["colour", "color", "friendly", "speaks"].contains(&word.text)
        {
            return Err(word.fault(
                Code::BadValue,
                format_args!("Put a comma before {word}, or else the whole name in quotes."),
            ));
        }
    }
    Ok(name)
}

pub fn id(word: Word) -> Result<Text, TextError> {
    let is_plain = |character: char| character.is_alphanumeric() || "-_./".contains(character);
    let is_id = (1..=LONGEST_NAME).contains(&word.text.chars().count()) && word.text.chars().all(is_plain);
    is_id
        .then(|| word.text.into())
        .ok_or_else(|| word.is_not("an id of up to 40 letters, digits and - _ . /"))
}

/// Takes an address off `rest`. One with a user's name before its host could pass for another site's.
pub fn link(rest: &mut Word) -> Result<Text, TextError> {
    let word = rest.take_bytes(rest.text.split(is_blank).next().unwrap_or("").trim_end_matches(',').len());
    let (scheme, address) = word.text.split_once("://").unwrap_or_default();
    let host = address.split(['/', '\\', '?', '#']).next().unwrap_or("");
    let is_web = ["http", "https"].iter().any(|web| web.eq_ignore_ascii_case(scheme));
    if !is_web || host.is_empty() || host.contains('@') || address.contains(char::is_control) {
        return Err(word.is_not("the address of a site, which begins with https:// or http://"));
    }
    Ok(prose(word, LONGEST_LINK)?.into())
}
