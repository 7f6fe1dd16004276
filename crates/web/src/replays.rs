//! Replays, ghosts and challenges, as JavaScript calls them. A fault is returned, and never thrown.

use std::rc::Rc;

use voidwalker_replay::{Challenge, Film, Ghost, LARGEST_REPLAY, NoReplay, Recording, ReplayFault};
use voidwalker_storage::RunSaver;
use wasm_bindgen::prelude::*;

use super::engine::Engine;
use super::profile::StoredProfile;
use super::record::to_js;

/// The most that one call spends on playing out of sight, so that the page still draws.
const SLICE_MS: f64 = 10.0;

fn for_a_slice() -> impl FnMut() -> bool {
    let end = js_sys::Date::now() + SLICE_MS;
    move || js_sys::Date::now() < end
}

/// A challenge or a replay, or why it could not be read.
#[wasm_bindgen]
pub struct SharedRun(Result<Rc<voidwalker_replay::SharedRun>, ReplayFault>);

impl SharedRun {
    fn of(run: voidwalker_replay::SharedRun) -> Self {
        Self(Ok(Rc::new(run)))
    }

    fn run(&self) -> Option<&Rc<voidwalker_replay::SharedRun>> {
        self.0.as_ref().ok()
    }
}

#[wasm_bindgen]
impl SharedRun {
    #[wasm_bindgen(js_name = fromReplay)]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional string")]
    pub fn from_replay(bytes: &[u8], dungeon_text: Option<String>) -> Self {
        Self(voidwalker_replay::SharedRun::read_with_dungeon(bytes, dungeon_text.as_deref()).map(Rc::new))
    }

    #[wasm_bindgen(js_name = fromChallenge)]
    #[expect(clippy::needless_pass_by_value, reason = "wasm-bindgen cannot lend an optional string")]
    pub fn from_challenge(bytes: &[u8], dungeon_text: Option<String>) -> Self {
        let with_text =
            |claim| Rc::new(voidwalker_replay::SharedRun::of_challenge(claim, dungeon_text.as_deref()));
        Self(Challenge::read(bytes).map(with_text))
    }

    /// In bytes.
    #[wasm_bindgen(js_name = largestFile)]
    pub fn largest_file() -> usize {
        LARGEST_REPLAY
    }

    /// Why it cannot be played. It may still have a summary.
    #[wasm_bindgen(unchecked_return_type = "ReplayFault | null")]
    pub fn fault(&self) -> JsValue {
        to_js(&self.0.as_ref().map_or_else(|&fault| Some(fault), |run| run.fault()))
    }

    /// What it claims, until `verify` has finished.
    #[wasm_bindgen(unchecked_return_type = "RunSummary | null")]
    pub fn summary(&self) -> JsValue {
        to_js(&self.run().map(|run| run.challenge().summary()))
    }

    #[wasm_bindgen(unchecked_return_type = "Verdict | null")]
    pub fn against(&self, rival: &SharedRun) -> JsValue {
        to_js(&self.run().zip(rival.run()).map(|(run, rival)| run.challenge().against(&rival.challenge())))
    }

    #[wasm_bindgen(js_name = hasReplay)]
    pub fn has_replay(&self) -> bool {
        self.run().is_some_and(|run| run.has_replay())
    }

    /// Plays a slice of it, to work out its result. Returns the share that is done, which is 1 at the end.
    pub fn verify(&self) -> f32 {
        self.run().map_or(1.0, |run| run.verify(&mut for_a_slice()))
    }

    #[wasm_bindgen(js_name = isAsClaimed)]
    pub fn is_as_claimed(&self) -> bool {
        self.run().is_some_and(|run| run.is_as_claimed())
    }

    #[wasm_bindgen(js_name = challengeBytes)]
    pub fn challenge_bytes(&self) -> Vec<u8> {
        self.run().map(|run| run.challenge().into_bytes()).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = replayBytes)]
    pub fn replay_bytes(&self) -> Option<Vec<u8>> {
        self.run()?.replay_bytes()
    }

    #[wasm_bindgen(js_name = replayBytesWithoutDungeon)]
    pub fn replay_bytes_without_dungeon(&self) -> Option<Vec<u8>> {
        self.run()?.replay_bytes_without_dungeon()
    }

    #[wasm_bindgen(js_name = dungeonText)]
    pub fn dungeon_text(&self) -> Option<String> {
        self.run()?.dungeon_text().map(String::from)
    }

    pub fn film(&self) -> Option<Engine> {
        let (film, game) = Film::of(self.run()?.clone())?;
        let mut engine = Engine::resuming((game, RunSaver::of_film()));
        engine.film = Some(film);
        Some(engine)
    }

    /// The same run with the same options, with this as its rival, and as its ghost if it has a replay.
    pub fn race(&self) -> Option<Engine> {
        let game = self.run()?.start()?;
        let saver = RunSaver::starting(&game, self.run().cloned());
        Some(Engine::resuming((game, saver)))
    }
}

