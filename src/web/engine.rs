//! What JavaScript calls. Names cross the boundary as strings, and records as objects.

use glam::Vec2;
use js_sys::JsString;
use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use super::clock::Clock;
use super::map_file::MapFile;
use super::pace::Pace;
use super::painter::Painter;
use super::profile::now;
use super::queue::InputQueue;
use super::record::to_js;
use crate::game::abyss::AbyssTerms;
use crate::game::descent::Terms;
use crate::game::event::{Event, EventKind};
use crate::game::status::Status;
use crate::render::{Layer, Shot};
use crate::storage::{RunSaver, daily};
use crate::{Game, HtmlEncoder, Look};

/// Room for the news of a busy frame, so that reporting it allocates nothing.
const NEWS_EVENTS: usize = 256;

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
    HtmlEncoder::layer_stylesheet()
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
pub(super) fn named<'a, T: Deserialize<'a>>(name: &'a str) -> Result<T, JsError> {
    Ok(T::deserialize(StrDeserializer::<serde::de::value::Error>::new(name))?)
}

#[derive(Serialize, tsify::Tsify)]
struct News<'a> {
    status: Status,
    #[tsify(type = "GameEvent[]")]
    events: &'a [Event],
}

/// One run, with its input queue, clock and picture.
#[wasm_bindgen]
pub struct Engine {
    pub(super) game: Game,
    pub(super) saver: RunSaver,
    queue: InputQueue,
    clock: Clock,
    look: Look,
    /// Made at the first draw, when the run that this one replaces has been freed. Its large
    /// buffers then take the place of that one's, and so the heap does not fragment and grow.
    painter: Option<Painter>,
    shot: Shot,
    unreported: Vec<Event>,
    reported_status: Option<Status>,
}

impl Engine {
    pub(super) fn playing(game: Game) -> Self {
        Self::resuming((game, RunSaver::default()))
    }

    pub(super) fn resuming((game, saver): (Game, RunSaver)) -> Self {
        Self {
            game,
            saver,
            queue: InputQueue::default(),
            clock: Clock::default(),
            look: Look::default(),
            painter: None,
            shot: Shot::default(),
            unreported: Vec::with_capacity(NEWS_EVENTS),
            reported_status: None,
        }
    }
}

#[wasm_bindgen]
impl Engine {
    pub fn abyss(seed: &str, level: u32, difficulty: &str) -> Result<Self, JsError> {
        let terms = AbyssTerms { difficulty: named(difficulty)?, ..AbyssTerms::default() };
        Ok(Self::playing(Game::abyss_on(terms, seed, level)))
    }

    pub fn descent(seed: &str, level: u32, difficulty: &str) -> Result<Self, JsError> {
        Ok(Self::playing(Game::descent_on(
            Terms { difficulty: named(difficulty)?, daily: false },
            seed,
            level,
        )))
    }

    /// Today's.
    pub fn daily() -> Self {
        Self::playing(daily::start(&now()))
    }

    pub fn hunt(seed: &str, maze: &str) -> Result<Self, JsError> {
        Ok(Self::playing(Game::hunt_in(named(maze)?, seed)))
    }

    pub fn map(file: MapFile) -> Self {
        Self::playing(Game::map(file.into_map()))
    }

    /// Puts the player where they stand in `other`, if there is room, as when a map is edited.
    #[wasm_bindgen(js_name = takeStanceFrom)]
    pub fn take_stance_from(&mut self, other: &Engine) {
        self.game.take_stance_from(&other.game);
    }

    #[wasm_bindgen(js_name = hasSetRecord)]
    pub fn has_set_record(&self) -> bool {
        self.saver.has_set_record
    }

    #[wasm_bindgen(js_name = canTakeBackSkip)]
    pub fn can_take_back_skip(&self) -> bool {
        self.saver.can_take_back_skip()
    }

    #[wasm_bindgen(js_name = toCub)]
    pub fn to_cub(&self) -> String {
        self.game.to_cub()
    }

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

