//! What is wrong with a level's text, and where.

use std::fmt::{self, Display};

use serde::Serialize;

/// Programs go by these, so none is ever renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    TooLarge,
    TooManyLevels,
    TooManyCreatures,
    TooManyThings,
    #[strum(serialize = "not-utf-8")]
    NotUtf8,
    NewerVersion,
    UnknownSetting,
    UnknownWord,
    UnknownLetter,
    BadValue,
    NoGrid,
    NoStart,
    SecondStart,
    BadStart,
    BadPlace,
    BadLayer,
    // The rest are warnings.
    NoExit,
    SecondExit,
    ExitUnreachable,
    NoKey,
    KeyUnreachable,
    TaskUnreachable,
    SecondTask,
    IdleSignal,
    UnshownLetter,
    LostLetter,
    CommentAsRow,
    IgnoredWord,
    TooFewKeys,
    Stranded,
    TooDear,
    Unchecked,
}

/// A fault in a dungeon's text, or a warning about it. It displays as `line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TextError {
    /// Its kind, such as `unknown-letter`. docs/authors/dungeon-format.md lists them.
    pub code: &'static str,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// One or two sentences, for the author.
    pub message: String,
    /// The whole line as its author is likely to have meant it, where that can be told.
    pub mended_line: Option<String>,
    /// What taking that line would do, as the label of a button.
    pub remedy: Option<String>,
}

impl Display for TextError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for TextError {}
