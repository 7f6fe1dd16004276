use super::drafts::draft;
use super::*;
use crate::reminder::QUIET_SECONDS;

#[test]
fn a_backup_is_due_for_a_draft_or_a_deeper_run_and_not_for_a_look_round() {
    let record = |level: u32| {
        document(&json!({ "descent-easy": { "level": level, "score": 1, "seconds": 9, "seed": "a" } }))
    };
    let due = |name, text: &str| {
        let mut storage = Browser::holding(&[(name, text)]).tab();
        (storage.has_work(), storage.is_backup_due())
    };
    assert_eq!(due("settings", released::SETTINGS), (false, false));
    assert_eq!(due("records", &record(1)), (true, false));
    assert_eq!(due("records", &record(2)), (true, true));
    let (name, text) = draft("a", "x").entry(Values::default());
    assert_eq!(due(&name, &text), (true, true));
}

#[test]
fn a_backup_is_due_again_only_after_both_a_wait_and_a_change() {
    let browser = Browser::default();
    let mut storage = browser.tab();
    let wait = || browser.counter.update(|seconds| seconds + u64::from(QUIET_SECONDS));
    storage.keep_draft(draft("a", "x"), None).unwrap();
    storage.postpone_backup();
    storage.keep_draft(draft("a", "xy"), Some("x")).unwrap();
    assert!(!storage.is_backup_due());
    wait();
    assert!(storage.is_backup_due());
    storage.postpone_backup();
    wait();
    assert!(!storage.is_backup_due());

    let mut elsewhere = Browser::default().tab();
    assert_eq!(elsewhere.import(&storage.export_all()).unwrap().unreadable_entries, 0);
    assert!(elsewhere.is_backup_due());
}
