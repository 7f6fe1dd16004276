//! tests/fixtures/replays/ is never rewritten: if one of its files fails, the code is wrong.

use super::*;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/replays/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Whether `found` has all that `expected` has. A later release may add fields.
fn covers(found: &serde_json::Value, expected: &serde_json::Value) -> bool {
    use serde_json::Value::{Array, Object};
    match (found, expected) {
        (Object(_), Object(fields)) => fields.iter().all(|(name, field)| covers(&found[name], field)),
        (Array(found), Array(items)) => {
            found.len() == items.len() && found.iter().zip(items).all(|(a, b)| covers(a, b))
        }
        _ => found == expected,
    }
}

fn assert_covers(found: &impl serde::Serialize, name: &str, part: &str) {
    let expected: serde_json::Value = serde_json::from_slice(&fixture(&format!("{name}.json"))).unwrap();
    let found = serde_json::to_string(found).unwrap();
    assert!(covers(&found.parse().unwrap(), &expected[part]), "{name}: {found}");
}

#[test]
fn replays_of_descent_and_hunt_play_for_ever() {
    for name in ["descent", "hunt"] {
        let replay = verified(&fixture(&format!("{name}.vwr")));
        assert!(replay.is_as_claimed(), "{name}");
        assert_covers(&replay.challenge().summary(), name, "summary");
        assert_covers(&end_of(&replay).state(), name, "state");
    }
}

#[test]
fn replays_of_abyss_and_challenges_of_each_mode_open_for_ever() {
    for name in ["abyss", "custom", "descent", "hunt"] {
        assert_covers(
            &SharedRun::read(&fixture(&format!("{name}.vwr"))).unwrap().challenge().summary(),
            name,
            "summary",
        );
        assert_covers(
            &Challenge::read(&fixture(&format!("{name}.challenge"))).unwrap().summary(),
            name,
            "summary",
        );
    }
}
