use strum::VariantArray;

use super::*;
use crate::game::Game;
use crate::world::maze::Maze;

#[test]
fn an_exported_level_passes_the_strict_rules_and_loads_as_the_same_grid() {
    for number in 0..120 {
        let seed = number.to_string();
        for game in
            [Game::descent(&seed, 1 + number % 20), Game::hunt_in(Maze::VARIANTS[number as usize % 6], &seed)]
        {
            let loaded = Game::map(dressed(game.to_cub().as_bytes()));
            assert_eq!(loaded.grid(), game.grid());
            assert_eq!(loaded.scene().player.stance, game.scene().player.stance);
        }
    }
}
