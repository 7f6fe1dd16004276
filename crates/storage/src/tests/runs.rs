use super::*;

fn saved_run(browser: &Browser, game: Game) -> Playing {
    let mut run = Playing::start(browser, game);
    run.hold(Action::TurnLeft, 5).save().unwrap();
    run
}

/// The depth of each saved run and whether it is ranked, the latest first.
fn listed(browser: &Browser) -> Vec<(u32, bool)> {
    let runs = browser.tab().saves().runs.into_iter();
    runs.map(|run| (run.label.level, run.label.tally.ranked)).collect()
}

#[test]
fn a_failed_save_says_so_and_is_tried_again() {
    let browser = Browser::default();
    let mut run = Playing::start(&browser, Game::descent("ember", 1));
    browser.leave_room(100);
    run.hold(Action::Forward, 5);
    assert_eq!([run.save(), run.save_on_request()], [Err(Fault::Full); 2]);
    assert_eq!(run.storage.write_fault, Some(Fault::Full));

    let elsewhere = Browser::holding(&[("settings", released::SETTINGS)]);
    let imported = elsewhere.tab().import(&run.storage.export_runs(run.saver.saves(&run.game))).unwrap();
    assert_eq!((imported.new_runs, elsewhere.get("settings").unwrap().as_str()), (1, released::SETTINGS));
    assert_eq!(Playing::continue_latest(&elsewhere).game.save(), run.game.save());

    browser.leave_room(100_000);
    assert_eq!((run.save(), run.storage.write_fault), (Ok(()), None));
    assert_eq!(Playing::continue_latest(&browser).game.save(), run.game.save());
}

#[test]
fn a_run_that_nobody_played_is_stored_only_on_request() {
    let browser = Browser::default();
    let mut run = Playing::start(&browser, Game::descent("ember", 1));
    run.saver.was_played = false;
    run.play_until(Style::Hurried, |game| game.status().level == 2)
        .hold(Action::NextLevel, 1)
        .save()
        .unwrap();
    assert_eq!(listed(&browser), []);
    run.save_on_request().unwrap();
    assert_eq!(listed(&browser), [(3, false), (2, true)]);
}

#[test]
fn two_tabs_that_play_on_from_one_save_make_two() {
    let browser = Browser::default();
    let mut first = saved_run(&browser, Game::descent("ember", 2));
    Playing::continue_latest(&browser).hold(Action::NextLevel, 1).save().unwrap();
    first.save_on_request().unwrap();
    assert_eq!(listed(&browser), [(3, false)]);
    first.hold(Action::Back, 5).save().unwrap();
    assert_eq!(listed(&browser), [(2, false), (3, false)]);
}

#[test]
fn a_daily_run_that_went_on_elsewhere_is_neither_copied_nor_revived() {
    let browser = Browser::default();
    let mut stale = saved_run(&browser, daily::start(TODAY));
    assert_eq!(stale.saver.overtaken_entry(&stale.storage, &stale.game), None);
    let mut other = Playing::continue_latest(&browser);
    other.hold(Action::Back, 5).save().unwrap();
    stale.hold(Action::Left, 5).save_on_request().unwrap();
    assert_eq!(listed(&browser).len(), 1);

    other.play_until(Style::Careless, |game| game.status().phase == Phase::Over).save().unwrap();
    stale.save_on_request().unwrap();
    assert_eq!(listed(&browser), []);
    let name = stale.saver.overtaken_entry(&stale.storage, &stale.game).unwrap();
    assert!(RunSaver::continue_run(&mut other.storage, name).is_none());
}

#[test]
fn a_discarded_run_is_gone_whoever_wrote_it_last_until_that_is_undone() {
    let browser = Browser::default();
    let mut run = saved_run(&browser, Game::descent("ember", 1));
    let mut title = browser.tab();
    let name = title.saves().runs.remove(0).name;
    run.hold(Action::Back, 5).save().unwrap();
    let before = browser.contents();
    let undo = title.discard(&name).unwrap();
    run.save().unwrap();
    assert_eq!(listed(&browser), []);
    title.undo(undo).unwrap();
    assert_eq!(browser.contents(), before);

    title.discard(&name).unwrap();
    run.save_on_request().unwrap();
    assert_eq!(listed(&browser), [(1, true)]);
}

#[test]
fn a_skip_keeps_a_ranked_run_as_it_stood_and_can_be_taken_back() {
    for (ticks_since, left) in [(60, vec![(2, true)]), (660, vec![(4, false), (2, true)])] {
        let browser = Browser::default();
        let mut run = saved_run(&browser, Game::descent("ember", 1));
        run.play_until(Style::Hurried, |game| game.status().level == 2);
        let before = run.game.save();
        run.hold(Action::NextLevel, 2).hold(Action::TurnLeft, ticks_since).save().unwrap();
        assert_eq!(listed(&browser), [(4, false), (2, true)]);
        assert_eq!(run.storage.record_for(&run.game).unwrap().level, 2);

        let (game, mut saver) = run.saver.take_back_skip(&mut run.storage, &run.game).unwrap();
        run.save().unwrap();
        saver.save(&mut run.storage, &game).unwrap();
        assert_eq!((game.save(), listed(&browser)), (before, left));
    }
}

#[test]
fn a_skip_with_nothing_to_lose_leaves_one_save() {
    let browser = Browser::default();
    let mut run = saved_run(&browser, Game::descent("ember", 1));
    run.hold(Action::NextLevel, 1).save().unwrap();
    assert_eq!((listed(&browser), run.saver.can_take_back_skip()), (vec![(2, false)], true));
}

#[test]
fn with_no_room_a_skip_overwrites_nothing_and_a_download_holds_both_runs() {
    let browser = Browser::default();
    let mut run = saved_run(&browser, Game::descent("ember", 1));
    browser.leave_room(0);
    run.play_until(Style::Hurried, |game| game.status().level == 3).hold(Action::NextLevel, 1);
    assert_eq!((run.save(), listed(&browser)), (Err(Fault::Full), vec![(1, true)]));
    assert_eq!(run.saver.saves(&run.game).count(), 2);
}

#[test]
fn a_fault_that_only_restoring_shows_is_named_and_the_run_is_kept() {
    let mut game = Game::abyss("ember", 1);
    game.scene_mut().player.stance.position.x = -5.0;
    let browser = Browser::holding(&[("run:1", &game.save().unwrap())]);
    let mut storage = browser.tab();
    assert!(RunSaver::continue_run(&mut storage, "run:1").is_none());
    assert_eq!(storage.fault_of_run("run:1").unwrap(), "it is damaged (something is outside the level)");
    assert_eq!((storage.fault_of_run("run:2"), browser.names().len()), (None, 1));
}
