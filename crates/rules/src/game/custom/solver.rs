//! Plays a scripted level in every order that matters: whether it can be won, how, and whether a player can be stranded.
//!
//! It advances the same [`Logic`](crate::world::script::Logic) as the game does. Every fight is taken as won, and
//! every secret as found.

mod model;
mod moves;
mod search;

pub use model::{Model, is_needed};
#[cfg(test)]
pub use moves::Area;
pub use moves::{Act, Move};
pub use search::{Pace, Solution, Verdict, solve};
