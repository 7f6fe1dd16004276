//! The worlds and rules of VOIDWALKER. Depend on `voidwalker`, which exports what is public.

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    clippy::return_self_not_must_use,
    reason = "most of what it exports is for its sister crates alone"
)]

#[cfg(any(feature = "bots", test))]
pub mod bots;
pub mod codec;
pub mod cub;
#[cfg(test)]
mod fixture;
pub mod game;
pub mod input;
pub mod rulesets;
pub mod world;
