//! The journal, the history and the dailies.

use voidwalker_rules::game::abyss::{AbyssOptions, Kit};
use voidwalker_rules::game::condition::Condition;
use voidwalker_rules::game::descent::Difficulty;
use voidwalker_rules::game::event::Cause;
use voidwalker_rules::game::sketch;
use voidwalker_rules::rulesets::LATEST_ABYSS;

use super::*;
use crate::history::MOST_RUNS;

/// What the first version of the three documents wrote. It must open for ever.
pub const PROGRESS: &str = include_str!("../../../../tests/fixtures/progress-1.json");
pub const TODAYS: &str = "daily-2030-02-03";

impl Playing {
    /// As the page saves. Returns the journal's new entries.
    pub(super) fn keep(&mut self) -> Vec<String> {
        self.save().ok();
        self.storage.keep_progress(&self.saver, &mut self.game, true)
    }

    pub(super) fn die(&mut self) -> &mut Self {
        self.game.scene_mut().kill_player(Cause::Lava);
        self.hold(Action::Back, 1)
    }

    pub(super) fn is_ranked_try(&self) -> bool {
        self.game.status().abyss().unwrap().is_ranked_try
    }
}

pub fn begin_daily(browser: &Browser, seed: &str, now: &str) -> Playing {
    let mut run = Playing::start(browser, browser.tab().begin_daily(seed, now).unwrap());
    run.keep();
    run
}

/// A ranked run in which a boss has just been slain, at `depth`.
fn slay(browser: &Browser, options: AbyssOptions, boss: char, depth: u32) -> Playing {
    let mut run = Playing::start(
        browser,
        sketch::abyss_under(LATEST_ABYSS, options, &[], sketch::level(&format!("@.{boss}>"))),
    );
    run.game.scene_mut().level.depth = depth;
    run.hold(Action::Back, 10).game.scene_mut().creatures[0].hp = 0;
    run.hold(Action::Back, 900);
    run
}

fn win(browser: &Browser, difficulty: Difficulty, rung: u32) -> u32 {
    slay(browser, AbyssOptions { difficulty, rung, ..AbyssOptions::default() }, 'K', 10).keep();
    browser.tab().journal().open_rungs
}

/// The seconds, and whether it has ended, of each day's try.
fn tries(browser: &Browser) -> Vec<(String, u32, bool)> {
    let tries = browser.tab().dailies(TODAY).tries.into_iter();
    tries.map(|run| (run.record.best.seed, run.record.best.seconds, run.ended)).collect()
}

#[test]
fn a_deed_is_news_once() {
    let browser = Browser::default();
    let mut run = slay(&browser, AbyssOptions::default(), 'W', 4);
    assert_eq!(run.keep(), ["met:warden", "slain:warden", "kit:breaker"]);
    assert!(run.keep().is_empty() && slay(&browser, AbyssOptions::default(), 'W', 4).keep().is_empty());
    assert_eq!(browser.tab().journal().entries.len(), 3);
}

#[test]
fn a_run_that_the_player_has_no_hand_in_earns_nothing() {
    for was_saved_on_request in [false, true] {
        let browser = Browser::default();
        let Playing { mut storage, mut game, mut saver } = slay(&browser, AbyssOptions::default(), 'K', 10);
        saver.was_played = was_saved_on_request;
        assert!(
            storage.keep_progress(&saver, &mut game, false).is_empty() && browser.get("journal").is_none()
        );
        assert_eq!(storage.history().len(), usize::from(was_saved_on_request));
    }
}

#[test]
fn practice_at_a_daily_fills_the_journal_but_earns_nothing_and_sets_no_record() {
    let browser = Browser::default();
    let options = AbyssOptions { twist: Some(Condition::Glass), ..AbyssOptions::default() };
    assert_eq!(slay(&browser, options, 'K', 10).keep(), ["met:king", "slain:king"]);
    assert_eq!(slay(&browser, options, 'W', 4).keep(), ["met:warden", "slain:warden"]);
    assert!(browser.tab().records().is_empty() && tries(&browser).is_empty());
    assert!(!browser.tab().history()[0].ranked);
}

#[test]
fn a_deed_that_storage_refused_is_noted_when_there_is_room() {
    let browser = Browser::default();
    let mut run = slay(&browser, AbyssOptions::default(), 'W', 4);
    run.save().unwrap();
    // Its recording would give way.
    browser.quota.set(Some(run.game.save().unwrap().len()));
    assert_eq!((run.keep().len(), run.storage.write_fault), (0, Some(Fault::Full)));
    browser.quota.set(None);
    assert_eq!(run.keep().len(), 3);
}

