use voidwalker_replay::{NoReplay, Recording, SharedRun};

use super::*;
use crate::replays::REPLAY;

impl Playing {
    /// A shaking hand, whose tape grows by a piece in a thousand ticks or so.
    fn fidget(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            let shake = |prime: u32| (self.game.scene().tick.pow(2) % prime) as f32 / prime as f32 - 0.5;
            let command = Command::default()
                .turning(shake(8191))
                .pitching(shake(4093))
                .moving([shake(251) * 0.1; 2].into());
            self.saver.tick(&mut self.game, command);
        }
        self
    }

    fn recording(&self) -> &Recording {
        self.saver.recorded.recording.as_ref().unwrap()
    }

    fn replay(&self) -> Vec<u8> {
        self.recording().replay_bytes(&self.game).unwrap()
    }

    fn assert_replays(&self) {
        let replay = SharedRun::read(&self.replay()).unwrap();
        let mut game = replay.start().unwrap();
        replay.seek(&mut game, u32::MAX, &mut || true);
        assert_eq!(game.save(), self.game.save());
    }

    fn take_back_skip(&mut self) -> &mut Self {
        (self.game, self.saver) = self.saver.take_back_skip(&mut self.storage, &self.game).unwrap();
        self
    }

    fn racing(browser: &Browser, rival: SharedRun) -> Self {
        let game = rival.start().unwrap();
        let mut saver = RunSaver::starting(&game, Some(Rc::new(rival)));
        saver.was_played = true;
        Self { storage: browser.tab(), game, saver }
    }
}

fn replay_names(browser: &Browser, part: &str) -> Vec<String> {
    browser.names().into_iter().filter(|name| name.starts_with(REPLAY) && name.contains(part)).collect()
}

fn saved_run(browser: &Browser, game: Game, ticks: u32) -> Playing {
    let mut run = Playing::start(browser, game);
    run.fidget(ticks).save().unwrap();
    run
}

/// Stands still until it is caught, which is at the same tick for one seed.
fn lost_hunt(browser: &Browser, seed: &str) -> Playing {
    let mut run = Playing::start(browser, Game::hunt(seed));
    while !run.game.has_ended() {
        run.hold(Action::Glance, 1);
    }
    run.save().unwrap();
    run
}

fn best_seeds(browser: &Browser) -> Vec<String> {
    browser.tab().best_replays().into_iter().map(|best| best.summary.seed).collect()
}

#[test]
fn a_run_that_is_continued_again_and_again_records_as_an_unbroken_one() {
    let dungeon = voidwalker_rules::game::custom::Dungeon::read("@..$\n...>").unwrap();
    for game in [Game::descent("ember", 1), Game::abyss("ember", 1), Game::custom(dungeon)] {
        let browser = Browser::default();
        let mut unbroken = Playing::start(&Browser::default(), game.copy());
        saved_run(&browser, game, 700);
        for _ in 0..3 {
            Playing::continue_latest(&browser).fidget(700).save().unwrap();
        }
        let run = Playing::continue_latest(&browser);
        assert!(run.replay() == unbroken.fidget(2800).replay() && replay_names(&browser, "run").len() > 2);
        run.assert_replays();
    }
}

#[test]
fn a_save_writes_only_the_end_of_its_recording() {
    let browser = Browser::default();
    let mut run = saved_run(&browser, Game::descent("ember", 1), 3000);
    let piece = replay_names(&browser, ":0").remove(0);
    browser.set(&piece, Some("left alone")).unwrap();
    run.fidget(120).save().unwrap();
    assert_eq!(browser.get(&piece).unwrap(), "left alone");
    assert_eq!(Playing::continue_latest(&browser).recording().why_no_replay(), Some(NoReplay::NotRecorded));

    browser.set(&piece, None).unwrap();
    run.fidget(1).save().unwrap();
    assert!(Playing::continue_latest(&browser).replay() == run.replay());
}

