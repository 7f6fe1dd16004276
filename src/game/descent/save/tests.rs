use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::*;
use crate::bots::{Bot, Style};
use crate::game::descent::terms::{Difficulty, Terms};
use crate::game::status::Phase;
use crate::game::{Game, seconds};
use crate::input::Action;
use crate::world::grid::cell_at;
use crate::world::seed::test_random;
use crate::{Look, Renderer};

/// Written by the first release. It is never rewritten: a new version adds a file beside it.
const VERSION_1: &str = include_str!("../../../../tests/fixtures/save-1.txt");

fn fields(save: &str) -> Value {
    let snapshot: Snapshot = postcard::from_bytes(&unseal(save).unwrap()).unwrap();
    serde_json::from_str(&serde_json::to_string(&snapshot).unwrap()).unwrap()
}

#[test]
fn saving_and_loading_at_any_tick_changes_nothing() {
    for number in 0..24 {
        let mut random = test_random(number);
        let terms = Terms { difficulty: Difficulty::Hard, daily: false };
        let mut steady = Game::descent_on(terms, &number.to_string(), 1 + number % 10);
        let mut stopped = Descent::restore(&steady.save().unwrap()).unwrap();
        let mut bot = Bot::new([Style::Careless, Style::Skilled][number as usize / 10 % 2]);
        for _ in 0..60 {
            for _ in 0..random.random_range(1..200) {
                let command = bot.decide(&steady);
                steady.tick(command);
                stopped.tick(command);
            }
            let save = stopped.save().unwrap();
            assert!(Some(&save) == steady.save().as_ref(), "seed {number}, tick {}", steady.scene().tick);
            stopped = Descent::restore(&save).unwrap();
            assert_eq!((stopped.state(), stopped.status()), (steady.state(), steady.status()));
            assert_eq!(
                (&stopped.scene().level, &stopped.scene().chart),
                (&steady.scene().level, &steady.scene().chart)
            );
        }
    }
}

#[test]
fn a_save_of_version_one_opens_whole() {
    let game = Descent::restore(VERSION_1).unwrap();
    assert_eq!(game.save().unwrap(), VERSION_1.trim_end());
    // Positional data could be misread and still be written back the same.
    let described: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/save-1.json")).unwrap();
    assert_eq!(fields(VERSION_1), described);
}

#[test]
fn a_save_that_went_through_an_editor_reads_the_same() {
    let edited = format!("\u{feff} {}\r\n{}\r\n", &VERSION_1[..80], &VERSION_1[80..]);
    assert_eq!(Descent::restore(&edited).unwrap().save(), Descent::restore(VERSION_1).unwrap().save());
}

#[test]
fn a_newer_version_is_told_apart_from_damage() {
    assert_eq!(read("voidwalker 2 whatever\nfollows").err(), Some(SaveError::Newer));
    for text in
        ["", "{}", "voidwalker x", "voidwalker 1 0 AAAA", &seal(b"{}"), &VERSION_1[..VERSION_1.len() / 2]]
    {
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
        assert_eq!(read(&String::from_utf8(bytes).unwrap()).err(), Some(Damaged("its checksum is wrong")));
    }
}

#[test]
fn a_lost_run_is_not_saved() {
    let mut game =
        crate::game::descent::sketch::game_with(Terms { daily: true, ..Terms::default() }, &[], "@s");
    game.hold(&[], seconds(15.0));
    assert_eq!((game.status().phase, game.save()), (Phase::Over, None));
}

fn pointers(value: &Value, path: &str, found: &mut Vec<String>) {
    found.push(path.to_owned());
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| pointers(field, &format!("{path}/{name}"), found));
        }
        Value::Array(list) => list
            .iter()
            .take(2)
            .enumerate()
            .for_each(|(index, item)| pointers(item, &format!("{path}/{index}"), found)),
        _ => {}
    }
}

/// Every field in turn is given each bad value, under a checksum that is right.
#[test]
fn no_forged_save_panics_or_gives_a_level_that_cannot_be_played() {
    let original = fields(VERSION_1);
    let values = json!([
        0,
        1,
        -1,
        0.5,
        24,
        255,
        70000,
        u32::MAX,
        i32::MIN,
        1e30,
        1e39,
        null,
        true,
        "",
        "#",
        "king",
        "monster",
        "over",
        []
    ]);
    let (mut paths, mut opened, mut random) = (Vec::new(), 0, test_random(0));
    pointers(&original, "", &mut paths);
    let mut renderer = Renderer::new(Look::Classic);
    for (path, value) in
        paths.iter().flat_map(|path| values.as_array().unwrap().iter().map(move |value| (path, value)))
    {
        let mut forged = original.clone();
        *forged.pointer_mut(path).unwrap() = value.clone();
        let Ok(snapshot) = serde_json::from_value::<Snapshot>(forged) else { continue };
        let Ok(mut game) = Descent::restore(&seal(&postcard::to_allocvec(&snapshot).unwrap())) else {
            continue;
        };
        println!("{path} = {value}");
        opened += 1;
        for _ in 0..4 {
            let actions = [Action::Forward, Action::TurnLeft, Action::Interact, Action::Dash, Action::Cast];
            game.hold(&[(); 2].map(|()| *actions.choose(&mut random).unwrap()), 20);
            renderer.draw(&game);
        }
        let Scene { level, player, .. } = game.scene();
        assert!(
            level.tiles.distances_to(level.exit.unwrap()).steps_from(cell_at(player.position())).is_some()
        );
    }
    assert!(opened > 100, "only {opened} forgeries were played");
}
