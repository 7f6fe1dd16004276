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

#[cfg(test)]
mod bots;
pub mod cub;
mod game;
mod html;
mod input;
mod render;
#[cfg(any(target_arch = "wasm32", test))]
mod web;
mod world;

pub use game::{Game, State};
pub use html::HtmlEncoder;
pub use input::{Action, Command};
pub use render::{Frame, Look, Renderer};

impl Game {
    /// The current level as a cub3D map that passes the strict rules.
    pub fn to_cub(&self) -> String {
        cub::export(&self.scene().level)
    }
}