    /// A character cell's height divided by its width.
    #[wasm_bindgen(js_name = setCellAspect)]
    pub fn set_cell_aspect(&mut self, aspect: f32) {
        self.shot.cell_aspect = Some(aspect);
    }

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: f64) -> Result<(), JsError> {
        self.clock.set_speed(speed).map_err(JsError::new)
    }

    /// Lets go of all input, and draws stills until time passes again.
    pub fn halt(&mut self) {
        self.queue.clear();
        self.shot.blend = None;
    }

    /// Plays the ticks that are due after `elapsed_ms` of real time, but none past one that
    /// leaves the game waiting for the player, or that begins a level: the page words that from its status.
    pub fn advance(&mut self, elapsed_ms: f64, pace: &mut Pace) {
        self.shot.thrift = pace.thrift_after(elapsed_ms);
        for _ in 0..self.clock.advance(elapsed_ms) {
            self.tick();
            let events = &self.game.scene().events;
            let has_descended = events
                .iter()
                .any(|event| matches!(event.kind, EventKind::Descended { .. } | EventKind::Camped));
            if has_descended || self.game.status().waiting {
                return;
            }
        }
        self.shot.blend = Some(self.clock.blend());
    }

    /// Plays one tick, whatever the time.
    pub fn tick(&mut self) {
        self.saver.tick(&mut self.game, self.queue.next_command());
        self.unreported.extend(&self.game.scene().events);
        self.shot.blend = None;
    }

    /// Looks round the scene for the title screen, `seconds` into the tour, or stops doing so.
    pub fn tour(&mut self, seconds: Option<f32>) {
        self.shot.tour = seconds;
    }

    #[wasm_bindgen(js_name = setLook)]
    pub fn set_look(&mut self, look: &str) -> Result<(), JsError> {
        (self.look, self.painter) = (named(look)?, None);
        Ok(())
    }

    /// Turns bob, shake and flashes off, or on again.
    #[wasm_bindgen(js_name = setCalm)]
    pub fn set_calm(&mut self, calm: bool) {
        self.shot.calm = calm;
    }

    /// The field of view is in degrees. A brightness of 1 is the default.
    #[wasm_bindgen(js_name = setLens)]
    pub fn set_lens(&mut self, field_of_view: f32, brightness: f32) {
        self.shot.field_of_view = Some(field_of_view.to_radians());
        self.shot.extra_light = brightness - 1.0;
    }

    pub fn draw(&mut self) {
        self.painter.get_or_insert_with(|| Painter::new(self.look)).draw(&self.game, self.shot);
    }

    /// The colour behind what was drawn last, as `0xRRGGBB`.
    pub fn backdrop(&self) -> u32 {
        self.painter.as_ref().map_or(0, Painter::backdrop)
    }

    /// One layer of what was drawn last, as HTML.
    pub fn html(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Layer")] layer: &str,
    ) -> Result<JsString, JsError> {
        let layer: Layer = named(layer)?;
        Ok(self.painter.as_ref().map_or_else(|| "".into(), |painter| painter.html[layer].clone()))
    }

    /// The status and the events since the last call, or nothing if nothing is new.
    #[wasm_bindgen(unchecked_return_type = "News | undefined")]
    pub fn news(&mut self) -> JsValue {
        let status = self.game.status();
        if self.reported_status.replace(status) == Some(status) && self.unreported.is_empty() {
            return JsValue::UNDEFINED;
        }
        let news = to_js(&News { status, events: &self.unreported });
        self.unreported.clear();
        news
    }

    pub fn state(&self) -> JsValue {
        to_js(&self.game.state())
    }

    pub fn grid(&self) -> Vec<String> {
        self.game.grid()
    }

    #[wasm_bindgen(unchecked_return_type = "(TerrainCell | null)[][]")]
    pub fn terrain(&self) -> JsValue {
        to_js(&self.game.terrain())
    }

    pub fn text(&mut self) -> String {
        self.painter.as_mut().map(Painter::text).unwrap_or_default()
    }
}