impl Engine {
    fn recording(&self) -> Option<&Recording> {
        self.saver.recorded.recording.as_ref()
    }

    fn challenge(&self) -> Option<Challenge> {
        match &self.film {
            Some(film) => Some(film.run.challenge_at(&self.game)),
            None => Some(self.recording()?.challenge(&self.game)),
        }
    }
}

#[wasm_bindgen]
impl Engine {
    /// The run or the film as it stands. A map has none.
    #[wasm_bindgen(unchecked_return_type = "RunSummary | null")]
    pub fn summary(&self) -> JsValue {
        to_js(&self.challenge().map(|challenge| challenge.summary()))
    }

    /// The run so far, or the whole film.
    pub fn share(&self) -> Option<SharedRun> {
        match &self.film {
            Some(film) => Some(SharedRun(Ok(film.run.clone()))),
            None => Some(SharedRun::of(self.recording()?.share(&self.game))),
        }
    }

    #[wasm_bindgen(js_name = whyNoReplay, unchecked_return_type = "NoReplay | null")]
    pub fn why_no_replay(&self) -> JsValue {
        to_js(
            &self.recording().map_or(self.film.is_none().then_some(NoReplay::Map), Recording::why_no_replay),
        )
    }

    pub fn rival(&self) -> Option<SharedRun> {
        Some(SharedRun(Ok(self.saver.recorded.rival.clone()?)))
    }

    /// How the run stands against its rival, if it has one.
    #[wasm_bindgen(unchecked_return_type = "Verdict | null")]
    pub fn verdict(&self) -> JsValue {
        let rival = self.saver.recorded.rival.as_ref();
        to_js(&rival.and_then(|rival| Some(self.challenge()?.against(&rival.challenge()))))
    }

    #[wasm_bindgen(js_name = ghostLevel)]
    pub fn ghost_level(&self) -> Option<u32> {
        self.ghost.as_ref().and_then(Ghost::depth)
    }

    #[wasm_bindgen(js_name = ghostScore)]
    pub fn ghost_score(&self) -> Option<u32> {
        self.ghost.as_ref().and_then(Ghost::score)
    }

    #[wasm_bindgen(js_name = filmTick)]
    pub fn film_tick(&self) -> u32 {
        self.game.scene().tick
    }

    #[wasm_bindgen(js_name = filmLength)]
    pub fn film_length(&self) -> u32 {
        self.film.as_ref().map_or(0, |film| film.run.length())
    }

    /// Takes a film a slice of the way to `tick`. True once it is there, or at its end.
    pub fn seek(&mut self, tick: f64) -> bool {
        self.halt();
        self.film.as_mut().is_none_or(|film| film.seek(&mut self.game, tick as u32, &mut for_a_slice()))
    }

    #[wasm_bindgen(js_name = setFilmSpeed)]
    pub fn set_film_speed(&mut self, speed: f64) {
        if self.film.is_some() {
            self.clock.set_film_speed(speed);
        }
    }

    /// Makes a film go back to `tick` after its end, or stop there.
    #[wasm_bindgen(js_name = loopFrom)]
    pub fn loop_from(&mut self, tick: Option<f64>) {
        if let Some(film) = &mut self.film {
            film.loop_from = tick.map(|tick| tick as u32);
        }
    }
}

#[wasm_bindgen]
impl StoredProfile {
    /// Of the runs that began as this one did. It may be this one.
    #[wasm_bindgen(js_name = bestFor)]
    pub fn best_for(&self, engine: &Engine) -> Option<SharedRun> {
        self.0.best_replay_for(&engine.challenge()?).map(SharedRun::of)
    }

    #[wasm_bindgen(js_name = bestReplays, unchecked_return_type = "BestReplay[]")]
    pub fn best_replays(&self) -> JsValue {
        to_js(&self.0.best_replays())
    }

    #[wasm_bindgen(js_name = bestReplay)]
    pub fn best_replay(&self, name: &str) -> Option<SharedRun> {
        self.0.best_replay(name).map(SharedRun::of)
    }
}