#[test]
fn a_note_that_fits_does_not_hide_that_the_run_did_not() {
    let browser = Browser::default();
    browser.leave_room(100);
    let mut run = slay(&browser, AbyssOptions::default(), 'W', 4);
    assert_eq!((run.keep().len(), run.storage.write_fault), (3, Some(Fault::Full)));
}

#[test]
fn rungs_open_one_at_a_time_and_all_but_the_first_on_one_life() {
    use Difficulty::{Easy, Hard, Normal};
    let browser = Browser::default();
    assert_eq!(browser.tab().journal().open_rungs, 0);
    let wins = [(Easy, 0), (Easy, 1), (Normal, 3), (Normal, 1), (Normal, 1), (Hard, 2)];
    assert_eq!(wins.map(|(difficulty, rung)| win(&browser, difficulty, rung)), [1, 1, 1, 2, 2, 4]);
    assert_eq!([4, 5, 6, 7].map(|rung| win(&browser, Normal, rung)), [5, 6, 7, 7]);
}

#[test]
fn each_kit_and_rung_has_a_record_of_its_own() {
    let browser = Browser::default();
    for (kit, rung) in [(Kit::Wanderer, 0), (Kit::Witch, 0), (Kit::Wanderer, 2), (Kit::Witch, 2)] {
        slay(&browser, AbyssOptions { kit, rung, ..AbyssOptions::default() }, 'W', 4).keep();
    }
    let variants: Vec<_> = browser.tab().records().into_iter().map(|record| record.variant).collect();
    assert_eq!(variants, ["normal", "normal+witch", "normal+2", "normal+witch+2"]);
    assert!(browser.values("records")[format!("abyss-normal@{}", LATEST_ABYSS.number)].is_object());
}

#[test]
fn the_history_has_each_end_once_and_only_the_latest() {
    let browser = Browser::default();
    let mut run = Playing::start(&browser, sketch::abyss("@."));
    run.hold(Action::Back, 130).keep();
    assert!(browser.get("history").is_none());
    run.die().keep();
    run.keep();
    let [past] = &browser.tab().history()[..] else { panic!() };
    assert_eq!((&*past.record.kind, &*past.killer, past.record.best.seconds), ("abyss", "lava", 2));

    let old =
        |at| json!({ "terms": "hunt-small", "at": at, "level": 1, "score": 0, "seconds": 1, "seed": "x" });
    let others: serde_json::Map<_, _> =
        (0..MOST_RUNS + 9).map(|at| (format!("{at}"), old(at + 1000))).collect();
    browser.tab().import(&export_of(&[("history", &document(&others.into()))])).unwrap();
    let times: Vec<_> = browser.tab().history().iter().map(|run| run.at as usize).collect();
    assert_eq!(times, (1009..1009 + MOST_RUNS).collect::<Vec<_>>());
}

#[test]
fn only_the_first_try_at_todays_daily_is_ranked_in_any_tab() {
    let browser = Browser::default();
    assert!(!begin_daily(&browser, "daily-2030-02-02", TODAY).is_ranked_try());
    assert!(!begin_daily(&browser, "daily-2030-02-04", TODAY).is_ranked_try());
    assert!(tries(&browser).is_empty() && browser.tab().begin_daily("ember", TODAY).is_none());

    let (mut first, mut second) =
        (begin_daily(&browser, TODAYS, TODAY), begin_daily(&browser, TODAYS, TODAY));
    assert!(first.is_ranked_try() && !second.is_ranked_try());
    second.hold(Action::TurnLeft, 300).die().keep();
    assert_eq!(tries(&browser), [(TODAYS.into(), 0, false)]);
    first.hold(Action::TurnLeft, 120).die().keep();
    assert_eq!(tries(&browser), [(TODAYS.into(), 2, true)]);
    assert!(!begin_daily(&browser, TODAYS, TODAY).is_ranked_try() && browser.tab().records().is_empty());
}

#[test]
fn a_try_that_goes_on_past_midnight_keeps_its_day_and_leaves_the_next_its_own() {
    let (browser, tomorrow) = (Browser::default(), "2030-02-04T00:00:01.000Z");
    begin_daily(&browser, TODAYS, TODAY);
    let mut late = Playing::continue_latest(&browser);
    assert!(late.is_ranked_try() && begin_daily(&browser, "daily-2030-02-04", tomorrow).is_ranked_try());
    late.hold(Action::TurnLeft, 60).die().keep();
    assert_eq!(tries(&browser), [("daily-2030-02-04".into(), 0, false), (TODAYS.into(), 1, true)]);
}

