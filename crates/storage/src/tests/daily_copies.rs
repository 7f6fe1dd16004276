//! However a ranked try is copied, one copy counts, and the day's result never falls.

use voidwalker_rules::game::item::ItemKind;

use super::progress::{TODAYS, begin_daily};
use super::*;

/// The day's treasure and seconds, and whether it has ended.
fn result(browser: &Browser) -> (u32, u32, bool) {
    let run = browser.tab().dailies(TODAY).tries.remove(0);
    (run.record.best.score, run.record.best.seconds, run.ended)
}

/// The seconds of each saved run, from the fewest, and whether it is listed as the ranked try.
fn listed(browser: &Browser) -> Vec<(u32, bool)> {
    let mut runs: Vec<_> =
        browser.tab().saves().runs.iter().map(|run| (run.label.seconds, run.is_ranked_try)).collect();
    runs.sort_unstable();
    runs
}

fn continue_at(browser: &Browser, seconds: u32) -> Playing {
    let mut storage = browser.tab();
    let name = storage.saves().runs.into_iter().find(|run| run.label.seconds == seconds).unwrap().name;
    let (game, saver) = RunSaver::continue_run(&mut storage, &name).unwrap();
    Playing { storage, game, saver }
}

impl Playing {
    fn wait(&mut self, seconds: u32) -> &mut Self {
        self.hold(Action::TurnLeft, 60 * seconds).keep();
        self
    }

    fn find_treasure(&mut self) -> &mut Self {
        let scene = self.game.scene_mut();
        let place = scene.player.position();
        let treasure = scene.items.iter_mut().find(|item| item.kind == ItemKind::Treasure).unwrap();
        treasure.position = place;
        self.hold(Action::Interact, 1).hold(Action::TurnLeft, 59).keep();
        assert!(self.game.status().score > 0);
        self
    }

    /// All that is stored, and the run alone.
    fn exports(&self) -> [String; 2] {
        [self.storage.export_all(), self.storage.export_runs(self.saver.saves(&self.game))]
    }
}

#[test]
fn an_older_copy_is_practice_whether_the_try_goes_on_was_discarded_or_has_ended() {
    for (kind, fate) in [(0, "goes on"), (1, "goes on"), (0, "discarded"), (1, "ended")] {
        let browser = Browser::default();
        let mut run = begin_daily(&browser, TODAYS, TODAY);
        let older = run.wait(1).exports();
        run.find_treasure().wait(1);
        match fate {
            "discarded" => _ = run.storage.discard(&run.storage.saves().runs[0].name).unwrap(),
            "ended" => _ = run.die().keep(),
            _ => {}
        }
        let before = result(&browser);
        browser.tab().import(&older[kind]).unwrap();
        assert_eq!(listed(&browser), [(1, false), (3, true)][..if fate == "goes on" { 2 } else { 1 }]);

        let mut copy = continue_at(&browser, 1);
        assert!(!copy.is_ranked_try());
        copy.wait(5).die().keep();
        assert_eq!((result(&browser), browser.tab().history().pop().unwrap().ranked), (before, false));
        assert!(fate != "goes on" || continue_at(&browser, 3).is_ranked_try());
    }
}

#[test]
fn a_copy_that_is_one_tick_older_is_practice() {
    let browser = Browser::default();
    let mut run = begin_daily(&browser, TODAYS, TODAY);
    let [older, _] = run.wait(1).exports();
    run.hold(Action::TurnLeft, 1).keep();
    browser.tab().import(&older).unwrap();
    assert_eq!(listed(&browser), [(1, false), (1, true)]);
}

#[test]
fn a_newer_copy_takes_the_try_over_until_the_import_is_undone() {
    for kind in [0, 1] {
        let (home, away) = (Browser::default(), Browser::default());
        away.tab().import(&begin_daily(&home, TODAYS, TODAY).wait(1).exports()[kind]).unwrap();
        assert!(!away.tab().begin_daily(TODAYS, TODAY).unwrap().status().abyss().unwrap().is_ranked_try);
        let mut storage = home.tab();
        let imported = storage.import(&continue_at(&away, 1).wait(2).exports()[kind]).unwrap();
        assert_eq!((listed(&home), result(&home)), (vec![(1, false), (3, true)], (0, 3, false)));
        storage.undo(imported.undo).unwrap();
        assert_eq!((listed(&home), result(&home)), (vec![(1, true)], (0, 1, false)));
    }
}

#[test]
fn a_copy_that_lasted_longer_or_died_but_ranks_lower_leaves_the_result_alone() {
    for dies in [false, true] {
        let (home, away) = (Browser::default(), Browser::default());
        let mut run = begin_daily(&home, TODAYS, TODAY);
        away.tab().import(&run.wait(1).exports()[0]).unwrap();
        run.find_treasure();
        let (before, mut copy) = (result(&home), continue_at(&away, 1));
        copy.wait(5);
        if dies {
            copy.die().keep();
        }
        home.tab().import(&away.tab().export_all()).unwrap();
        assert_eq!(listed(&home), [(2, true), (6, false)][..if dies { 1 } else { 2 }]);
        assert_eq!(result(&home), before);
    }
}

#[test]
fn a_try_in_play_becomes_practice_when_an_import_supersedes_it() {
    let (home, away) = (Browser::default(), Browser::default());
    let mut run = begin_daily(&home, TODAYS, TODAY);
    away.tab().import(&run.exports()[0]).unwrap();
    home.tab().import(&continue_at(&away, 0).find_treasure().exports()[0]).unwrap();
    assert!(!run.wait(3).is_ranked_try());
    assert_eq!(result(&home), result(&away));
}

#[test]
fn the_try_stays_ranked_through_its_end_and_through_a_save_that_found_no_room() {
    let browser = Browser::default();
    let mut run = begin_daily(&browser, TODAYS, TODAY);
    run.wait(1).hold(Action::TurnLeft, 60);
    // As if the save had been refused, and the note, which is smaller, had not.
    run.storage.keep_progress(&run.saver, &mut run.game, true);
    assert_eq!(listed(&browser), [(1, true)]);
    run.die().keep();
    run.keep();
    assert!(run.is_ranked_try() && result(&browser) == (0, 2, true));
}
