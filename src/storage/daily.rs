//! The daily run: one dungeon for the whole world, each day by UTC.

use crate::Game;
use crate::game::descent::{Difficulty, Terms};

const TERMS: Terms = Terms { difficulty: Difficulty::Normal, daily: true };

/// `now` is an ISO 8601 time in UTC. The seed is also the name of the day's contest.
pub fn seed(now: &str) -> String {
    format!("daily-{}", now.split_once('T').map_or(now, |(day, _)| day))
}

pub fn start(now: &str) -> Game {
    Game::descent_on(TERMS, &seed(now), 1)
}
