//! The browser's side of the game. Only `engine` needs a browser; the rest is tested natively.

mod clock;
#[cfg(target_arch = "wasm32")]
mod engine;
mod queue;
