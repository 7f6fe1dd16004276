mod abyss;
mod limits;

use rand::RngExt;
use serde_json::{Value, json};

use super::envelope::{open, seal};
use super::*;
use crate::bots::{Bot, Style};
use crate::game::Game;
use crate::game::bestiary::CreatureKind;
use crate::game::descent::{DescentOptions, Difficulty};
use crate::game::event::Cause;
use crate::game::mode::Phase;
use crate::game::time::seconds;
use crate::world::level::Level;
use crate::world::seed::test_random;

/// Written by the first release. It is never rewritten: a new version adds a file beside it.
const VERSION_1: &str = include_str!("../../../../../tests/fixtures/save-1.txt");

/// The same run.
const VERSION_2: &str = include_str!("../../../../../tests/fixtures/save-2.txt");

/// The CBOR in a save of version 2 or later.
fn contents(save: &str) -> Vec<u8> {
    lz4_flex::decompress_size_prepended(&open(save, LATEST_VERSION).unwrap().1).unwrap()
}

fn sealed(contents: &[u8]) -> String {
    seal(2, &lz4_flex::compress_prepend_size(contents))
}

#[test]
fn saving_and_loading_at_any_tick_changes_nothing() {
    for number in 0..24 {
        let mut random = test_random(number);
        let options = DescentOptions { difficulty: Difficulty::Hard, daily: false };
        let mut steady = Game::descent_on(options, &number.to_string(), 1 + number % 10);
        let mut stopped = Game::restore(&steady.save().unwrap()).unwrap();
        let mut bot = Bot::new([Style::Careless, Style::Skilled][number as usize / 10 % 2]);
        for _ in 0..60 {
            for _ in 0..random.random_range(1..200) {
                let command = bot.decide(&steady);
                steady.tick(command);
                stopped.tick(command);
            }
            let save = stopped.save().unwrap();
            assert!(Some(&save) == steady.save().as_ref(), "seed {number}, tick {}", steady.scene().tick);
            stopped = Game::restore(&save).unwrap();
            assert_eq!((stopped.state(), stopped.status()), (steady.state(), steady.status()));
            // What has been spawned is in the scene.
            let level = Level { spawns: Vec::new(), ..steady.scene().level.clone() };
            assert_eq!((&stopped.scene().level, &stopped.scene().chart), (&level, &steady.scene().chart));
        }
    }
}

#[test]
fn a_save_of_version_two_opens_whole() {
    assert_eq!(Game::restore(VERSION_2).unwrap().save(), Game::restore(VERSION_1).unwrap().save());
}

#[test]
fn a_cause_of_death_has_the_bytes_that_it_was_released_with() {
    let causes = [Cause::Spikes, Cause::Creature(CreatureKind::King)];
    assert_eq!(codec::encode(&causes), [0x82, 0x82, 0, 0x80, 0x82, 1, 0x81, 6]);
}

#[test]
fn a_field_that_a_later_release_adds_is_passed_over() {
    let mut bytes = contents(VERSION_2);
    // The first byte counts the snapshot's fields.
    bytes[0] += 1;
    bytes.extend(minicbor::to_vec(("a later field", [1, 2, 3])).unwrap());
    assert_eq!(Game::restore(&sealed(&bytes)).unwrap().save(), Game::restore(VERSION_2).unwrap().save());
}

#[test]
fn a_weapon_that_a_later_release_adds_makes_a_save_newer_and_not_damaged() {
    let mut bytes = contents(VERSION_2);
    let mut fields = minicbor::Decoder::new(&bytes);
    fields.array().unwrap();
    (0..5).for_each(|_| fields.skip().unwrap());
    let weapon = fields.position();
    bytes[weapon] = 23;
    assert_eq!(read(&sealed(&bytes)).err(), Some(SaveError::Newer));
}