#[test]
fn a_skip_and_its_taking_back_each_keep_their_own_commands() {
    for game in [Game::descent("ember", 1), Game::abyss("ember", 1)] {
        let browser = Browser::default();
        let mut run = saved_run(&browser, game, 700);
        let before = run.replay();
        run.hold(Action::NextLevel, 1).fidget(500).save().unwrap();
        Playing::continue_latest(&browser).assert_replays();
        assert!(run.take_back_skip().replay() == before);
        run.hold(Action::TurnLeft, 7).fidget(1000).save().unwrap();
        let continued = Playing::continue_latest(&browser);
        assert!(continued.replay() == run.replay());
        continued.assert_replays();
    }
}

#[test]
fn two_tabs_that_part_keep_a_recording_each() {
    let browser = Browser::default();
    let mut first = saved_run(&browser, Game::descent("ember", 1), 1500);
    let mut second = Playing::continue_latest(&browser);
    second.hold(Action::TurnLeft, 9).fidget(1500).save().unwrap();
    first.fidget(1500).save().unwrap();
    assert!(Playing::continue_latest(&browser).replay() == first.replay());
    second.fidget(1).save().unwrap();
    assert!(Playing::continue_latest(&browser).replay() == second.replay());
}

#[test]
fn a_save_from_before_recordings_plays_on_and_has_no_replay() {
    let browser = Browser::holding(&[("run:1", include_str!("../../../../tests/fixtures/save-2.txt"))]);
    Playing::continue_latest(&browser).fidget(60).save().unwrap();
    let run = Playing::continue_latest(&browser);
    assert_eq!(run.recording().why_no_replay(), Some(NoReplay::NotRecorded));
    let shared = run.recording().share(&run.game);
    assert_eq!((shared.has_replay(), shared.start().unwrap().seed()), (false, run.game.seed()));
}

#[test]
fn a_recording_is_not_taken_for_a_save_that_went_on_without_it() {
    let browser = Browser::default();
    let mut run = saved_run(&browser, Game::descent("ember", 1), 60);
    let name = run.storage.saves().runs.remove(0).name;
    run.game = Playing::start(&browser, Game::descent("ember", 1)).hold(Action::Back, 60).game.copy();
    browser.set(&name, run.game.save().as_deref()).unwrap();
    assert_eq!(Playing::continue_latest(&browser).recording().why_no_replay(), Some(NoReplay::NotRecorded));
}

#[test]
fn a_rival_survives_continue_and_its_challenge_outlasts_its_ghost() {
    let (browser, rival) = (Browser::default(), saved_run(&Browser::default(), Game::descent("ash", 1), 300));
    Playing::racing(&browser, SharedRun::read(&rival.replay()).unwrap()).fidget(9).save().unwrap();
    let continued = || Playing::continue_latest(&browser).saver.recorded.rival.unwrap();
    assert_eq!(continued().replay_bytes(), Some(rival.replay()));
    browser.set(&replay_names(&browser, "ghost")[0], None).unwrap();
    let expected = rival.recording().challenge(&rival.game).summary();
    assert_eq!((continued().has_replay(), continued().challenge().summary()), (false, expected));
}

#[test]
fn recordings_and_bests_go_with_an_export_and_with_its_undoing() {
    let browser = Browser::default();
    lost_hunt(&browser, "ash");
    let run = saved_run(&browser, Game::descent("ember", 1), 2500);
    for (file, bests) in
        [(run.storage.export_all(), 1), (run.storage.export_runs(run.saver.saves(&run.game)), 0)]
    {
        let elsewhere = Browser::default();
        let mut storage = elsewhere.tab();
        let imported = storage.import(&file).unwrap();
        assert_eq!(
            (imported.new_runs, imported.unreadable_entries, best_seeds(&elsewhere).len()),
            (1, 0, bests)
        );
        assert!(Playing::continue_latest(&elsewhere).replay() == run.replay());
        let once = elsewhere.contents();
        storage.import(&file).unwrap();
        assert_eq!(elsewhere.contents(), once);
        storage.undo(imported.undo).unwrap();
        assert_eq!(elsewhere.names(), [""; 0]);
    }
}

#[test]
fn an_import_with_room_only_for_the_save_takes_the_save() {
    let (run, tight) = (saved_run(&Browser::default(), Game::descent("ember", 1), 2500), Browser::default());
    tight.leave_room(run.game.save().unwrap().len() + 20);
    let mut storage = tight.tab();
    let imported = storage.import(&run.storage.export_runs(run.saver.saves(&run.game))).unwrap();
    assert_eq!(Playing::continue_latest(&tight).game.save(), run.game.save());
    storage.undo(imported.undo).unwrap();
}

