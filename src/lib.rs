//! VOIDWALKER: a first-person dungeon game drawn in coloured text.
//!
//! A [`Game`] advances one [`Command`] a tick, and a [`Renderer`] draws it as a [`Frame`] of
//! 160×50 characters. The same seed and commands give the same game on every platform.
//!
//! ```
//! use voidwalker::{Action, Command, Game, Look, Renderer};
//!
//! let mut game = Game::descent("ember", 1);
//! game.tick(Command::from_iter([Action::Forward]));
//! let text = Renderer::new(Look::Classic).draw(&game).to_string();
//! assert_eq!(text.lines().count(), 50);
//! ```

#![cfg_attr(
    not(target_arch = "wasm32"),
    allow(dead_code, reason = "only the page uses some items, so the wasm build is the one to check")
)]

#[cfg(feature = "gallery")]
#[doc(hidden)]
pub mod gallery;
#[cfg(test)]
mod portable;
#[cfg(test)]
mod released;
#[doc(hidden)]
pub mod replay;
#[cfg(any(target_arch = "wasm32", test))]
mod storage;
#[cfg(any(target_arch = "wasm32", test))]
mod web;

pub use game::custom::{Dungeon, TextError};
pub use game::{Game, State, TerrainCell};
pub use input::{Action, Command};
pub use render::{Frame, Look, Renderer};
pub use voidwalker_picture::html::HtmlEncoder;
use voidwalker_picture::render;
#[cfg(feature = "bots")]
#[doc(hidden)]
pub use voidwalker_rules::bots;
pub use voidwalker_rules::cub;
use voidwalker_rules::{archive, game, input, world};
