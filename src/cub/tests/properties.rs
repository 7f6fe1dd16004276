use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::input::Action;
use crate::world::maze::Maze;
use crate::world::seed::{Random, test_random};
use crate::{Game, Look, Renderer};

/// `bytes` with a few parts overwritten, removed, repeated or cut off.
fn mangled(bytes: &[u8], random: &mut Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.random_range(1..4) {
        let at = random.random_range(0..=bytes.len());
        let end = (at + random.random_range(1..6)).min(bytes.len());
        let tokens: [&[u8]; 12] = [
            b"",
            b"\n",
            b" ",
            b"\t",
            b"\"",
            b"/*",
            b"D",
            b"2",
            b"n",
            b"99999999999",
            "é".as_bytes(),
            &[random.random()],
        ];
        match random.random_range(0..10) {
            0 => bytes.truncate(at),
            1 => bytes.extend_from_within(at..),
            _ => _ = bytes.splice(at..end, tokens.choose(random).unwrap().iter().copied()),
        }
    }
    bytes
}

#[test]
fn no_bytes_make_the_map_reader_panic_and_what_it_accepts_can_be_played() {
    let (mut random, mut accepted) = (test_random(0), 0);
    let seeds = [sample_file("garden.cub"), sample_file("gallery.cub")];
    for _ in 0..10_000 {
        match Map::parse(&mangled(seeds.choose(&mut random).unwrap(), &mut random), Strictness::Lenient) {
            Ok(map) if accepted < 300 => {
                accepted += 1;
                let mut game = Game::map(map);
                game.hold(&[Action::Forward, Action::TurnLeft, Action::Map], 31);
                Renderer::new(Look::Lit).draw(&game);
            }
            Ok(_) => {}
            Err(refusal) => {
                assert!(refusal.line > 0 && refusal.column > 0 && refusal.excerpt().to_string().len() < 2000);
            }
        }
    }
    assert_eq!(accepted, 300);
}

#[test]
fn no_bytes_make_a_texture_decoder_panic() {
    let (mut random, seeds) = (test_random(0), [sample_file("voidwalker/tree.xpm"), textures::PNG.to_vec()]);
    let decoded = (0..20_000)
        .filter_map(|_| Texture::decode(&mangled(seeds.choose(&mut random).unwrap(), &mut random)).ok());
    assert!(
        decoded
            .inspect(|texture| assert_eq!(texture.pixels().len(), texture.size().0 * texture.size().1))
            .count()
            > 100
    );
}

#[test]
fn an_exported_level_passes_the_strict_rules_and_loads_as_the_same_grid() {
    for number in 0..120 {
        let seed = number.to_string();
        for game in
            [Game::descent(&seed, 1 + number % 20), Game::hunt_in(Maze::ALL[number as usize % 6], &seed)]
        {
            let loaded = Game::map(dressed(game.to_cub().as_bytes()));
            assert_eq!(loaded.grid(), game.grid());
            assert_eq!(loaded.scene().player.stance, game.scene().player.stance);
        }
    }
}
