//! A run, and what a player does in it.

use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::world::seed::Seed;
use voidwalker_rules::{game, input, rulesets};

use crate::{Action, Dungeon, State, TerrainCell, cub};

/// Everything a player does in one tick. Collect it from the [`Action`]s that are held.
///
/// It holds only integers, so that a run does not depend on the device that played it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Command(input::Command);

impl FromIterator<Action> for Command {
    fn from_iter<T: IntoIterator<Item = Action>>(held: T) -> Self {
        Self(held.into_iter().collect())
    }
}

/// One run of the game.
#[derive(Clone)]
pub struct Game(pub(crate) game::Game);

impl Game {
    /// Starts a run of Abyss at `depth`, from 1 to 10. A seed gives the same run within one rules number.
    ///
    /// `seed` is any text; its letter case and outer spaces are ignored.
    pub fn abyss(seed: &str, depth: u32) -> Self {
        Self(game::Game::abyss(seed, depth))
    }

    /// As [`Self::abyss`], under the rules of this number and not the latest. `None` if there are no such rules.
    ///
    /// ```
    /// use voidwalker::Game;
    ///
    /// let first_level = |rules| Game::abyss_under(rules, "ember", 1).map(|game| game.grid());
    /// assert!(first_level(1) != first_level(2) && first_level(99).is_none());
    /// ```
    pub fn abyss_under(rules: u32, seed: &str, depth: u32) -> Option<Self> {
        let ruleset = rulesets::abyss(rules)?;
        Some(Self(game::Game::abyss_seeded(ruleset, AbyssOptions::default(), Seed::new(seed), depth)))
    }

    /// Starts a run of Descent at `depth`, counted from 1.
    ///
    /// `seed` is any text; its letter case and outer spaces are ignored.
    pub fn descent(seed: &str, depth: u32) -> Self {
        Self(game::Game::descent(seed, depth))
    }

    /// Starts a run of Hunt, in a generated maze of 15×15 cells.
    pub fn hunt(seed: &str) -> Self {
        Self(game::Game::hunt(seed))
    }

    /// Starts a try at the Arena.
    pub fn arena(seed: &str) -> Self {
        Self(game::Game::arena(seed))
    }

    /// Starts a walk through a cub3D map.
    pub fn map(map: cub::Map) -> Self {
        Self(game::Game::map(map.inner))
    }

    /// Starts a run of a typed dungeon. Its text gives the same run within one rules number of Abyss.
    pub fn custom(dungeon: Dungeon) -> Self {
        Self(game::Game::custom(dungeon.0))
    }

    /// As [`Self::custom`], under the rules of this number and not the latest. `None` if there are no such rules.
    pub fn custom_under(rules: u32, dungeon: Dungeon) -> Option<Self> {
        Some(Self(game::Game::custom_under(rulesets::abyss(rules)?, dungeon.0, 1, None)))
    }

    /// Advances the game by a sixtieth of a second, unless it is over.
    pub fn tick(&mut self, command: Command) {
        self.0.tick(command.0);
    }

    /// Where everything is now.
    pub fn state(&self) -> State {
        self.0.state()
    }

    /// The level as rows of equal length: `#` what cannot be stood on, `.` floor, `+` door.
    pub fn grid(&self) -> Vec<String> {
        self.0.grid()
    }

    /// The level as rows of cells, with nothing where it is solid.
    pub fn terrain(&self) -> Vec<Vec<Option<TerrainCell>>> {
        self.0.terrain()
    }

    /// The current level as a cub3D map that passes the strict rules.
    pub fn to_cub(&self) -> String {
        self.0.to_cub()
    }

    /// The current level of Abyss or Descent as it began, in the text of a dungeon. In Custom it is the whole text.
    pub fn level_as_text(&self) -> Option<String> {
        self.0.level_as_text()
    }
}
