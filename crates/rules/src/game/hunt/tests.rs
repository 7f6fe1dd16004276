use glam::Vec2;
use strum::VariantArray;

use super::*;
use crate::game::Game;
use crate::game::active_mode::ActiveMode;
use crate::game::event::EventKind;
use crate::game::sketch;
use crate::game::time::seconds;
use crate::input::Action::{Forward, Glance, Interact, NextLevel};
use crate::world::grid::Cell;

/// The monster starts as far from the player as it can, and there is no gold but what is drawn.
fn drawn(drawing: &str) -> (Hunt, Scene) {
    let level = sketch::level(&format!("$: gold\n{drawing}"));
    let (hunt, mut scene) = Hunt::within(Maze::Small, level, &Seed::new("sketch"));
    scene.items.truncate(scene.level.spawns.len());
    (hunt, scene)
}

fn game((hunt, scene): (Hunt, Scene)) -> Game {
    sketch::game_of(ActiveMode::Hunt(hunt), scene)
}

fn many_hunts() -> impl Iterator<Item = (Hunt, Scene)> {
    (0..240)
        .zip(Maze::VARIANTS.iter().copied().cycle())
        .map(|(seed, maze)| Hunt::start(maze, &Seed::new(&seed.to_string())))
}

#[test]
fn every_batch_of_gold_is_reachable_and_elsewhere_and_worth_more() {
    for (mut hunt, mut scene) in many_hunts() {
        let field = scene.level.tiles.distances_to(scene.level.start);
        let mut before = Vec::new();
        for batch in 1..=4 {
            let (pieces, gathered) = (scene.items.clone(), hunt.gold.gathered);
            assert!(pieces.len() >= 6);
            for piece in &pieces {
                assert!(field.steps_from(cell_at(piece.position)).is_some() && !before.contains(piece));
                scene.player.stance.position = piece.position;
                hunt.gold.collect(&mut scene);
            }
            assert_eq!(hunt.gold.gathered - gathered, pieces.len() as u32 * 10 * batch);
            before = pieces;
        }
    }
}

#[test]
fn gold_is_taken_from_an_adjacent_cell_and_never_through_a_wall() {
    for (drawing, score) in [("@$", 10), ("@.\n.$", 10), ("@.$", 0), ("@#$", 0), ("@#\n#$", 0)] {
        let (mut hunt, mut scene) = drawn(drawing);
        hunt.tick(&mut scene, Command::from_iter([Interact]));
        assert_eq!(hunt.score(&scene), score, "{drawing}");
    }
}

#[test]
fn a_player_who_stands_still_is_caught_but_not_within_ten_seconds() {
    for hunt in many_hunts() {
        let mut game = game(hunt);
        game.hold(&[], seconds(10.0));
        assert_eq!(game.status().phase, Phase::Playing);
        game.hold(&[], seconds(150.0));
        assert_eq!((game.status().phase, game.status().hp), (Phase::Over, 0));
    }
}

#[test]
fn the_monster_moves_from_the_first_tick_and_is_faster_with_every_move() {
    for (mut hunt, mut scene) in many_hunts() {
        let mut speeds = vec![hunt.monster.speed];
        while hunt.phase == Phase::Playing {
            let before = hunt.monster.position;
            scene.events.clear();
            hunt.tick(&mut scene, Command::default());
            assert_ne!(hunt.monster.position, before);
            if scene.events.iter().any(|event| matches!(event.kind, EventKind::Voiced { .. })) {
                speeds.push(hunt.monster.speed);
            }
        }
        assert!(speeds.len() > 12 && speeds.is_sorted_by(|a, b| a < b), "{speeds:?}");
    }
}

#[test]
fn the_monster_ranks_steps_by_the_maze_and_then_by_the_straight_line() {
    for (drawing, first_step) in [("@#.\n.#.\n...", Cell::new(2, 1)), ("@...\n....", Cell::new(2, 1))] {
        let mut game = game(drawn(drawing));
        game.hold(&[], seconds(0.6));
        assert_eq!(cell_at(game.scene().creatures[0].position), first_step, "{drawing}");
    }
}

#[test]
fn at_no_speed_does_it_pass_through_a_player_who_runs_at_it() {
    for speed in [0.02, 0.5, 1.7, 9.0, 4000.0] {
        let (mut hunt, scene) = drawn(&format!("....@{}", ".".repeat(30)));
        hunt.monster.speed = speed;
        let mut game = game((hunt, scene));
        game.hold(&[Forward, Interact], seconds(10.0));
        assert_eq!(game.status().phase, Phase::Over);
        assert!(game.scene().creatures[0].position.x > game.scene().player.position().x, "{speed}");
    }
}

#[test]
fn as_it_nears_the_heart_beats_faster_and_the_lantern_dims() {
    let mut game = game(drawn(&format!("@{}", ".".repeat(16))));
    let mut beats = Vec::new();
    while game.status().phase == Phase::Playing {
        game.hold(&[], 1);
        let scene = game.scene();
        beats.extend(
            scene
                .events
                .iter()
                .filter(|event| event.kind == EventKind::Heartbeat)
                .map(|_| (scene.tick, scene.lantern)),
        );
    }
    let [first, second, .., late, last] = beats[..] else { panic!("{beats:?}") };
    assert!(first.0 > seconds(4.0) && last.0 - late.0 < (second.0 - first.0) * 2 / 3, "{beats:?}");
    assert!(first.1 > 0.9 && last.1 < 0.5, "{beats:?}");
}

#[test]
fn a_glance_turns_the_eyes_and_not_the_feet() {
    let mut game = game(drawn(&format!("@{}", ".".repeat(30))));
    game.hold(&[Forward, Glance], 30);
    let stance = game.scene().player.stance;
    assert!(stance.position.x > 1.5 && Vec2::from_angle(stance.gaze()).abs_diff_eq(Vec2::NEG_X, 1e-5));
    game.hold(&[], 10);
    assert_eq!(game.scene().player.stance.gaze(), 0.0);
}

#[test]
fn the_skip_key_does_nothing() {
    let [mut skipped, mut waited] = [(); 2].map(|()| Game::hunt("ember"));
    skipped.hold(&[NextLevel], 5);
    waited.hold(&[], 5);
    assert_eq!((skipped.state(), skipped.grid()), (waited.state(), waited.grid()));
}
