//! Holds Abyss to one outcome natively and in a browser: both must match tests/fixtures/abyss-run.txt.
//!
//! A change to the latest rules, or to what a save holds, changes that.
//! `UPDATE_FIXTURES=1 cargo test --test core portable` rewrites it.

use voidwalker_rules::codec::{self, packing};
use voidwalker_rules::game::Game;
use voidwalker_rules::input::Action::{self, Back, Cast, Dash, Forward, Guard, Interact, Left, TurnRight};

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/abyss-run.txt");
const BOUT: [(&[Action], u32); 8] = [
    (&[Back, Cast], 40),
    (&[Interact], 60),
    (&[], 30),
    (&[Guard], 30),
    (&[TurnRight, Interact], 20),
    (&[Left, Dash], 20),
    (&[Forward, TurnRight], 40),
    (&[Interact], 30),
];

/// A bout beside the first enemy of the level, and one beside the last.
fn outcome(depth: u32) -> String {
    let mut game = Game::abyss("ember", depth);
    let enemies = &game.scene().creatures;
    for position in [enemies[0].position, enemies[enemies.len() - 1].position] {
        let scene = game.scene_mut();
        scene.player.return_to(&scene.level, position.as_ivec2());
        (scene.player.hp, scene.player.max_hp) = (90, 90);
        for (actions, ticks) in BOUT {
            game.hold(actions, ticks);
        }
    }
    // A save holds every bit of the fight, but of the level only its changes.
    let level = packing::checksum(&codec::encode(&game.scene().level));
    let save = game.save().unwrap();
    let checksum = save.split(' ').nth(2).unwrap();
    let (hp, enemies) = (game.status().hp, game.scene().creatures.len());
    format!("depth {depth}: {hp} health, {enemies} enemies, checksum {checksum}, level {level}\n")
}

fn arena_outcome() -> String {
    let mut game = Game::arena("ember");
    for (actions, ticks) in BOUT.into_iter().cycle().take(40 * BOUT.len()) {
        (game.scene_mut().player.hp, game.scene_mut().player.max_hp) = (90, 90);
        game.hold(actions, ticks);
    }
    let (scene, score) = (game.scene(), game.status().score);
    let checksum = packing::checksum(&codec::encode(&scene.creatures));
    format!("arena: wave {}, {score} points, checksum {checksum}\n", scene.script.waves.begun)
}

#[test]
fn a_scripted_fight_at_each_depth_of_abyss_ends_the_same_on_every_platform() {
    let outcomes: String = (1..=10).map(outcome).chain([arena_outcome()]).collect();
    if std::env::var_os("UPDATE_FIXTURES").is_some() {
        std::fs::write(FIXTURE, outcomes).unwrap();
    } else {
        assert_eq!(outcomes, include_str!("../fixtures/abyss-run.txt"));
    }
}
