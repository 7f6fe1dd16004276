//! The first replays and challenges of each mode. tests/fixtures/replays/ is never rewritten.

use include_dir::{Dir, include_dir};
use serde_json::{Value, json};
use voidwalker_replay::{Challenge, SharedRun};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::released::{as_recorded, assert_holds};

static REPLAYS: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/replays");

#[test]
fn each_plays_to_the_end_that_it_claims() {
    for mode in ["abyss", "custom", "descent", "hunt"] {
        let file = |extension| REPLAYS.get_file(format!("{mode}.{extension}")).unwrap().contents();
        let expected: Value = serde_json::from_slice(file("json")).unwrap();
        let run = SharedRun::read(file("vwr")).unwrap();
        let mut game = run.start().unwrap();
        run.seek(&mut game, u32::MAX, &mut || true);

        for challenge in
            [run.challenge(), run.challenge_at(&game), Challenge::read(file("challenge")).unwrap()]
        {
            let found = json!({ "summary": challenge.summary(), "state": as_recorded(&game.state()) });
            assert_holds(&as_recorded(&found), &expected, mode);
        }
    }
}
