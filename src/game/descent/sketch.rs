//! Games of Descent drawn in ASCII, for tests.

use super::relic::Relic;
use super::{Descent, Terms, legend, shop};
use crate::game::Game;
use crate::game::scene::Scene;
use crate::game::sight::Chart;
use crate::world::grid::marks;
use crate::world::level::sketch;
use crate::world::seed::Seed;

/// A level as [`sketch::level`] reads it, with the letters of the [`legend`] and the bestiary:
/// `s` is a skull, `h` health and `$` treasure. Enemies are awake, but for mimics and the king.
pub fn game(drawing: &str) -> Game {
    game_with(Terms::default(), &[], drawing)
}

pub fn game_with(terms: Terms, relics: &[Relic], drawing: &str) -> Game {
    let level = sketch::level(drawing);
    let mut scene = Scene::new(level.clone(), Chart::blank(&level));
    for (cell, mark) in marks(drawing) {
        legend::place(&mut scene, mark, cell, false);
    }
    let seed = Seed::new("sketch");
    let mut rules = Descent::over(&scene, terms, seed.clone());
    for &relic in relics {
        shop::grant(&mut scene, &mut rules.run, relic);
    }
    Game::new(seed, scene, rules)
}
