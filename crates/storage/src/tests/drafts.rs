use super::*;
use crate::drafts::ROOM;

const RELEASED: &str = include_str!("../../../../tests/released/103e9b3/page/export.json");

pub fn draft(id: &str, text: &str) -> Draft {
    Draft {
        id: id.into(),
        name: "a.cub".into(),
        original: "old".into(),
        text: text.into(),
        ..Draft::default()
    }
}

/// Returns the id that it was stored under.
fn keep(browser: &Browser, id: &str, text: &str, base: Option<&str>) -> Result<String, Fault> {
    browser.tab().keep_draft(draft(id, text), base).map(|kept| kept.id)
}

fn texts(browser: &Browser) -> Vec<String> {
    let mut texts: Vec<_> = browser.tab().drafts().into_iter().map(|draft| draft.text).collect();
    texts.sort();
    texts
}

fn released_document() -> String {
    RELEASED.parse::<Value>().unwrap()["entries"]["drafts"].as_str().unwrap().into()
}

fn assert_has_released_drafts(browser: &Browser) {
    let (released, drafts) = (released_document().parse::<Value>().unwrap(), browser.tab().drafts());
    assert_eq!(drafts.len(), 2);
    for draft in drafts {
        let mut expected = released["values"][&draft.id].clone();
        expected["id"] = json!(draft.id);
        expected["savedAt"] = json!(expected["savedAt"].as_u64().unwrap() * 1000);
        expected["sources"] = json!([fingerprint(expected["original"].as_str().unwrap())]);
        assert_eq!(json!(draft), expected);
    }
}

#[test]
fn a_draft_keeps_its_id_and_its_fields_until_it_is_deleted() {
    let browser = Browser::default();
    let whole =
        Draft { sources: vec![7], lenient: true, is_dungeon: true, saved_at: 5, ..draft("a", "\"é\"\n") };
    browser.tab().keep_draft(whole.clone(), None).unwrap();
    assert_eq!(browser.tab().drafts(), [whole]);
    assert_eq!(keep(&browser, "a", "xy", Some("\"é\"\n")).unwrap(), "a");
    assert_eq!(texts(&browser), ["xy"]);
    browser.tab().delete_draft("a", "xy").unwrap();
    assert!(browser.contents().is_empty());
}

#[test]
fn two_tabs_that_change_one_draft_keep_both() {
    let browser = Browser::default();
    keep(&browser, "a", "both", None).unwrap();
    keep(&browser, "a", "newer", Some("both")).unwrap();
    let copy = keep(&browser, "a", "older", Some("both")).unwrap();
    assert_eq!(keep(&browser, &copy, "older still", Some("older")).unwrap(), copy);
    assert_eq!(keep(&browser, "a", "newest", Some("newer")).unwrap(), "a");
    assert_eq!(browser.tab().delete_draft("a", "both"), Err(Fault::Overtaken));
    assert_eq!(texts(&browser), ["newest", "older still"]);
}

#[test]
fn a_draft_that_has_no_room_is_refused_and_the_last_that_had_stays() {
    let browser = Browser::default();
    let half = "1".repeat(ROOM / 2);
    keep(&browser, "a", &half, None).unwrap();
    keep(&browser, "b", "small", None).unwrap();
    assert_eq!(keep(&browser, "b", &half, Some("small")), Err(Fault::Full));
    browser.leave_room(0);
    assert_eq!(keep(&browser, "b", "not so small", Some("small")), Err(Fault::Full));
    assert_eq!(texts(&browser), [half.as_str(), "small"]);
}

#[test]
fn the_released_drafts_open_whole_with_no_room_to_write_and_after_they_have_moved() {
    let browser = Browser::holding(&[("drafts", &released_document())]);
    browser.leave_room(0);
    assert_has_released_drafts(&browser);
    for has_room in [false, true] {
        for draft in browser.tab().drafts() {
            assert_eq!(browser.tab().keep_draft(draft, None).is_ok(), has_room);
            assert_has_released_drafts(&browser);
        }
        browser.quota.set(None);
    }
    assert!(browser.contents().keys().all(|name| name.starts_with("draft:")));
}

#[test]
fn the_released_drafts_are_imported_whole_and_once() {
    let browser = Browser::default();
    for new_drafts in [2, 0] {
        let imported = browser.tab().import(RELEASED).unwrap();
        assert_eq!((imported.new_drafts, imported.unreadable_entries), (new_drafts, 0));
        assert_has_released_drafts(&browser);
    }
    let other = Browser::default();
    other.tab().import(&browser.tab().export_all()).unwrap();
    assert_has_released_drafts(&other);
}

#[test]
fn a_draft_that_the_older_release_writes_again_is_another() {
    let old = |text: &str| document(&json!({ "a": { "name": "a.cub", "text": text }, "b": [] }));
    let browser = Browser::holding(&[("drafts", &old("first"))]);
    keep(&browser, "a", "new tab", Some("first")).unwrap();
    browser.set("drafts", Some(&old("old tab"))).unwrap();
    assert_eq!(texts(&browser), ["new tab", "old tab"]);
    browser.tab().delete_draft("a+", "old tab").unwrap();
    assert_eq!((texts(&browser), browser.values("drafts")), (vec!["new tab".into()], json!({ "b": [] })));
}

#[test]
fn what_is_not_understood_stays() {
    let entry = |version: u32, values: Value| json!({ "version": version, "values": values }).to_string();
    let newer = entry(3, json!({ "text": "1" }));
    let odd = entry(2, json!({ "text": "1", "later": 1, "savedAt": 1e300, "sources": "none" }));
    let browser = Browser::holding(&[("draft:a", &odd), ("draft:b", &newer), ("draft:c", "{")]);
    let mut storage = browser.tab();
    let [read] = &storage.drafts()[..] else { panic!("one can be read") };
    assert_eq!((read.text.as_str(), read.saved_at), ("1", 8_640_000_000_000_000));
    let aside: Vec<_> = storage.saves().aside.iter().filter_map(|name| browser.get(name)).collect();
    assert_eq!((aside, storage.notices.len()), (vec![newer, "{".into()], 2));
    keep(&browser, "a", "2", Some("1")).unwrap();
    assert_eq!(browser.values("draft:a")["later"], 1);
}

#[test]
fn an_import_adds_drafts_once_overwrites_none_and_can_be_undone() {
    let (here, there) = (Browser::default(), Browser::default());
    keep(&here, "a", "ours", None).unwrap();
    keep(&there, "a", "theirs", None).unwrap();
    let (file, mut storage) = (there.tab().export_with(&[draft("a", "unstored")]), here.tab());
    let imports = [(); 2].map(|()| storage.import(&file).unwrap());
    assert_eq!([imports[0].new_drafts, imports[1].new_drafts], [2, 0]);
    assert_eq!(texts(&here), ["ours", "theirs", "unstored"]);
    storage.postpone_backup();
    storage.undo(imports[0].undo).unwrap();
    assert_eq!(texts(&here), ["ours"]);
}
