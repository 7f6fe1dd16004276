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

pub use voidwalker_picture::html::HtmlEncoder;
pub use voidwalker_picture::render::{Frame, Look, Renderer};
pub use voidwalker_rules::cub;
pub use voidwalker_rules::game::custom::{Dungeon, TextError};
pub use voidwalker_rules::game::{Game, State, TerrainCell};
pub use voidwalker_rules::input::{Action, Command};
