//! The browser's side of the game. The clock, the pace and the queue need no browser, and are tested natively.

mod clock;
#[cfg(target_arch = "wasm32")]
mod dungeon_file;
#[cfg(target_arch = "wasm32")]
mod engine;
#[cfg(target_arch = "wasm32")]
mod heap;
#[cfg(target_arch = "wasm32")]
mod journal;
#[cfg(target_arch = "wasm32")]
mod local_store;
#[cfg(target_arch = "wasm32")]
mod map_file;
mod pace;
#[cfg(target_arch = "wasm32")]
mod painter;
#[cfg(target_arch = "wasm32")]
mod profile;
mod queue;
#[cfg(target_arch = "wasm32")]
mod record;
#[cfg(target_arch = "wasm32")]
mod replays;
