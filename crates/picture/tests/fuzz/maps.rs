//! Any `.cub` file that is accepted can be played and drawn.

use rand::RngExt;
use rand::seq::IndexedRandom;
use voidwalker_picture::render::{Look, Renderer};
use voidwalker_rules::cub::samples::{ELEMENTS, sample_file};
use voidwalker_rules::cub::{Map, Strictness};
use voidwalker_rules::game::Game;
use voidwalker_rules::input::Action;
use voidwalker_rules::world::seed::{Random, test_random};

const WORDS: [&str; 16] =
    ["", "\n", "\r", " ", "\t", ",", ":", "0", "1", "D", "2", "N", "n", "99999999999", "é", "\u{feff}"];

fn edit(bytes: &mut Vec<u8>, random: &mut Random) {
    let start = random.random_range(0..=bytes.len());
    let end = bytes.len().min(start + random.random_range(0..6));
    match random.random_range(0..10) {
        0 => bytes.truncate(start),
        1 => bytes.extend_from_within(start..),
        2 | 3 => drop(bytes.splice(start..end, [random.random()])),
        _ => drop(bytes.splice(start..end, WORDS.choose(random).unwrap().bytes())),
    }
}

#[test]
fn a_mangled_map_is_refused_or_played() {
    let small = format!("{ELEMENTS}S s.png\nDO d.xpm\n111\n1N1\n1D1\n121\n111\n").into_bytes();
    let originals = [sample_file("garden.cub"), sample_file("gallery.cub"), small];
    let mut played = 0;
    for case in 0..500 {
        let random = &mut test_random(case);
        let mut bytes = originals.choose(random).unwrap().clone();
        (0..random.random_range(1..4)).for_each(|_| edit(&mut bytes, random));
        let Ok(map) = Map::parse(&bytes, Strictness::Lenient) else { continue };
        let mut game = Game::map(map);
        game.hold(&[Action::Forward, Action::TurnLeft, Action::Map], 31);
        Renderer::new(Look::Lit).draw(&game);
        played += 1;
    }
    assert!(played > 25, "only {played} maps were played");
}
