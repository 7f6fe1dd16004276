//! What every version of a save is wrapped in.

use std::fmt::{self, Display};

use crate::codec::packing::{checksum, from_base64, to_base64};
use SaveError::Damaged;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Newer,
    Damaged(&'static str),
}

impl Display for SaveError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Newer => out.write_str("it is from a newer version of the game"),
            Self::Damaged(fault) => write!(out, "it is damaged ({fault})"),
        }
    }
}

impl std::error::Error for SaveError {}

pub fn seal(version: u64, bytes: &[u8]) -> String {
    format!("voidwalker {version} {} {}", checksum(bytes), to_base64(bytes))
}

/// The version, from 1 to `latest`, and the contents.
pub fn open(text: &str, latest: u64) -> Result<(u64, Vec<u8>), SaveError> {
    let text = text.trim_start_matches('\u{feff}').trim_ascii_start();
    let mut words =
        text.strip_prefix("voidwalker ").ok_or(Damaged("it is not a save"))?.split_ascii_whitespace();
    let mut number = || words.next().and_then(|word| word.parse::<u64>().ok());
    let version = number().filter(|&version| version > 0).ok_or(Damaged("it has no version"))?;
    if version > latest {
        return Err(SaveError::Newer);
    }
    let (sum, bytes) = (number(), from_base64(&words.collect::<String>()));
    Ok((version, bytes.filter(|bytes| sum == Some(checksum(bytes))).ok_or(Damaged("its checksum is wrong"))?))
}
