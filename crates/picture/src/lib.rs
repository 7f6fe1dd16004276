//! The picture of VOIDWALKER. Depend on `voidwalker`, which exports what is public.

#![allow(
    missing_docs,
    clippy::missing_errors_doc,
    clippy::missing_panics_doc,
    clippy::return_self_not_must_use,
    reason = "most of what it exports is for its sister crates alone"
)]

pub mod html;
pub mod render;

#[cfg(test)]
use voidwalker_rules::{bots, cub, input};
use voidwalker_rules::{game, world};
