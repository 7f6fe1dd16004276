//! The player's input, on its way into the queue.

use glam::Vec2;
use voidwalker_rules::input::Request;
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

    /// Gives or ends one of a typed level's own signals, on a coming tick. False if too much is waiting already.
    pub fn signal(&mut self, signal: u8, holds: bool) -> bool {
        self.queue.ask(if holds { Request::Give(signal) } else { Request::End(signal) })
    }

    /// The same, to move the player to what is at this index of `ids`.
    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, index: u16) -> bool {
        self.queue.ask(Request::GoTo(index))
    }

    #[wasm_bindgen(js_name = waitingRequests)]
    pub fn waiting_requests(&self) -> usize {
        self.queue.waiting_requests()
    }

    /// Those of a typed dungeon.
    pub fn ids(&self) -> Vec<String> {
        self.game.dungeon().iter().flat_map(|dungeon| dungeon.ids()).map(|(id, _)| id.to_string()).collect()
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
