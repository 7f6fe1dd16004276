//! Nothing that is stored or imported may stop the game. `PROPTEST_CASES` makes these run longer.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use voidwalker_picture::render::Look;

use super::*;

const WORDS: [&str; 16] = [
    "version",
    "values",
    "entries",
    "partial",
    "keys",
    "look",
    "verticalLook",
    "speed",
    "dash",
    "level",
    "won",
    "hunt-small",
    "lit",
    "KeyW",
    "__proto__",
    "",
];

fn any_json() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        (-2..200).prop_map(Value::from),
        any::<u64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        select(&WORDS[..]).prop_map(Value::from),
        any::<String>().prop_map(Value::from),
    ];
    leaf.prop_recursive(3, 12, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            prop::collection::vec((select(&WORDS[..]), inner), 0..4).prop_map(Value::from_iter),
        ]
    })
}

/// Follows `path` into the value as far as it goes, and puts `with` there.
fn graft(json: &mut Value, path: &[Index], with: Value) {
    let children: Vec<&mut Value> = match json {
        Value::Object(values) => values.values_mut().collect(),
        Value::Array(values) => values.iter_mut().collect(),
        _ => Vec::new(),
    };
    let count = children.len();
    match path.split_first().filter(|_| count > 0) {
        Some((step, rest)) => graft(children.into_iter().nth(step.index(count)).unwrap(), rest, with),
        None => *json = with,
    }
}

/// `text` with some of its values replaced, and sometimes some of its bytes.
fn mangled(text: String) -> impl Strategy<Value = String> {
    let grafts = prop::collection::vec((prop::collection::vec(any::<Index>(), 0..6), any_json()), 0..3);
    let typos = prop::option::weighted(0.2, prop::collection::vec(any::<(Index, u8)>(), 1..4));
    (grafts, typos).prop_map(move |(grafts, typos)| {
        let mut json: Value = text.parse().unwrap();
        for (path, with) in grafts {
            graft(&mut json, &path, with);
        }
        let mut bytes = json.to_string().into_bytes();
        for (place, byte) in typos.into_iter().flatten() {
            *place.get_mut(&mut bytes) = byte;
        }
        String::from_utf8_lossy(&bytes).into_owned()
    })
}

fn any_export() -> impl Strategy<Value = String> {
    (mangled(released::SETTINGS.into()), mangled(released::RECORDS.into())).prop_flat_map(
        |(settings, records)| {
            let run = format!("1 {}", Game::descent("ember", 1).save().unwrap());
            mangled(export_of(&[("settings", &settings), ("records", &records), ("run:1", &run)]))
        },
    )
}

fn any_progress(name: &str) -> impl Strategy<Value = String> {
    mangled(progress::PROGRESS.parse::<Value>().unwrap()["entries"][name].as_str().unwrap().into())
}

fn assert_usable(storage: &mut Storage) {
    let settings = storage.settings();
    serde_json::from_value::<Look>(json!(settings.look)).unwrap();
    for range in json!(RANGES).as_array().unwrap() {
        let value = json!(settings)[range["name"].as_str().unwrap()].as_u64();
        assert!((range["min"].as_u64()..=range["max"].as_u64()).contains(&value));
    }
    let codes: Vec<_> = settings.keys.by_action().flat_map(|(_, codes)| codes).collect();
    assert!(codes.iter().enumerate().all(|(index, code)| !codes[..index].contains(code)));
    let _ = (storage.records(), storage.saves());

    storage.bind_key("dash", 0, Some("KeyZ"));
    assert_eq!(keys_of(storage)["dash"][0], "KeyZ");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_setting_that_is_not_understood_is_written_back_as_it_was(value in any_json()) {
        let stored = json!({ "version": 1, "values": { "unknown": value } }).to_string();
        let browser = Browser::holding(&[("settings", &stored)]);
        browser.tab().change_settings(r#"{"muted":true}"#);
        let written: Value = browser.get("settings").unwrap().parse().unwrap();
        prop_assert_eq!(&written["values"], &json!({ "unknown": value, "muted": true }));
    }

    #[test]
    fn any_stored_settings_and_records_are_usable_and_reading_loses_none(
        settings in mangled(released::SETTINGS.into()),
        records in mangled(released::RECORDS.into()),
        run in any::<String>(),
    ) {
        let browser = Browser::holding(&[("settings", &settings), ("records", &records), ("run:1", &run)]);
        let mut storage = browser.tab();
        let _ = (storage.settings(), storage.records());
        let kept: Vec<_> = browser.contents().into_values().collect();
        prop_assert!([settings, records, run].iter().all(|text| kept.contains(text)));
        assert_usable(&mut storage);
    }

    #[test]
    fn any_progress_is_read_and_imported_undoably(
        journal in any_progress("journal"),
        history in any_progress("history"),
        dailies in any_progress("dailies"),
    ) {
        let entries = [("journal", &*journal), ("history", &*history), ("dailies", &*dailies)];
        let (stored, other) = (Browser::holding(&entries), Browser::default());
        let mut importer = other.tab();
        let imported = importer.import(&export_of(&entries)).unwrap();
        for storage in [&mut stored.tab(), &mut importer] {
            let _ = (storage.journal(), storage.history(), storage.dailies(TODAY));
        }
        let kept: Vec<_> = stored.contents().into_values().collect();
        prop_assert!([journal, history, dailies].iter().all(|text| kept.contains(text)));
        prop_assert_eq!((importer.undo(imported.undo), other.used()), (Ok(()), 0));
    }

    #[test]
    fn any_file_is_imported_undoably_or_changes_nothing(file in any_export(), room in 0..6000usize) {
        let browser = Browser::holding(&[("settings", released::SETTINGS), ("records", released::RECORDS)]);
        let (before, mut storage) = (browser.contents(), browser.tab());
        browser.leave_room(room);
        if let Ok(imported) = storage.import(&file) {
            assert_usable(&mut Browser::holding(&[("settings", &browser.get("settings").unwrap_or_default())]).tab());
            let _ = (storage.settings(), storage.saves());
            prop_assert!(storage.records().len() >= 4 && storage.notices.is_empty());
            prop_assert_eq!(storage.undo(imported.undo), Ok(()));
        }
        prop_assert_eq!(browser.contents(), before);
    }
}