#[test]
fn neither_a_stale_tab_nor_an_export_gives_a_try_a_second_life() {
    let browser = Browser::default();
    let mut stale = begin_daily(&browser, TODAYS, TODAY);
    let export = browser.tab().export_all();
    Playing::continue_latest(&browser).hold(Action::TurnLeft, 60).die().keep();
    stale.hold(Action::TurnLeft, 200).die().keep();
    assert_eq!(browser.tab().history().len(), 1);
    browser.tab().import(&export).unwrap();
    Playing::continue_latest(&browser).hold(Action::TurnLeft, 200).keep();
    assert_eq!(tries(&browser), [(TODAYS.into(), 1, true)]);
}

#[test]
fn a_try_that_cannot_be_noted_is_practice() {
    let browser = Browser::default();
    browser.leave_room(0);
    assert!(!begin_daily(&browser, TODAYS, TODAY).is_ranked_try());
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let browser = Browser::default();
    let run =
        |day| json!({ "terms": "abyss-normal", "at": 1, "level": 1, "score": 0, "seconds": 1, "seed": day });
    let days = ["2029-12-30", "2029-12-31", "2030-01-01", "2030-02-28", "2030-03-01"]
        .map(|day| format!("daily-{day}"));
    let values: serde_json::Map<_, _> = days.into_iter().map(|day| (day.clone(), run(day))).collect();
    browser.set("dailies", Some(&document(&values.into()))).unwrap();
    let streaks = ["2030-03-01", "2030-03-02", "2030-03-03"].map(|day| {
        let dailies = browser.tab().dailies(day);
        (dailies.streak, dailies.longest_streak)
    });
    assert_eq!(streaks, [(2, 3), (2, 3), (0, 3)]);
}

#[test]
fn of_two_browsers_tries_at_one_day_the_first_counts_in_both() {
    let (early, late) = (Browser::default(), Browser::default());
    late.counter.set(1000);
    begin_daily(&early, TODAYS, TODAY).hold(Action::TurnLeft, 60).keep();
    let mut second = begin_daily(&late, TODAYS, TODAY);
    second.hold(Action::TurnLeft, 120).keep();
    early.tab().import(&late.tab().export_all()).unwrap();
    late.tab().import(&early.tab().export_all()).unwrap();
    second.die().keep();
    assert!([early, late].iter().all(|browser| tries(browser) == [(TODAYS.into(), 1, false)]));
}

#[test]
fn an_import_adds_to_what_is_here_once_and_can_be_undone() {
    let browser = Browser::default();
    slay(&browser, AbyssOptions::default(), 'W', 4).die().keep();
    let (before, mut storage) = (browser.contents(), browser.tab());
    let imported = storage.import(PROGRESS).unwrap();
    assert_eq!(
        (imported.new_journal_entries, imported.new_past_runs, imported.unreadable_entries),
        (7, 3, 0)
    );
    let (journal, history, dailies) = (storage.journal(), storage.history(), storage.dailies(TODAY));
    assert!(["kit:breaker", "kit:witch"].iter().all(|entry| journal.entries.iter().any(|own| own == entry)));
    assert_eq!((journal.open_rungs, history.len(), dailies.streak), (2, 3, 1));
    assert_eq!((&*history[1].record.variant, history[1].record.best.won), ("hard+witch+1", true));
    assert_eq!((&*dailies.tries[0].killer, dailies.tries[0].record.best.level), ("hound", 3));

    let again = storage.import(&storage.export_all()).unwrap();
    assert_eq!((again.new_journal_entries, again.new_past_runs), (0, 0));
    storage.undo(imported.undo).unwrap();
    assert_eq!(browser.contents(), before);
}

/// In each, a boss has just been struck down. The page's tests play them on too.
#[test]
fn the_first_saves_with_a_kit_and_a_chronicle_open_and_earn() {
    for (save, kit, prize) in [
        (include_str!("../../../../tests/fixtures/save-3-warden.txt"), Kit::Wanderer, "kit:breaker"),
        (include_str!("../../../../tests/fixtures/save-3-king.txt"), Kit::Witch, "won:0"),
    ] {
        let mut run = Playing::start(&Browser::default(), Game::restore(save.trim()).unwrap());
        assert_eq!(run.game.status().abyss().unwrap().options.kit, kit);
        assert!(run.hold(Action::Back, 900).keep().contains(&prize.into()));
    }
}
