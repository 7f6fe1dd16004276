//! Best replays and records go by the ranking that gives verdicts.

use voidwalker_replay::{Challenge, RunSummary};
use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::game::descent::Difficulty;
use voidwalker_rules::game::event::Cause;
use voidwalker_rules::game::sketch;

use super::*;

impl Playing {
    fn challenge(&self) -> Challenge {
        self.saver.recorded.recording.as_ref().unwrap().challenge(&self.game)
    }

    fn best(&self) -> Option<RunSummary> {
        self.storage.best_replay_for(&self.challenge()).map(|best| best.challenge().summary())
    }

    fn stop(&mut self) -> &mut Self {
        self.saver.save_on_stopping(&mut self.storage, &self.game).unwrap();
        self
    }
}

/// Two hunts with the same gold: one that runs at the monster, and one that waits for it.
fn short_and_long_hunts(browser: &Browser) -> [Playing; 2] {
    let mut hunts = [Action::Forward, Action::Glance].map(|action| {
        let mut run = Playing::start(browser, Game::hunt("ember"));
        run.hold(action, 20_000);
        run
    });
    hunts.sort_by_key(|run| run.game.scene().tick);
    let verdict = hunts[1].challenge().against(&hunts[0].challenge());
    assert!(verdict.by == voidwalker_replay::Criterion::Time && verdict.lead > 0);
    hunts
}

#[test]
fn the_hunt_that_wins_the_verdict_is_the_best_and_the_record_in_either_order_and_after_an_import() {
    for order in [[0, 1], [1, 0]] {
        let (browser, importer) = (Browser::default(), Browser::default());
        let (mut hunts, apart) = (short_and_long_hunts(&browser), Browser::default());
        let mut hunts_apart = short_and_long_hunts(&apart);
        for index in order {
            hunts[index].save().unwrap();
            apart.entries.borrow_mut().clear();
            hunts_apart[index].save().unwrap();
            importer.tab().import(&apart.tab().export_all()).unwrap();
        }
        let long = hunts[1].challenge();
        for mut storage in [browser.tab(), importer.tab()] {
            assert_eq!(storage.best_replays()[0].summary, long.summary());
            assert_eq!(storage.records()[0].best.standing(), long.standing());
        }
    }
}

#[test]
fn a_record_with_only_whole_seconds_gives_way_only_to_a_surely_longer_hunt() {
    for (shorter_by, holder) in [(0, "old"), (1, "ember")] {
        let browser = Browser::default();
        let [_, mut run] = short_and_long_hunts(&browser);
        let seconds = run.game.status().seconds - shorter_by;
        let old = json!({ "hunt-small": { "level": 1, "score": 0, "seconds": seconds, "seed": "old" } });
        browser.set("records", Some(&document(&old))).unwrap();
        run.save().unwrap();
        assert_eq!(run.storage.records()[0].best.seed, holder);
    }
}

#[test]
fn a_run_that_ends_replaces_its_own_snapshot_and_one_that_is_behind_does_not_replace_it() {
    let browser = Browser::default();
    let dungeon = voidwalker_rules::game::custom::Dungeon::read("level:\n@..>\nlevel:\n@..>").unwrap();
    let arrive = |delay| {
        let mut run = Playing::start(&browser, Game::custom(dungeon.clone()));
        run.hold(Action::Map, delay);
        while run.game.status().level == 1 {
            run.hold(Action::Forward, 1);
        }
        run.save().unwrap();
        run
    };
    let mut first = arrive(10);
    assert_eq!(first.best().unwrap().outcome, Phase::Playing);
    first.hold(Action::Map, 600).die().save().unwrap();
    assert_eq!((first.best(), first.game.has_ended()), (Some(first.challenge().summary()), true));
    assert_eq!(arrive(11).stop().best(), Some(first.challenge().summary()));
    let sooner = arrive(9);
    assert_eq!(sooner.best(), Some(sooner.challenge().summary()));
}

#[test]
fn save_and_quit_keeps_a_best_on_the_first_level() {
    for game in [Game::abyss("ember", 1), Game::descent("ember", 1)] {
        let mut run = Playing::start(&Browser::default(), game);
        run.save_on_request().unwrap();
        assert_eq!(run.hold(Action::TurnLeft, 30).stop().best(), None);
        for ticks in [60, 90] {
            run.hold(Action::TurnLeft, 30).save_on_request().unwrap();
            assert_eq!(run.best().map(|best| (best.level, best.ticks)), Some((1, ticks)));
        }
    }
}

#[test]
fn when_play_stops_the_best_has_caught_up_with_the_record() {
    let mut run = Playing::start(&Browser::default(), Game::descent("ember", 1));
    for score in [10, 30] {
        run.play_until(Style::Skilled, |game| game.status().score >= score).stop();
        let (best, record) = (run.best().unwrap(), run.storage.record_for(&run.game).unwrap());
        assert_eq!((best, record.standing()), (run.challenge().summary(), run.challenge().standing()));
    }
}

#[test]
fn a_death_that_leads_back_up_does_not_lower_the_record() {
    let options = AbyssOptions { difficulty: Difficulty::Easy, ..AbyssOptions::default() };
    let mut run = Playing::start(&Browser::default(), sketch::abyss_with(options, &[], sketch::level("@.>")));
    while run.game.status().level == 1 {
        run.hold(Action::Forward, 1);
    }
    run.save().unwrap();
    run.game.scene_mut().kill_player(Cause::Lava);
    run.hold(Action::Back, 1).hold(Action::Back, 1);
    assert_eq!(run.game.status().level, 1);
    run.game.scene_mut().creatures[0].hp = 0;
    run.hold(Action::Back, 60).save().unwrap();
    assert!(crate::records::has_progress(&run.game));
    assert_eq!(run.storage.record_for(&run.game).unwrap().level, 2);
}
