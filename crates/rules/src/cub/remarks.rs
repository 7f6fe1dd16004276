//! What the reader notes on its way through a map without stopping.

use std::fmt::{self, Arguments, Display};

use serde::Serialize;

use super::refusal::{Code, Fault};
use super::text::Spot;

/// Some dialects add thousands of lines. Past this many warnings, the rest are only counted.
const MOST_WARNINGS: usize = 100;

/// A remark on a map that was accepted. It displays as `line:column: warning: message`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Warning {
    /// Counted from 1.
    pub line: usize,
    /// Counted from 1, in characters.
    pub column: usize,
    /// One plain sentence.
    pub message: String,
}

impl Warning {
    fn new(Spot { line, column }: Spot, message: Arguments) -> Self {
        Self { line, column, message: fmt::format(message) }
    }
}

impl Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}: warning: {}", self.line, self.column, self.message)
    }
}

/// Messages arrive as [`Arguments`], so that those that are dropped cost nothing.
#[derive(Default)]
pub struct Remarks {
    first_forgiven: Option<Fault>,
    warnings: Vec<Warning>,
    /// Where the warnings that were dropped begin, and their number.
    dropped: Option<(Spot, usize)>,
}

impl Remarks {
    pub fn warn(&mut self, spot: Spot, message: Arguments) {
        if self.warnings.len() < MOST_WARNINGS {
            self.warnings.push(Warning::new(spot, message));
        } else {
            self.dropped.get_or_insert((spot, 0)).1 += 1;
        }
    }

    /// Notes a fault that only a strict reading refuses. `fault` begins a sentence, which ends with
    /// `advice` in the refusal and with `guess` in the warning.
    pub fn forgive(&mut self, code: Code, spot: Spot, fault: Arguments, advice: Arguments, guess: Arguments) {
        self.first_forgiven.get_or_insert_with(|| Fault::new(code, spot, format_args!("{fault}: {advice}.")));
        self.warn(spot, format_args!("{fault}, so {guess}."));
    }

    /// Notes an identifier or a cell that is right but for its letter case.
    pub fn forgive_case(&mut self, code: Code, spot: Spot, written: &str, meant: &str) {
        self.forgive(
            code,
            spot,
            format_args!("\"{written}\" is not in capitals"),
            format_args!("write \"{meant}\""),
            format_args!("it is read as \"{meant}\""),
        );
    }

    pub fn first_forgiven(self) -> Option<Fault> {
        self.first_forgiven
    }

    pub fn take_warnings(&mut self) -> Vec<Warning> {
        if let Some((spot, count)) = self.dropped.take() {
            self.warnings
                .push(Warning::new(spot, format_args!("Further warnings are not shown: {count} in all.")));
        }
        std::mem::take(&mut self.warnings)
    }
}
