//! What JavaScript calls. Names cross the boundary as strings, and records as objects.

mod controls;
mod starts;
mod view;

use serde::de::value::StrDeserializer;
use serde::{Deserialize, Serialize};
use voidwalker_picture::render::FrameParams;
use voidwalker_picture::render::Look;
use voidwalker_replay::{Film, Ghost};
use voidwalker_rules::game::abyss::AbyssRuleset;
use voidwalker_rules::game::event::{Event, EventKind};
use voidwalker_rules::game::status::Status;
use voidwalker_rules::game::{Game, State};
use voidwalker_rules::rulesets;
use voidwalker_storage::RunSaver;
use wasm_bindgen::prelude::*;

use super::clock::Clock;
use super::painter::Painter;
use super::queue::InputQueue;
use super::record::to_js;

/// Room for the news of a busy frame, so that reporting it allocates nothing.
const NEWS_EVENTS: usize = 256;

/// The variant of an enum that has this name. The error lists the names that exist.
pub(super) fn named<'a, T: Deserialize<'a>>(name: &'a str) -> Result<T, JsError> {
    Ok(T::deserialize(StrDeserializer::<serde::de::value::Error>::new(name))?)
}

/// The page tells the player if a link asked for rules that came after this release.
pub(super) fn ruleset_or_latest(number: Option<u32>) -> &'static AbyssRuleset {
    number.and_then(rulesets::abyss).unwrap_or(rulesets::LATEST_ABYSS)
}

#[derive(Serialize, tsify::Tsify)]
struct News<'a> {
    #[tsify(type = "Status")]
    status: &'a Status,
    #[tsify(type = "GameEvent[]")]
    events: &'a [Event],
}

/// What the element's `state()` returns.
#[derive(Serialize)]
struct StateWithGhost {
    #[serde(flatten)]
    state: State,
    ghost: Option<Point>,
}

#[derive(Serialize)]
struct Point {
    x: f32,
    y: f32,
}

/// One run, with its input queue, clock and picture.
#[wasm_bindgen]
pub struct Engine {
    pub(super) game: Game,
    pub(super) saver: RunSaver,
    /// It plays the game in place of the queue.
    pub(super) film: Option<Film>,
    pub(super) ghost: Option<Ghost>,
    /// Whether its rival is the player's own best, which nobody sent.
    #[wasm_bindgen(js_name = racesOwnBest)]
    pub races_own_best: bool,
    queue: InputQueue,
    pub(super) clock: Clock,
    look: Look,
    /// Made at the first draw, when the run that this one replaces has been freed. Its large
    /// buffers then take the place of that one's, and so the heap does not fragment and grow.
    painter: Option<Painter>,
    params: FrameParams,
    unreported: Vec<Event>,
    reported_status: Option<Status>,
}

impl Engine {
    /// `game` is at its first tick.
    pub(super) fn playing(game: Game) -> Self {
        let saver = RunSaver::starting(&game, None);
        Self::resuming((game, saver))
    }

    pub(super) fn resuming((game, saver): (Game, RunSaver)) -> Self {
        Self {
            film: None,
            races_own_best: false,
            ghost: saver.recorded.rival.clone().and_then(|rival| Ghost::of(rival, &game)),
            game,
            saver,
            queue: InputQueue::default(),
            clock: Clock::default(),
            look: Look::default(),
            painter: None,
            params: FrameParams::default(),
            unreported: Vec::with_capacity(NEWS_EVENTS),
            reported_status: None,
        }
    }

    /// A film waits for nobody.
    fn status(&self) -> Status {
        let status = self.game.status();
        Status { waiting: status.waiting && self.film.is_none(), ..status }
    }
}

#[wasm_bindgen]
impl Engine {
    /// Puts the player where they stand in `other`, if there is room, as when a map is edited.
    #[wasm_bindgen(js_name = takeStanceFrom)]
    pub fn take_stance_from(&mut self, other: &Engine) {
        let snapshot = |game: &Game| (game.scene().player.stance, game.status());
        let before = snapshot(&self.game);
        self.game.take_stance_from(&other.game);
        if let Some(recording) =
            self.saver.recorded.recording.as_mut().filter(|_| snapshot(&self.game) != before)
        {
            recording.abandon();
        }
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

    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: f64) -> Result<(), JsError> {
        if self.film.is_some() { Ok(()) } else { self.clock.set_speed(speed).map_err(JsError::new) }
    }

    /// Lets go of all input, and draws stills until time passes again.
    pub fn halt(&mut self) {
        self.queue.clear();
        self.params.blend = None;
    }

    /// Plays the ticks that are due after `elapsed_ms` of real time, but none past one that
    /// leaves the game waiting for the player, or that begins a level: the page words that from its status.
    pub fn advance(&mut self, elapsed_ms: f64) {
        for _ in 0..self.clock.advance(elapsed_ms) {
            self.tick();
            let events = &self.game.scene().events;
            let has_descended = events.iter().any(|event| {
                matches!(event.kind, EventKind::Descended { .. } | EventKind::Camped | EventKind::Restarted)
            });
            if has_descended || self.status().waiting {
                return;
            }
        }
        let is_moving = self.film.as_ref().is_none_or(|film| film.is_moving(&self.game));
        self.params.blend = is_moving.then(|| self.clock.blend());
    }

    /// Plays one tick, whatever the time.
    pub fn tick(&mut self) {
        self.params.blend = None;
        let command = self.queue.next_command();
        if self.film.as_mut().is_some_and(|film| !film.tick(&mut self.game)) {
            return;
        }
        if self.film.is_none() {
            self.saver.tick(&mut self.game, command);
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.follow(&self.game);
        }
        self.unreported.extend_from_slice(&self.game.scene().events);
    }

    /// The status and the events since the last call, or nothing if nothing is new.
    #[wasm_bindgen(unchecked_return_type = "News | undefined")]
    pub fn news(&mut self) -> JsValue {
        let status = self.status();
        if self.reported_status.as_ref() == Some(&status) && self.unreported.is_empty() {
            return JsValue::UNDEFINED;
        }
        let news = to_js(&News { status: &status, events: &self.unreported });
        self.unreported.clear();
        self.reported_status = Some(status);
        news
    }

    pub fn state(&self) -> JsValue {
        let place = self
            .ghost
            .as_ref()
            .and_then(|ghost| ghost.scene_beside(&self.game))
            .map(|it| it.player.position());
        to_js(&StateWithGhost { state: self.game.state(), ghost: place.map(|it| Point { x: it.x, y: it.y }) })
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
