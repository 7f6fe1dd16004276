//! The browser's side of the game. The clock and the queue need no browser, and are tested natively.

mod catalogue;
mod clock;
mod dungeon_file;
mod engine;
#[cfg(target_arch = "wasm32")]
mod heap;
mod journal;
mod local_store;
mod map_file;
mod painter;
mod portraits;
mod profile;
mod queue;
mod record;
mod replays;

/// Makes a panic an exception that carries its message, for the page to show.
fn main() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        wasm_bindgen::throw_str(&info.to_string());
    }));
}
