use super::*;
use crate::drafts::ROOM;

fn keep(storage: &mut Storage, id: &str, text: &str) -> Result<(), Fault> {
    let fields = json!({ "name": "a.cub", "original": "old", "text": text, "lenient": true, "savedAt": 5 });
    storage.change_draft(id, Some(&fields.to_string()))
}

fn texts(browser: &Browser) -> Vec<String> {
    browser.tab().drafts().into_iter().map(|draft| draft.text).collect()
}

#[test]
fn each_tab_keeps_its_draft_until_it_drops_it() {
    let browser = Browser::default();
    let (mut one, mut other) = (browser.tab(), browser.tab());
    keep(&mut one, "1", "x").unwrap();
    keep(&mut other, "2", "\"é\"\n\t").unwrap();
    keep(&mut one, "1", "xy").unwrap();
    assert_eq!(texts(&browser), ["\"é\"\n\t", "xy"]);
    for id in ["1", "2"] {
        one.change_draft(id, None).unwrap();
    }
    assert!(browser.contents().is_empty());
}

#[test]
fn version_1_opens_and_what_is_not_understood_stays() {
    let draft =
        json!({ "name": "a.cub", "original": "", "text": "1", "lenient": true, "savedAt": 7, "later": 1 });
    let browser = Browser::holding(&[("drafts", &document(&json!({ "1": draft, "2": [] })))]);
    let expected = json!([{ "id": "1", "name": "a.cub", "original": "", "text": "1", "lenient": true, "isDungeon": false, "savedAt": 7 }]);
    assert_eq!(json!(browser.tab().drafts()), expected);
    keep(&mut browser.tab(), "1", "2").unwrap();
    let values = browser.values("drafts");
    assert_eq!([&values["1"]["later"], &values["2"]], [&json!(1), &json!([])]);
}

#[test]
fn a_draft_that_has_no_room_is_refused_and_the_last_that_had_stays() {
    let browser = Browser::default();
    let mut storage = browser.tab();
    keep(&mut storage, "1", "small").unwrap();
    assert_eq!(keep(&mut storage, "1", &"1".repeat(ROOM)), Err(Fault::Full));
    browser.leave_room(0);
    assert_eq!(keep(&mut storage, "1", "not so small"), Err(Fault::Full));
    assert_eq!(texts(&browser), ["small"]);
}

#[test]
fn an_import_adds_drafts_once_and_overwrites_none() {
    let (here, there) = (Browser::default(), Browser::default());
    keep(&mut here.tab(), "1", "ours").unwrap();
    keep(&mut there.tab(), "1", "theirs").unwrap();
    let file = there.tab().export_all();
    assert_eq!([(); 2].map(|()| here.tab().import(&file).unwrap().new_drafts), [1, 0]);
    assert_eq!(texts(&here), ["ours", "theirs"]);
}

#[test]
fn a_dungeon_is_told_from_a_map() {
    let draft = json!({ "name": "The Toll", "original": "", "text": "@>", "isDungeon": true, "savedAt": 7 });
    let browser = Browser::holding(&[("drafts", &document(&json!({ "1": draft })))]);
    assert!(browser.tab().drafts()[0].is_dungeon);
}
