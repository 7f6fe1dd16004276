//! The player's input, on its way into the queue.

use glam::Vec2;
use wasm_bindgen::prelude::*;

use super::{Engine, named};

#[wasm_bindgen]
impl Engine {
    pub fn press(&mut self, action: &str) -> Result<(), JsError> {
        self.queue.press(named(action)?);
        Ok(())
    }

    pub fn release(&mut self, action: &str) -> Result<(), JsError> {
        self.queue.release(named(action)?);
        Ok(())
    }

    /// Holds an analogue stick, each axis from -1 to 1, until the next call or `halt`.
    #[wasm_bindgen(js_name = holdStick)]
    pub fn hold_stick(&mut self, right: f32, forward: f32) {
        self.queue.hold_stick(Vec2::new(forward, right));
    }

    /// Turns by `radians`, positive to the right, on the next tick.
    pub fn turn(&mut self, radians: f32) {
        self.queue.turn(radians);
    }

    /// Looks up by `radians` on the next tick.
    pub fn pitch(&mut self, radians: f32) {
        self.queue.pitch(radians);
    }
}
