//! One command script gives one state. This runs natively and in Firefox against the same file.
//!
//! After a change to the rules, `UPDATE_FIXTURES=1 cargo test` rewrites the file.

mod fixture;

use voidwalker::Action::{Back, Forward, Interact, Left, NextLevel, Right, TurnLeft, TurnRight};
use voidwalker::{Action, Game};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

const WANDER: [(&[Action], u32); 7] = [
    (&[Forward], 170),
    (&[Forward, TurnRight, Interact], 23),
    (&[Forward, Left], 90),
    (&[], 200),
    (&[Back, TurnLeft], 11),
    (&[Forward, Right, Interact], 130),
    (&[TurnRight, Interact], 47),
];

#[cfg_attr(target_arch = "wasm32", wasm_bindgen_test::wasm_bindgen_test)]
#[cfg_attr(not(target_arch = "wasm32"), test)]
fn a_command_script_gives_the_recorded_states() {
    let mut game = Game::descent("Ember", 1);
    let mut states = String::new();
    for _level in 0..10 {
        for (actions, ticks) in WANDER.iter().cycle().take(100) {
            (0..*ticks).for_each(|_| game.tick(actions.iter().copied().collect()));
        }
        states += &(serde_json::to_string(&game.state()).unwrap() + "\n");
        game.tick([NextLevel].into_iter().collect());
    }
    fixture::assert_matches!("script-states.jsonl", &states);
}
