//! The journal, the history and the dailies, as the page asks for them.

use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::{AbyssOptions, daily};
use voidwalker_rules::rulesets::{self, LATEST_ABYSS};
use voidwalker_rules::world::seed::Seed;
use wasm_bindgen::prelude::*;

use super::engine::{Engine, named, ruleset_or_latest};
use super::profile::{StoredProfile, now};
use super::record::to_js;
use voidwalker_rules::game::abyss::Kit;
use voidwalker_rules::world::regions::Region;
use voidwalker_rules::world::regions::shaped::Shape;

/// Nothing, unless it is the seed of a day.
#[wasm_bindgen(js_name = twistOf, unchecked_return_type = "Condition | null")]
pub fn twist_of(seed: &str) -> JsValue {
    to_js(&daily::options_of(rulesets::abyss_for(seed), seed).and_then(|options| options.twist))
}

/// Whether a seed's first level suits someone who has never played: the Cellars, a room at a time, and no incident.
#[wasm_bindgen(js_name = isGentleSeed)]
pub fn is_gentle_seed(seed: &str) -> bool {
    let first = LATEST_ABYSS.campaign.route.junction(&Seed::new(seed), 0, 1).here;
    (first.region, first.shape(), first.incident) == (Region::Cellars, Some(Shape::Gauntlet), None)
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
        rules: Option<u32>,
    ) -> Result<Self, JsError> {
        let mut chosen = AbyssOptions {
            difficulty: named(difficulty)?,
            kit: named(kit)?,
            rung,
            ..AbyssOptions::default()
        };
        let seed = Seed::new(seed);
        let ruleset =
            rules.map_or(rulesets::abyss_for(seed.as_str()), |number| ruleset_or_latest(Some(number)));
        if !ruleset.offers(chosen) {
            // The kit came after these rules.
            chosen.kit = Kit::default();
        }
        let options = daily::options_of(ruleset, seed.as_str()).unwrap_or(chosen);
        Ok(Self::playing(Game::abyss_seeded(ruleset, options, seed, level)))
    }
}

#[wasm_bindgen]
impl StoredProfile {
    #[wasm_bindgen(unchecked_return_type = "Journal")]
    pub fn journal(&mut self) -> JsValue {
        to_js(&self.0.journal())
    }

    #[wasm_bindgen(unchecked_return_type = "Prospect | null")]
    pub fn prospect(&mut self, engine: &Engine) -> JsValue {
        to_js(&self.0.prospect(&engine.game))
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
    pub fn keep_progress(&mut self, engine: &mut Engine, was_played: bool) -> JsValue {
        to_js(&self.0.keep_progress(&engine.saver, &mut engine.game, was_played))
    }
}
