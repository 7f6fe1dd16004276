//! What JavaScript calls. Names cross the boundary as strings, and records as JSON.

use glam::Vec2;
use js_sys::JsString;
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::clock::Clock;
use super::queue::InputQueue;
use crate::game::descent::Terms;
use crate::game::event::Event;
use crate::game::status::Status;
use crate::render::Shot;
use crate::{Game, HtmlEncoder, Renderer};

/// Room for the news of a busy frame, so that reporting it allocates nothing.
const NEWS_EVENTS: usize = 256;
const NEWS_BYTES: usize = 16 * 1024;

/// Makes a panic an exception that carries its message, for the page to show.
#[wasm_bindgen(js_name = reportPanics)]
pub fn report_panics() {
    std::panic::set_hook(Box::new(|info| {
        console_error_panic_hook::hook(info);
        wasm_bindgen::throw_str(&info.to_string());
    }));
}

/// The CSS that colours frames.
#[wasm_bindgen]
pub fn palette() -> String {
    HtmlEncoder::stylesheet()
}

/// A seed that is easy to read out and type.
#[wasm_bindgen(js_name = randomSeed)]
pub fn random_seed() -> Result<String, JsError> {
    const WORDS: [&str; 16] = [
        "ash", "bone", "cinder", "dusk", "ember", "frost", "gloom", "hollow", "iron", "moss", "night",
        "rune", "shade", "thorn", "void", "wisp",
    ];
    let number = getrandom::u32().map_err(|error| JsError::new(&error.to_string()))? as usize;
    Ok(format!("{}-{}", WORDS[number % WORDS.len()], number / WORDS.len() % 100_000))
}

/// The variant of an enum that has this name. The error lists the names that exist.
fn named<'a, T: Deserialize<'a>>(name: &'a str) -> Result<T, JsError> {
    Ok(T::deserialize(StrDeserializer::<serde::de::value::Error>::new(name))?)
}

#[derive(Serialize)]
struct News<'a> {
    status: Status,
    events: &'a [Event],
}

/// One run, with its input queue, clock and picture.
#[wasm_bindgen]
pub struct Engine {
    game: Game,
    queue: InputQueue,
    clock: Clock,
    renderer: Renderer,
    encoder: HtmlEncoder,
    shot: Shot,
    unreported: Vec<Event>,
    reported_status: Option<Status>,
    news: Vec<u8>,
}

impl Engine {
    pub(super) fn playing(game: Game, look: &str) -> Result<Self, JsError> {
        Ok(Self {
            game,
            queue: InputQueue::default(),
            clock: Clock::default(),
            renderer: Renderer::new(named(look)?),
            encoder: HtmlEncoder::default(),
            shot: Shot::default(),
            unreported: Vec::with_capacity(NEWS_EVENTS),
            reported_status: None,
            news: Vec::with_capacity(NEWS_BYTES),
        })
    }
}

#[wasm_bindgen]
impl Engine {
    /// A run of Descent. A daily run has one life, and cannot skip a level.
    #[wasm_bindgen(constructor)]
    pub fn new(
        seed: &str,
        level: u32,
        look: &str,
        difficulty: Option<String>,
        daily: Option<bool>,
    ) -> Result<Self, JsError> {
        let difficulty = difficulty.map(|name| named(&name)).transpose()?.unwrap_or_default();
        let terms = Terms { difficulty, daily: daily.unwrap_or_default() };
        Self::playing(Game::descent_on(terms, seed, level), look)
    }

    pub fn press(&mut self, action: &str) -> Result<(), JsError> {
        self.queue.press(named(action)?);
        Ok(())
    }

    pub fn release(&mut self, action: &str) -> Result<(), JsError> {
        self.queue.release(named(action)?);
        Ok(())
    }

    /// Holds an analogue stick, each axis from -1 to 1, until the next call or `releaseAll`.
    #[wasm_bindgen(js_name = holdStick)]
    pub fn hold_stick(&mut self, right: f32, forward: f32) {
        self.queue.hold_stick(Vec2::new(forward, right));
    }

    /// Turns by `radians`, positive to the right, on the next tick.
    pub fn turn(&mut self, radians: f32) {
        self.queue.turn(radians);
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: f64) -> Result<(), JsError> {
        self.clock.set_speed(speed).map_err(JsError::new)
    }

    #[wasm_bindgen(js_name = releaseAll)]
    pub fn release_all(&mut self) {
        self.queue.clear();
    }

    /// Plays the ticks that are due after `elapsed_ms` of real time, but none past one that
    /// leaves the game waiting for the player.
    pub fn advance(&mut self, elapsed_ms: f64) {
        for _ in 0..self.clock.advance(elapsed_ms) {
            self.tick();
            if self.game.status().waiting {
                return;
            }
        }
        self.shot.blend = Some(self.clock.blend());
    }

    /// Plays one tick, whatever the time.
    pub fn tick(&mut self) {
        self.game.tick(self.queue.next_command());
        self.unreported.extend(&self.game.scene().events);
        self.shot.blend = None;
    }

    /// Looks round the scene for the title screen, `seconds` into the tour, or stops doing so.
    pub fn tour(&mut self, seconds: Option<f32>) {
        self.shot.tour = seconds;
    }

    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, look: &str) -> Result<(), JsError> {
        self.renderer = Renderer::new(named(look)?);
        Ok(())
    }

    /// Turns bob, shake and flashes off, or on again.
    #[wasm_bindgen(js_name = setCalm)]
    pub fn set_calm(&mut self, calm: bool) {
        self.shot.calm = calm;
    }

    /// Draws the view as HTML.
    pub fn draw(&mut self) -> JsString {
        self.encoder.encode(self.renderer.draw_shot(&self.game, self.shot)).into()
    }

    /// The status and the events since the last call, as JSON, or nothing if nothing is new.
    pub fn news(&mut self) -> Result<Option<JsString>, JsError> {
        let status = self.game.status();
        if self.reported_status.replace(status) == Some(status) && self.unreported.is_empty() {
            return Ok(None);
        }
        self.news.clear();
        serde_json::to_writer(&mut self.news, &News { status, events: &self.unreported })?;
        self.unreported.clear();
        Ok(Some(str::from_utf8(&self.news)?.into()))
    }

    pub fn state(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.game.state())?)
    }

    pub fn grid(&self) -> Vec<String> {
        self.game.grid()
    }

    pub fn text(&self) -> String {
        self.renderer.frame().to_string()
    }
}