#[test]
fn a_recording_goes_when_its_run_is_discarded_or_ends() {
    let browser = Browser::default();
    let mut run = saved_run(&browser, Game::descent("ember", 1), 1500);
    let name = run.storage.saves().runs.remove(0).name;
    run.storage.discard(&name).unwrap();
    assert_eq!(browser.names(), [""; 0]);
    let mut daily = saved_run(&browser, daily::start(TODAY), 1500);
    daily.play_until(Style::Careless, Game::has_ended).save().unwrap();
    assert_eq!((replay_names(&browser, "run").len(), best_seeds(&browser).len()), (0, 1));
}

#[test]
fn in_a_full_store_bests_give_way_first_then_older_recordings_and_never_a_save() {
    let browser = Browser::default();
    lost_hunt(&browser, "ash");
    let older = saved_run(&browser, Game::descent("older", 1), 3000);
    let mut run = saved_run(&browser, Game::descent("ember", 1), 60);
    browser.leave_room(0);
    run.fidget(1500).save().unwrap();
    assert!(Playing::continue_latest(&browser).replay() == run.replay() && best_seeds(&browser).is_empty());

    run.fidget(6000).save().unwrap();
    let continued = Playing::continue_latest(&browser);
    assert_eq!((continued.game.save(), run.storage.write_fault), (run.game.save(), None));
    assert_eq!(continued.recording().why_no_replay(), Some(NoReplay::NotRecorded));
    run.assert_replays();

    saved_run(&browser, Game::descent("third", 1), 1);
    change(&mut run.storage, &json!({ "volume": 5 }));
    assert_eq!((run.storage.saves().runs.len(), run.storage.write_fault), (3, None));
    assert!(browser.contents().values().any(|text| text.ends_with(&older.game.save().unwrap())));
}

#[test]
fn replays_stay_if_giving_way_would_not_be_enough() {
    let browser = Browser::default();
    lost_hunt(&browser, "ash");
    let before = browser.contents();
    browser.leave_room(0);
    assert_eq!(Playing::start(&browser, Game::descent("ember", 1)).fidget(1).save(), Err(Fault::Full));
    assert_eq!(browser.contents(), before);
}

#[test]
fn the_best_run_from_a_start_is_kept_and_an_unranked_or_unplayed_one_is_not() {
    let browser = Browser::default();
    let best_level = |run: &Playing| {
        let best = run.storage.best_replay_for(&run.recording().challenge(&run.game));
        best.map(|best| best.challenge().summary().level)
    };
    for (level, was_played, best) in
        [(4, false, None), (2, true, Some(2)), (3, true, Some(3)), (2, true, Some(3))]
    {
        let mut run = Playing::start(&browser, Game::descent("ember", 1));
        run.saver.was_played = was_played;
        run.play_until(Style::Hurried, |game| game.status().level == level).save().unwrap();
        run.hold(Action::NextLevel, 5).save().unwrap();
        assert_eq!(best_level(&run), best);
    }
    assert_eq!(best_level(&Playing::start(&browser, Game::descent("ash", 1))), None);
}

#[test]
fn beyond_thirty_bests_the_oldest_goes_unless_it_holds_a_record() {
    let record = json!({ "hunt-small": { "level": 1, "score": 10, "seconds": 1, "seed": "0" } });
    let browser = Browser::holding(&[("records", &document(&record))]);
    (0..33).for_each(|seed| _ = lost_hunt(&browser, &seed.to_string()));
    let expected: Vec<String> = (4..33).rev().chain([0]).map(|seed| seed.to_string()).collect();
    assert_eq!(best_seeds(&browser), expected);
}

#[test]
fn a_film_stores_nothing() {
    let browser = Browser::default();
    let mut film =
        Playing { storage: browser.tab(), game: Game::descent("ember", 1), saver: RunSaver::of_film() };
    film.play_until(Style::Hurried, |game| game.status().level == 2).save_on_request().unwrap();
    assert_eq!(
        (browser.names().len(), film.saver.saves(&film.game).count(), film.saver.was_played),
        (0, 0, false)
    );
}
