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

// A type that the game's own crates need more of is wrapped here, so that only what is documented is public.
pub mod cub;
mod dungeon;
mod game;
mod render;

pub use dungeon::Dungeon;
pub use game::{Command, Game};
pub use render::{HtmlEncoder, Renderer};
pub use voidwalker_picture::render::{Frame, Look};
pub use voidwalker_rules::game::custom::TextError;
pub use voidwalker_rules::game::{State, TerrainCell};
pub use voidwalker_rules::input::Action;
