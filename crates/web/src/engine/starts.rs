//! The runs that need nothing but a seed or a map to begin.

use voidwalker_rules::game::Game;
use voidwalker_rules::game::descent::DescentOptions;
use voidwalker_storage::daily;
use wasm_bindgen::prelude::*;

use super::{Engine, named, ruleset_or_latest};
use crate::map_file::MapFile;
use crate::profile::now;
use voidwalker_rules::world::seed::Seed;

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

#[wasm_bindgen]
impl Engine {
    pub fn descent(seed: &str, level: u32, difficulty: &str) -> Result<Self, JsError> {
        Ok(Self::playing(Game::descent_on(
            DescentOptions { difficulty: named(difficulty)?, daily: false },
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

    pub fn arena(seed: &str, rules: Option<u32>) -> Self {
        Self::playing(Game::arena_seeded(ruleset_or_latest(rules), Seed::new(seed)))
    }

    pub fn map(file: MapFile) -> Self {
        Self::playing(Game::map(file.into_map()))
    }
}
