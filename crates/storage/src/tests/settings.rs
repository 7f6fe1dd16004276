use voidwalker_picture::render::Look;

use super::*;
use crate::keys::DEFAULT_KEYS;

#[test]
fn every_default_names_what_the_game_has() {
    let mut storage = Browser::default().tab();
    serde_json::from_value::<Look>(json!(storage.settings().look)).unwrap();
    for (action, codes) in DEFAULT_KEYS {
        serde_json::from_value::<Action>(json!(action)).unwrap();
        assert_eq!(keys_of(&mut storage)[action], json!(codes));
    }
}

#[test]
fn a_bad_or_unknown_value_costs_only_itself() {
    let keys = json!({ "dash": "KeyX", "cast": ["KeyW"], "map": ["constructor"], "fly": ["KeyZ"] });
    let values = json!({ "look": ["lit"], "speed": 9000, "volume": 20, "hat": "tall", "keys": keys });
    let browser = Browser::holding(&[("settings", &document(&values))]);
    let mut storage = browser.tab();
    let settings = storage.settings();
    assert_eq!((settings.look, settings.speed, settings.volume), ("lit", 100, 20));
    let keys = keys_of(&mut storage);
    assert_eq!(
        json!([keys["dash"], keys["cast"], keys["forward"]]),
        json!([["KeyC"], ["KeyW"], ["ArrowUp"]])
    );
    let named = ["speed", "look", "dash", "map"].map(|name| StorageNotice::UnreadableSetting { name });
    assert_eq!(storage.notices, named);

    change(&mut storage, &json!({ "muted": true }));
    storage.bind_key("map", 0, Some("KeyN"));
    let stored = browser.values("settings");
    assert_eq!(
        json!([stored["hat"], stored["keys"]["fly"], stored["volume"]]),
        json!(["tall", ["KeyZ"], 20])
    );
}

#[test]
fn a_document_that_cannot_be_read_is_set_aside_or_else_left_alone() {
    for (text, fault) in [("{", Fault::Damaged), ("[]", Fault::Damaged), (r#"{"version":2}"#, Fault::Newer)] {
        let browser = Browser::holding(&[("settings", text)]);
        let mut storage = browser.tab();
        browser.leave_room(0);
        change(&mut storage, &json!({ "muted": true }));
        assert_eq!(
            (browser.get("settings").unwrap().as_str(), storage.write_fault),
            (text, Some(Fault::Full))
        );

        browser.leave_room(1000);
        assert!(storage.settings().muted);
        assert_eq!(browser.get(&storage.saves().aside[0]).unwrap(), text);
        assert_eq!(storage.notices, [StorageNotice::SetAside { name: "settings", fault }]);
    }
}

#[test]
fn two_tabs_keep_each_others_changes() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.tab(), browser.tab());
    let _ = (first.settings(), second.settings());
    first.bind_key("dash", 0, Some("KeyX"));
    second.bind_key("cast", 1, Some("KeyZ"));
    change(&mut first, &json!({ "verticalLook": "off" }));
    let keys = keys_of(&mut second);
    assert_eq!(json!([keys["dash"], keys["cast"]]), json!([["KeyX"], ["KeyR", "KeyZ"]]));
    assert_eq!(second.settings().vertical_look, "off");
}

#[test]
fn a_later_action_leaves_a_player_the_key_that_they_had_chosen() {
    let values = json!({ "keys": { "dash": ["KeyV"], "cast": ["KeyR", "KeyX"] } });
    let keys = keys_of(&mut Browser::holding(&[("settings", &document(&values))]).tab());
    assert_eq!(
        json!([keys["dash"], keys["cast"], keys["guard"], keys["next-spell"]]),
        json!([["KeyV"], ["KeyR", "KeyX"], [], []])
    );
}

#[test]
fn a_key_is_in_one_place_and_a_slot_can_be_cleared() {
    let mut storage = Browser::default().tab();
    storage.bind_key("forward", 1, Some("KeyW"));
    storage.bind_key("dash", 1, Some("Space"));
    storage.bind_key("back", 0, None);
    let keys = keys_of(&mut storage);
    assert_eq!(
        json!([keys["forward"], keys["dash"], keys["interact"], keys["back"]]),
        json!([["KeyW"], ["KeyC", "Space"], ["KeyF"], ["ArrowDown"]])
    );
}

#[test]
fn a_change_that_cannot_be_stored_holds_and_goes_with_the_next() {
    let browser = Browser::default();
    let mut storage = browser.tab();
    browser.leave_room(0);
    change(&mut storage, &json!({ "volume": 5 }));
    assert_eq!((storage.settings().volume, storage.write_fault), (5, Some(Fault::Full)));
    browser.leave_room(1000);
    change(&mut storage, &json!({ "speed": 50 }));
    assert_eq!(
        (browser.values("settings"), storage.write_fault),
        (json!({ "volume": 5, "speed": 50 }), None)
    );
}

#[test]
fn a_reset_is_undone_unless_more_has_changed() {
    let mut storage = Browser::holding(&[("settings", released::SETTINGS)]).tab();
    let (chosen, usual) = (storage.settings(), Browser::default().tab().settings());
    let undo = storage.reset_settings().unwrap();
    assert_eq!(storage.settings(), usual);
    storage.undo(undo).unwrap();
    assert_eq!(storage.settings(), chosen);

    let undo = storage.reset_keys().unwrap();
    assert_eq!((storage.settings().keys, storage.settings().volume), (usual.keys, chosen.volume));
    change(&mut storage, &json!({ "volume": 5 }));
    assert_eq!((storage.undo(undo), storage.settings().volume), (Err(Fault::Overtaken), 5));
}

#[test]
fn the_settled_detail_stays_with_its_device_and_is_not_the_players_work() {
    let (browser, detail) = (Browser::default(), crate::SettledDetail { runs: 480, hertz: 120 });
    browser.tab().keep_settled_detail(detail);
    assert_eq!((browser.tab().settled_detail(), browser.tab().has_work()), (Some(detail), false));

    let mut other = Browser::default().tab();
    let report = other.import(&browser.tab().export_all()).unwrap();
    assert_eq!((other.settled_detail(), report.unreadable_entries), (None, 0));
    other.keep_settled_detail(detail);
    assert_eq!(other.undo(report.undo), Ok(()));

    for text in ["{".into(), document(&json!({ "runs": 480, "hertz": 0 }))] {
        assert_eq!(Browser::holding(&[("device", &text)]).tab().settled_detail(), None);
    }
}
