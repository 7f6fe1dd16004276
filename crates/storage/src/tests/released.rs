//! What the first release stored opens whole.

use super::*;

pub const SETTINGS: &str = include_str!("../../../../tests/released/settings.json");
pub const RECORDS: &str = include_str!("../../../../tests/released/records.json");
pub const EXPORT: &str = include_str!("../../../../tests/released/export.json");

fn assert_opens_whole(storage: &mut Storage) {
    let [settings, records] = [SETTINGS, RECORDS].map(|text| text.parse::<Value>().unwrap()["values"].take());
    let mut read = json!(storage.settings());
    let new_keys = ["look-up", "look-down", "guard", "next-spell"]
        .map(|name| read["keys"].as_object_mut().unwrap().remove(name));
    for (name, value) in settings.as_object().unwrap() {
        assert_eq!(&read[name], value, "{name}");
    }
    // This player had put both of look-up's default keys to other uses.
    assert_eq!(
        new_keys,
        [json!([]), json!(["KeyG", "PageDown"]), json!(["KeyV"]), json!(["KeyX"])].map(Some)
    );

    let read = storage.records();
    assert_eq!(read.len(), 4);
    for record in read {
        let contest = format!("{}-{}", record.kind, record.variant);
        let mut expected = records[&contest].clone();
        (expected["won"], expected["deaths"]) = (json!(contest == "descent-easy"), Value::Null);
        assert_eq!(json!(record.best), expected);
    }
    assert_eq!(storage.notices, []);
}

#[test]
fn settings_and_records_open_and_are_left_as_they_were() {
    let browser = Browser::holding(&[("settings", SETTINGS), ("records", RECORDS)]);
    let before = browser.contents();
    assert_opens_whole(&mut browser.tab());
    assert_eq!(browser.contents(), before);
}

#[test]
fn an_export_is_imported_and_exported_again() {
    let mut file = EXPORT.to_owned();
    for _ in 0..2 {
        let mut storage = Browser::default().tab();
        let imported = storage.import(&file).unwrap();
        assert_eq!((imported.new_runs, imported.better_records, imported.unreadable_entries), (2, 4, 0));
        assert_opens_whole(&mut storage);
        let runs = storage.saves().runs;
        let runs: Vec<_> =
            runs.iter().map(|run| (run.label.seed.as_str(), run.label.level, run.saved_at)).collect();
        assert_eq!(runs, [("ash fall", 2, 1_798_272_102_756), ("ember", 11, 1_798_272_101_388)]);
        file = storage.export_all();
    }
}

#[test]
fn a_run_that_is_only_opened_is_not_rewritten() {
    let browser = Browser::default();
    browser.tab().import(EXPORT).unwrap();
    let before = browser.contents();
    Playing::continue_latest(&browser).save_on_request().unwrap();
    assert_eq!(browser.contents(), before);
}
