use super::*;

fn run_entry(seed: &str) -> String {
    format!("1 {}", Game::descent(seed, 1).save().unwrap())
}

#[test]
fn an_import_is_all_or_nothing_wherever_the_room_runs_out() {
    let here = [("settings", document(&json!({ "speed": 50 }))), ("run:mine", run_entry("mine"))];
    let browser = Browser::holding(&here.each_ref().map(|(name, text)| (*name, text.as_str())));
    let (before, mut storage) = (browser.contents(), browser.tab());
    let undo = storage.import(released::EXPORT).unwrap().undo;
    let after = browser.used();
    storage.undo(undo).unwrap();
    assert_eq!(browser.contents(), before);

    let needed = after - browser.used();
    for room in (0..needed).step_by(211).chain([needed - 1]) {
        browser.leave_room(room);
        assert_eq!(storage.import(released::EXPORT), Err(Fault::Full), "{room}");
        assert_eq!((browser.contents(), storage.write_fault), (before.clone(), None));
    }
    browser.leave_room(needed);
    assert_eq!(storage.import(released::EXPORT).unwrap().new_runs, 2);
}

#[test]
fn the_counts_are_true_and_a_second_import_adds_nothing() {
    let (mine, new) = (run_entry("mine"), run_entry("new"));
    let records =
        json!({ "hunt-coil": { "level": 1, "score": 5, "seconds": 9, "seed": "a" }, "hunt-small": 7 });
    let file = export_of(&[
        ("run:a", &format!("7{mine}")),
        ("run:b", &new),
        ("run:c", &new),
        ("run:d", &new[..200]),
        ("records", &document(&records)),
        ("settings", &document(&json!({ "look": ["lit"], "muted": true, "keys": { "dash": 1 } }))),
        ("pets", "a cat"),
    ]);
    let browser = Browser::holding(&[("run:a", &mine)]);
    let mut storage = browser.tab();
    let expected = json!({
        "newRuns": 1, "knownRuns": 2, "unreadableEntries": 2, "betterRecords": 1, "unreadableRecords": 1,
        "changedSettings": true, "unreadableSettings": ["look", "dash"], "newDrafts": 0, "undo": 0,
        "newJournalEntries": 0, "newPastRuns": 0,
    });
    assert_eq!(json!(storage.import(&file).unwrap()), expected);
    let saves = storage.saves();
    assert_eq!([saves.runs.len(), saves.broken.len(), saves.aside.len()], [2, 1, 1]);
    assert!(storage.settings().muted && storage.notices.is_empty());

    let (before, again) = (browser.contents(), storage.import(&file).unwrap());
    assert_eq!((again.new_runs, again.better_records, again.changed_settings), (0, 0, false));
    assert_eq!(browser.contents(), before);
}

#[test]
fn settings_that_were_left_at_their_defaults_arrive() {
    for theirs in [Browser::default(), Browser::holding(&[("settings", &document(&json!({ "speed": 50 })))])]
    {
        let mut storage = Browser::holding(&[("settings", released::SETTINGS)]).tab();
        storage.import(&theirs.tab().export_all()).unwrap();
        assert_eq!(storage.settings(), theirs.tab().settings());
    }
}

#[test]
fn a_files_unreadable_settings_do_not_replace_ours() {
    let browser = Browser::holding(&[("settings", released::SETTINGS)]);
    let imported = browser.tab().import(&export_of(&[("settings", r#"{"version":9}"#)])).unwrap();
    assert_eq!((imported.unreadable_entries, imported.changed_settings), (1, false));
    assert_eq!(browser.get("settings").unwrap(), released::SETTINGS);
}

#[test]
fn whole_numbers_may_be_written_with_a_point() {
    let file = export_of(&[("settings", r#"{"version":1.0,"values":{"speed":50.0}}"#)]);
    let mut storage = Browser::default().tab();
    storage.import(&file.replace(r#""version": 1"#, r#""version": 1.0"#)).unwrap();
    assert_eq!(storage.settings().speed, 50);
}

#[test]
fn each_wrong_file_is_refused_for_its_own_reason() {
    let entries: serde_json::Map<_, _> = (0..=20_000).map(|name| (name.to_string(), "".into())).collect();
    let crowded = json!({ "format": "voidwalker-backup", "version": 1, "entries": entries }).to_string();
    let deep = "[".repeat(100_000);
    for (file, fault) in [
        ("", Fault::NotJson),
        (&released::EXPORT[..500], Fault::NotJson),
        (&deep, Fault::NotJson),
        (&crowded, Fault::Damaged),
        ("[]", Fault::NotAnExport),
        (released::SETTINGS, Fault::NotAnExport),
        (r#"{"format":"voidwalker-backup","version":2}"#, Fault::Newer),
        (r#"{"format":"voidwalker-backup","version":1,"entries":[]}"#, Fault::Damaged),
        (r#"{"format":"voidwalker-backup","version":1,"entries":{"settings":{}}}"#, Fault::Damaged),
    ] {
        let browser = Browser::holding(&[("settings", released::SETTINGS)]);
        assert_eq!((browser.tab().import(file), browser.names().len()), (Err(fault), 1));
    }
}
