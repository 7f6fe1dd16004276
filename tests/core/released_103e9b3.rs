//! Plays what tests/released/103e9b3/runs recorded: each replay to its end, and each save onward.

use serde_json::{Value, json};
use voidwalker_replay::{Challenge, SharedRun};
use voidwalker_rules::codec::packing::from_base64;
use voidwalker_rules::game::Game;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::released::{RELEASED, as_recorded, assert_holds};

fn file(name: &str) -> &'static [u8] {
    RELEASED.get_file(format!("103e9b3/runs/{name}")).expect(name).contents()
}

#[track_caller]
fn assert_plays_to(run: &SharedRun, game: &mut Game, moment: &Value, place: &str) {
    let tick = moment["state"]["tick"].as_u64().unwrap() as u32;
    run.seek(game, tick, &mut || true);
    assert_holds(&as_recorded(&game.state()), &moment["state"], &format!("{place}, tick {tick}"));
}

fn check(name: &str) {
    let lines = serde_json::Deserializer::from_slice(file(&format!("{name}.jsonl"))).into_iter();
    let lines: Vec<Value> = lines.map(Result::unwrap).collect();
    let (head, moments) = lines.split_first().unwrap();
    let run = SharedRun::read(file(&format!("{name}.vwr"))).unwrap();

    let mut game = run.start().unwrap();
    for (index, moment) in moments.iter().enumerate() {
        assert_plays_to(&run, &mut game, moment, name);
        if let Some(save) = moment["save"].as_str() {
            let restored = Game::restore(save).unwrap();
            assert!(
                restored.save_as_released() == game.save_as_released(),
                "{name}: the save does not hold the whole run"
            );
            for mut game in [Game::restore(&restored.save().unwrap()).unwrap(), restored] {
                assert_plays_to(&run, &mut game, &moments[index + 1], &format!("{name} from its save"));
            }
        }
    }
    let end = run.challenge_at(&game);
    assert_eq!(end.summary(), run.challenge().summary());
    let challenge = Challenge::read(&from_base64(head["challenge"].as_str().unwrap()).unwrap()).unwrap();
    let found = json!({
        "summary": as_recorded(&end.summary()),
        "fingerprint": challenge.fingerprint().to_string(),
        "challenge": head["challenge"],
    });
    assert_holds(&found, head, name);
    assert_eq!(challenge.summary(), Challenge::read(&end.into_bytes()).unwrap().summary());
}

macro_rules! runs {
    ($($run:ident)*) => {
        $(
            #[test]
            fn $run() {
                check(&stringify!($run).replace('_', "-"));
            }
        )*

        #[test]
        fn no_run_is_left_out() {
            let files = RELEASED.get_dir("103e9b3/runs").unwrap().files().count();
            assert_eq!(files, 2 * [$(stringify!($run)),*].len());
        }
    };
}

runs! {
    wanderer_win breaker_easy_win poacher_win duellist_hard cutthroat witch
    rung_7 easy_deaths hard_from_depth_9
    daily_glass daily_sorcery daily_thirst daily_gale daily_hush daily_powder
    daily_riposte daily_frenzy daily_ransom daily_roulette daily_rockfall
    dungeon_first_steps dungeon_short_handed dungeon_the_stepwell dungeon_the_saints_ransom
    dungeon_gardener_wanted dungeon_from_a_cell
    descent_hard hunt
}
