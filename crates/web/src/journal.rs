//! The journal, the history and the dailies, as the page asks for them.

use serde::Serialize;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::{AbyssTerms, Chronicle, Kit, daily};
use voidwalker_rules::game::condition::{Condition, RUNGS};
use voidwalker_rules::game::fight::relic::{Relic, RelicText};
use voidwalker_rules::world::seed::Seed;
use wasm_bindgen::prelude::*;

use super::engine::{Engine, named};
use super::profile::{StoredProfile, now};
use super::record::to_js;

/// All that there is to earn and to meet.
#[derive(Serialize, tsify::Tsify)]
struct Catalogue {
    /// Each with its health and its gifts.
    kits: Vec<(Kit, u32, Vec<RelicText>)>,
    hardships: Vec<Condition>,
    /// Each with the number of its family.
    relics: Vec<(u32, RelicText)>,
    /// Each with its depth, or 0.
    inscriptions: Vec<(u32, &'static str)>,
}

#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue() -> JsValue {
    let kit_row = |kit: Kit| (kit, kit.row().0, kit.row().1.iter().map(|goods| goods.text()).collect());
    to_js(&Catalogue {
        kits: Kit::all().iter().map(kit_row).collect(),
        hardships: RUNGS.to_vec(),
        relics: Relic::of_abyss().iter().map(|relic| (relic.row().family as u32, relic.text())).collect(),
        inscriptions: Chronicle::inscriptions().collect(),
    })
}

/// Nothing, unless it is the seed of a day.
#[wasm_bindgen(js_name = twistOf, unchecked_return_type = "Condition | null")]
pub fn twist_of(seed: &str) -> JsValue {
    to_js(&daily::terms_of(seed).and_then(|terms| terms.twist))
}

#[wasm_bindgen]
impl Engine {
    /// The seed of a day gives that day's daily, as practice, whatever else is asked for.
    #[wasm_bindgen(js_name = abyssWith)]
    pub fn abyss_with(
        seed: &str,
        level: u32,
        difficulty: &str,
        kit: &str,
        rung: u32,
    ) -> Result<Self, JsError> {
        let chosen =
            AbyssTerms { difficulty: named(difficulty)?, kit: named(kit)?, rung, ..AbyssTerms::default() };
        let terms = daily::terms_of(Seed::new(seed).as_str()).unwrap_or(chosen);
        Ok(Self::playing(Game::abyss_on(terms, seed, level)))
    }
}

#[wasm_bindgen]
impl StoredProfile {
    #[wasm_bindgen(unchecked_return_type = "Journal")]
    pub fn journal(&mut self) -> JsValue {
        to_js(&self.0.journal())
    }

    #[wasm_bindgen(unchecked_return_type = "PastRun[]")]
    pub fn history(&mut self) -> JsValue {
        to_js(&self.0.history())
    }

    #[wasm_bindgen(unchecked_return_type = "Dailies")]
    pub fn dailies(&mut self) -> JsValue {
        to_js(&self.0.dailies(&now()))
    }

    /// A ranked try is stored at once, so that it cannot be spent with nothing to continue.
    #[wasm_bindgen(js_name = startDaily)]
    pub fn start_daily(&mut self, seed: &str) -> Option<Engine> {
        let mut engine = Engine::playing(self.0.begin_daily(seed, &now())?);
        if engine.game.abyss_run()?.ranked_try.is_some() {
            engine.saver.save_on_request(&mut self.0, &engine.game).ok();
        }
        Some(engine)
    }

    #[wasm_bindgen(js_name = keepProgress, unchecked_return_type = "string[]")]
    pub fn keep_progress(&mut self, engine: &Engine, was_played: bool) -> JsValue {
        to_js(&self.0.keep_progress(&engine.saver, &engine.game, was_played))
    }
}
