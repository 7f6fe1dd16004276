//! Bots that play with the commands a player has.

use crate::game::Game;
use crate::game::seconds;
use crate::input::{Action, Command};
use crate::world::grid::{cell_at, centre_of};
use crate::world::paths::DistanceField;

/// Walks the shortest way to the exit, swinging at whatever is in front. True if it got there.
fn reach_exit(game: &mut Game, patience: u32) -> bool {
    let (level, depth) = (game.scene().level.clone(), game.status().level);
    let to_exit =
        DistanceField::toward(level.tiles.size(), level.exit.unwrap(), |cell| level.tiles.is_passable(cell));
    (0..patience).any(|_| {
        let stance = game.scene().player.stance;
        let cell = cell_at(stance.position);
        let waypoint = if to_exit.goal() == Some(cell) { cell } else { to_exit.next_step(cell).unwrap() };
        let king = game.scene().creatures.iter().find(|enemy| {
            enemy.kind == crate::game::creature::CreatureKind::King
                && crate::world::ray::in_sight(&game.scene().level.tiles, stance.position, enemy.position)
        });
        let bearing = stance.bearing_to(king.map_or(centre_of(waypoint), |king| king.position));
        let wishes = [
            (Action::TurnLeft, bearing < -0.05),
            (Action::TurnRight, bearing > 0.05),
            (Action::Forward, bearing.abs() < 0.6),
            (Action::Interact, true),
        ];
        game.tick(
            wishes.into_iter().filter_map(|(action, wished)| wished.then_some(action)).collect::<Command>(),
        );
        game.status().level > depth
    })
}

#[test]
fn a_bot_reaches_the_exit_of_levels_one_to_ten_on_a_hundred_seeds() {
    for seed in 0..100 {
        let mut game = Game::descent(&seed.to_string(), 1);
        for depth in 1..=10 {
            assert!(reach_exit(&mut game, seconds(1800.0)), "seed {seed}, depth {depth}");
        }
    }
}
