//! The tests that run both natively and, under `wasm-pack test`, in a browser.

mod first_replays;
mod portable;
mod released;
mod released_103e9b3;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
