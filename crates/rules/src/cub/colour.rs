//! The value of an `F` or `C` line.

use std::fmt::Arguments;

use super::refusal::{Code, Fault};
use super::text::{BLANKS, Line, Quoted};
use crate::world::theme::Rgb;

/// Reads `value`, which is the end of `line`.
pub fn read(line: Line, value: &str) -> Result<Rgb, Fault> {
    let fault = |tail, message: Arguments| Fault::new(Code::BadColour, line.spot_of(tail), message);
    let mut colour = Rgb::default();
    let mut rest = value;
    for (channel, name) in colour.iter_mut().zip(["red", "green", "blue"]) {
        if name != "red" {
            rest = rest.strip_prefix(',').unwrap_or(rest).trim_start_matches(BLANKS);
        }
        let (field, tail) = rest.split_at(rest.find(',').unwrap_or(rest.len()));
        let field = field.trim_end_matches(BLANKS);
        if field.is_empty() {
            return Err(fault(rest, format_args!("The {name} is missing: write a colour like 220,100,0.")));
        }
        // `parse` alone would let a plus sign through.
        *channel = field.parse().ok().filter(|_| !field.starts_with('+')).ok_or_else(|| {
            let field = Quoted(field);
            fault(rest, format_args!("{field} is not a number from 0 to 255: write a colour like 220,100,0."))
        })?;
        rest = tail;
    }
    if rest.is_empty() {
        Ok(colour)
    } else {
        Err(fault(rest, format_args!("A colour ends after its third number: remove {}.", Quoted(rest))))
    }
}
