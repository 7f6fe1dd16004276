//! Plays what the first release recorded in tests/released/.

use glam::Vec2;
use include_dir::{Dir, include_dir};
use serde_json::{Value, from_value, json};
use voidwalker_rules::cub::{Map, Strictness};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::descent::DescentOptions;
use voidwalker_rules::input::Action::{self, *};
use voidwalker_rules::input::Command;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

pub static RELEASED: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/released");
const LETTERS: &str = "wsadqefmncrbxyz";
const ACTIONS: [Action; 15] = [
    Forward,
    Back,
    Left,
    Right,
    TurnLeft,
    TurnRight,
    Interact,
    Action::Map,
    NextLevel,
    Dash,
    Cast,
    Glance,
    BuyFirst,
    BuySecond,
    BuyThird,
];

struct Recording {
    name: String,
    start: Value,
    legs: Vec<Value>,
}

fn recordings(folder: &str) -> impl Iterator<Item = Recording> {
    RELEASED.get_dir(folder).unwrap().files().map(|file| {
        let mut lines = file.contents_utf8().unwrap().lines().map(|line| serde_json::from_str(line).unwrap());
        Recording {
            name: file.path().display().to_string(),
            start: lines.next().unwrap(),
            legs: lines.collect(),
        }
    })
}

fn start(how: &Value) -> Game {
    let text = |name: &str| how[name].as_str().unwrap_or_default();
    match text("mode") {
        "descent" => {
            let options: DescentOptions = from_value(how.clone()).unwrap();
            Game::descent_on(options, text("seed"), from_value(how["level"].clone()).unwrap())
        }
        "hunt" => Game::hunt_in(from_value(how["maze"].clone()).unwrap(), text("seed")),
        "map" => Game::map(Map::parse(text("cub").as_bytes(), Strictness::Strict).unwrap()),
        _ => Game::restore(text("save")).unwrap(),
    }
}

fn play(game: &mut Game, word: &str) {
    let (keys, stick) = word.split_once(':').unwrap_or((word, "0:0:0"));
    let (ticks, letters) = keys.split_at(keys.find(char::is_alphabetic).unwrap_or(keys.len()));
    let stick: Vec<f32> = stick.split(':').map(|number| number.parse().unwrap()).collect();
    let command = letters
        .chars()
        .map(|letter| ACTIONS[LETTERS.find(letter).unwrap()])
        .collect::<Command>()
        .moving(Vec2::new(stick[0], stick[1]) / 127.0)
        .turning(stick[2] * std::f32::consts::TAU / 65536.0);
    (0..ticks.parse().unwrap()).for_each(|_: u32| game.tick(command));
}

/// By way of text, so that floats are written as they were recorded. The page's `options` were then `terms`.
pub fn as_recorded(value: &impl serde::Serialize) -> Value {
    serde_json::from_str(&serde_json::to_string(value).unwrap().replace("\"options\":", "\"terms\":"))
        .unwrap()
}

fn unlisted(game: &Game) -> Value {
    let scene = game.scene();
    let name =
        |variant: &dyn std::fmt::Debug| format!("{variant:?}").to_lowercase().replace("windup", "wind-up");
    let mut facts = json!({
        "maxHp": scene.player.max_hp,
        "charted": scene.level.tiles.cells().filter(|&cell| scene.is_charted(cell)).count(),
        "mapOpen": scene.minimap_open,
        "bolts": scene.bolts.len(),
        "poses": scene.creatures.iter().map(|creature| name(&creature.pose)).collect::<Vec<_>>(),
    });
    if let Some(status) = game.status().descent() {
        for part in [as_recorded(&status), json!(status.fight.tally)] {
            facts.as_object_mut().unwrap().extend(part.as_object().unwrap().clone());
        }
        facts["relics"] = status.fight.relics.iter().map(|relic| name(&relic)).collect();
        facts["offer"] = json!(status.offer.map(|slot| slot.map(|ware| name(&ware.kind))));
    }
    facts
}

/// A later release may add fields, and may change none.
#[track_caller]
pub fn assert_holds(actual: &Value, expected: &Value, place: &str) {
    match expected {
        Value::Object(fields) => {
            fields
                .iter()
                .for_each(|(name, field)| assert_holds(&actual[name], field, &format!("{place}.{name}")));
        }
        Value::Array(items) if actual.as_array().is_some_and(|found| found.len() == items.len()) => {
            for (index, item) in items.iter().enumerate() {
                assert_holds(&actual[index], item, &format!("{place}[{index}]"));
            }
        }
        _ => assert_eq!(actual, expected, "{place}"),
    }
}

fn replay(mut game: Game, Recording { name, legs, .. }: &Recording) {
    for (leg, line) in legs.iter().zip(2..) {
        leg["keys"].as_str().unwrap().split_whitespace().for_each(|word| play(&mut game, word));
        let state = as_recorded(&game.state());
        let actual =
            json!({ "keys": leg["keys"], "state": state, "unlisted": unlisted(&game), "grid": game.grid() });
        assert_holds(&actual, leg, &format!("{name}:{line}"));
    }
}

#[test]
fn the_released_runs_give_the_recorded_states() {
    assert_eq!(recordings("runs").map(|run| replay(start(&run.start), &run)).count(), 14);
}

#[test]
fn a_long_wander_through_ten_depths_gives_the_recorded_states() {
    const WANDER: [&str; 7] = ["170w", "23wef", "90wa", "200", "11sq", "130wdf", "47ef"];
    let mut game = Game::descent("Ember", 1);
    let states = RELEASED.get_file("wander.jsonl").unwrap().contents_utf8().unwrap().lines();
    let compared = states.zip(1..).map(|(expected, depth)| {
        WANDER.iter().cycle().take(100).for_each(|word| play(&mut game, word));
        assert_holds(
            &as_recorded(&game.state()),
            &serde_json::from_str(expected).unwrap(),
            &format!("depth {depth}"),
        );
        play(&mut game, "1n");
    });
    assert_eq!(compared.count(), 10);
}

#[test]
fn the_released_saves_open_whole_and_play_on_as_they_did_and_do_so_once_saved_again() {
    let replayed = recordings("saves").map(|run| {
        replay(start(&run.start), &run);
        replay(Game::restore(&start(&run.start).save().unwrap()).unwrap(), &run);
    });
    assert_eq!(replayed.count(), 21);
}

#[test]
fn the_deepest_save_is_under_twenty_kilobytes() {
    let deepest = recordings("saves").find(|run| run.name.contains("depth-50")).unwrap();
    let sizes = [deepest.start["save"].as_str().unwrap().len(), start(&deepest.start).save().unwrap().len()];
    println!("bytes in version 1, and today: {sizes:?}");
    assert!(sizes[0] > 100_000 && sizes[1] < 20_000, "{sizes:?}");
}
