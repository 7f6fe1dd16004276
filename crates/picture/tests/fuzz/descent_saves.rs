//! No save of Descent, in version 1 or 2, makes the rules or the picture panic.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use voidwalker_picture::render::{Look, Renderer};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::save::envelope::{open, seal};
use voidwalker_rules::game::save::version_1::records;
use voidwalker_rules::input::Action;
use voidwalker_rules::world::grid::cell_at;

use super::{contents, sealed};

const VERSION_1: &str = include_str!("../../../../tests/fixtures/save-1.txt");
const VERSION_2: &str = include_str!("../../../../tests/fixtures/save-2.txt");

/// False if it is refused.
fn plays_if_it_opens(save: &str) -> bool {
    let Ok(mut game) = Game::restore(save) else { return false };
    for actions in
        [[Action::Forward, Action::Cast], [Action::Dash, Action::TurnLeft], [Action::Interact, Action::Map]]
    {
        game.hold(&actions, 25);
        Renderer::new(Look::Classic).draw(&game);
    }
    let (level, player) = (&game.scene().level, game.scene().player.position());
    assert!(level.tiles.distances_to(level.exit.unwrap()).steps_from(cell_at(player)).is_some());
    true
}

fn fields(save: &str) -> Value {
    let snapshot: records::Snapshot = postcard::from_bytes(&open(save, 1).unwrap().1).unwrap();
    serde_json::from_str(&serde_json::to_string(&snapshot).unwrap()).unwrap()
}

#[test]
fn the_frozen_records_read_every_field_of_version_one() {
    let described: Value =
        serde_json::from_str(include_str!("../../../../tests/fixtures/save-1.json")).unwrap();
    assert_eq!(fields(VERSION_1), described);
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
    let (mut paths, mut opened) = (Vec::new(), 0);
    pointers(&original, "", &mut paths);
    for (path, value) in
        paths.iter().flat_map(|path| values.as_array().unwrap().iter().map(move |value| (path, value)))
    {
        let mut forged = original.clone();
        *forged.pointer_mut(path).unwrap() = value.clone();
        let Ok(snapshot) = serde_json::from_value::<records::Snapshot>(forged) else { continue };
        println!("{path} = {value}");
        opened += u32::from(plays_if_it_opens(&seal(1, &postcard::to_allocvec(&snapshot).unwrap())));
    }
    assert!(opened > 100, "only {opened} forgeries were played");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_bytes_under_a_right_checksum_cause_a_panic(changes in prop::collection::vec(any::<(Index, u8)>(), 1..4)) {
        let changed = |mut bytes: Vec<u8>| {
            for (place, byte) in &changes {
                *place.get_mut(&mut bytes) = *byte;
            }
            bytes
        };
        plays_if_it_opens(&seal(1, &changed(open(VERSION_1, 1).unwrap().1)));
        plays_if_it_opens(&seal(2, &changed(open(VERSION_2, 2).unwrap().1)));
        plays_if_it_opens(&sealed(2, &changed(contents(VERSION_2))));
    }
}
