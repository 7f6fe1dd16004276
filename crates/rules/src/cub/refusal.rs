//! Why a map is refused, and where.

use std::fmt::{self, Arguments, Display};

use serde::Serialize;

use super::excerpt::Excerpt;
use super::text::Spot;

/// The kind of a fault. It displays and serialises as its name in kebab case, such as `open-map`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    /// The file holds nothing but blanks.
    Empty,
    /// A texture or a colour is not given.
    MissingElement,
    /// A texture or a colour is given twice.
    DuplicateElement,
    /// A line above the grid is not an element.
    UnknownLine,
    /// A colour is not three numbers from 0 to 255.
    BadColour,
    /// There is no grid.
    NoMap,
    /// An element follows the grid.
    MapNotLast,
    /// A character in the grid is not a cell.
    BadCell,
    /// The grid has no start.
    NoPlayer,
    /// The grid has more than one start.
    ManyPlayers,
    /// The player can reach the void.
    OpenMap,
    /// The file or its grid is over a limit.
    TooLarge,
}

/// A refusal as the reader finds it, before the lines around it are gathered.
pub struct Fault {
    code: Code,
    spot: Spot,
    message: String,
}

impl Fault {
    pub fn new(code: Code, spot: Spot, message: Arguments) -> Self {
        Self { code, spot, message: fmt::format(message) }
    }
}

/// What is wrong with a map. It displays as `line:column: message`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of fault.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub code: Code,
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// One plain sentence.
    pub message: String,
    /// Whether [`Strictness::Lenient`](super::Strictness::Lenient) would accept the map.
    pub lenient_accepts: bool,
    excerpt: Excerpt,
}

impl Refusal {
    pub(super) fn new(Fault { code, spot, message }: Fault, text: &str, lenient_accepts: bool) -> Self {
        let excerpt = Excerpt::around(spot, text);
        Self { code, line: spot.line, column: spot.column, message, lenient_accepts, excerpt }
    }

    /// The lines around the fault, numbered, with a caret under the spot.
    pub fn excerpt(&self) -> impl Display {
        &self.excerpt
    }
}

impl Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}: {}", self.line, self.column, self.message)
    }
}

impl std::error::Error for Refusal {}