#[test]
fn a_creature_may_have_more_health_than_its_row_now_gives() {
    let mut game = crate::game::sketch::game("@.K>");
    game.scene_mut().creatures[0].hp = 500;
    let mut game = Game::restore(&game.save().unwrap()).unwrap();
    game.hold(&[], 30);
    assert_eq!(
        game.status().descent().unwrap().fight.boss.map(|boss| (boss.hp, boss.max_hp)),
        Some((500, 500))
    );
}

#[test]
fn a_save_that_went_through_an_editor_reads_the_same() {
    let edited = format!("\u{feff} {}\r\n{}\r\n", &VERSION_1[..80], &VERSION_1[80..]);
    assert_eq!(Game::restore(&edited).unwrap().save(), Game::restore(VERSION_1).unwrap().save());
}

#[test]
fn a_newer_version_is_told_apart_from_damage() {
    assert_eq!(
        read(&format!("voidwalker {} whatever\nfollows", LATEST_VERSION + 1)).err(),
        Some(SaveError::Newer)
    );
    for text in [
        "",
        "{}",
        "voidwalker x",
        "voidwalker 1 0 AAAA",
        &seal(1, b"{}"),
        &seal(2, b"{}"),
        &VERSION_1[..VERSION_1.len() / 2],
    ] {
        assert!(matches!(read(text), Err(SaveError::Damaged(_))), "{text}");
    }
}

#[test]
fn any_changed_byte_is_noticed() {
    let mut random = test_random(0);
    let body = VERSION_1.rfind(' ').unwrap() + 1..VERSION_1.trim_end().len();
    for _ in 0..500 {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        bytes[random.random_range(body.clone())] ^= random.random_range(1..128);
        assert_eq!(
            read(&String::from_utf8(bytes).unwrap()).err(),
            Some(SaveError::Damaged("its checksum is wrong"))
        );
    }
}

#[test]
fn a_lost_run_is_not_saved() {
    let mut game = crate::game::sketch::game_with(
        DescentOptions { daily: true, ..DescentOptions::default() },
        &[],
        "@s",
    );
    game.hold(&[], seconds(15.0));
    assert_eq!((game.status().phase, game.save()), (Phase::Over, None));
}

#[test]
fn a_label_says_what_the_restored_run_does() {
    let mut won = Game::descent_on(DescentOptions { difficulty: Difficulty::Hard, daily: true }, "ash", 10);
    won.scene_mut().creatures.iter_mut().for_each(|enemy| enemy.hp = 0);
    won.hold(&[], 70);
    assert!(won.victory_tick().is_some());
    let saves = [
        VERSION_1,
        VERSION_2,
        include_str!("../../../../../tests/fixtures/save-3.txt"),
        include_str!("../../../../../tests/fixtures/save-3-king.txt"),
        include_str!("../../../../../tests/fixtures/save-3-custom.txt"),
        &Game::abyss("ember", 4).save().unwrap(),
        &won.save().unwrap(),
    ];
    for save in saves {
        let (label, game) = (SaveLabel::read(save).unwrap(), Game::restore(save).unwrap());
        let (status, descent) = (game.status(), game.status().descent().map(|it| it.options));
        let options = status.abyss().map(|it| it.options);
        let expected = SaveLabel {
            rules: status.abyss().map(|it| it.rules),
            mode: status.mode(),
            seed: game.seed().into(),
            difficulty: descent.map_or_else(|| options.unwrap().difficulty, |it| it.difficulty),
            options,
            dungeon: game.dungeon().map(|it| DungeonLabel { title: it.title().into(), hash: it.hash() }),
            is_daily: descent.is_some_and(|it| it.daily),
            ranked_try: None,
            won: status.outcome() == Phase::Won,
            level: status.level,
            ticks: game.scene().tick,
            seconds: status.seconds,
            tally: status.fight().unwrap().tally,
        };
        assert_eq!(label, expected);
        assert!(matches!(SaveLabel::read(&save[..save.len() / 2]), Err(SaveError::Damaged(_))));
    }
}
