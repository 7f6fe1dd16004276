use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::game::descent::Difficulty;
use voidwalker_rules::game::sketch;
use voidwalker_rules::rulesets::LATEST_ABYSS;

use super::*;

/// Gold lies ahead, and behind is a rat.
fn saved_run(browser: &Browser, difficulty: Difficulty) -> Playing {
    let options = AbyssOptions { difficulty, ..AbyssOptions::default() };
    let game =
        sketch::abyss_under(LATEST_ABYSS, options, &[], sketch::level("facing: east\nr....@$.......>"));
    let mut run = Playing::start(browser, game);
    run.hold(Action::Forward, 30).save().unwrap();
    run
}

fn die(run: &mut Playing) {
    run.game.scene_mut().player.hp = 0;
    run.hold(Action::Back, 1).save().unwrap();
}

/// Whether each stored run is ranked.
fn listed(browser: &Browser) -> Vec<bool> {
    browser.tab().saves().runs.iter().map(|run| run.label.tally.ranked).collect()
}

#[test]
fn a_run_is_continued_and_exported_as_it_stood() {
    let (browser, other) = (Browser::default(), Browser::default());
    let run = saved_run(&browser, Difficulty::Normal);
    other.tab().import(&browser.tab().export_all()).unwrap();
    for browser in [browser, other] {
        assert_eq!(Playing::continue_latest(&browser).game.save().unwrap(), run.game.save().unwrap());
    }
}

#[test]
fn two_tabs_copy_a_run_only_on_easy() {
    for (difficulty, copies) in [(Difficulty::Easy, 2), (Difficulty::Normal, 1), (Difficulty::Hard, 1)] {
        let browser = Browser::default();
        let mut stale = saved_run(&browser, difficulty);
        Playing::continue_latest(&browser).hold(Action::Back, 5).save().unwrap();
        stale.hold(Action::Left, 5).save_on_request().unwrap();
        assert_eq!(listed(&browser).len(), copies);
    }
}

#[test]
fn a_death_ends_a_run_of_one_life_in_every_tab() {
    let browser = Browser::default();
    let mut stale = saved_run(&browser, Difficulty::Normal);
    die(&mut Playing::continue_latest(&browser));
    stale.hold(Action::Left, 5).save_on_request().unwrap();
    assert!(listed(&browser).is_empty());
    assert!(stale.saver.overtaken_entry(&stale.storage, &stale.game).is_some());
}

#[test]
fn a_skip_in_a_run_of_one_life_is_taken_back_in_the_same_entry() {
    let browser = Browser::default();
    let mut run = saved_run(&browser, Difficulty::Normal);
    let before = run.game.save();
    run.hold(Action::NextLevel, 1).save().unwrap();
    assert_eq!(listed(&browser), [false]);

    let (game, mut saver) = run.saver.take_back_skip(&mut run.storage, &run.game).unwrap();
    saver.save(&mut run.storage, &game).unwrap();
    run.hold(Action::Left, 1).save_on_request().unwrap();
    assert_eq!((game.save(), listed(&browser)), (before, vec![true]));
}

#[test]
fn a_skip_is_not_taken_back_once_the_one_life_is_lost_or_has_gone_on_elsewhere() {
    for is_elsewhere in [false, true] {
        let browser = Browser::default();
        let mut run = saved_run(&browser, Difficulty::Normal);
        run.hold(Action::NextLevel, 1).save().unwrap();
        if is_elsewhere {
            die(&mut Playing::continue_latest(&browser));
        } else {
            die(&mut run);
        }
        assert!(run.saver.take_back_skip(&mut run.storage, &run.game).is_none());
        run.save_on_request().unwrap();
        assert!(listed(&browser).is_empty());
    }
}

#[test]
fn each_difficulty_and_rules_number_has_its_own_record() {
    let old =
        json!({ "abyss-hard@0": { "level": 9, "score": 900, "seconds": 9, "seed": "old", "won": false } });
    let browser = Browser::holding(&[("records", &document(&old))]);
    for difficulty in [Difficulty::Hard, Difficulty::Easy] {
        saved_run(&browser, difficulty);
    }
    assert_eq!(browser.values("records")[format!("abyss-hard@{}", LATEST_ABYSS.number)]["level"], 1);
    let records = browser.tab().records();
    let listed: Vec<_> =
        records.iter().map(|record| json!([record.variant, record.rules, record.best.level])).collect();
    assert_eq!(listed, [json!(["hard", "0", 9]), json!(["hard", null, 1]), json!(["easy", null, 1])]);
}

#[test]
fn a_victory_is_recorded_and_leaves_no_save() {
    let browser = Browser::default();
    let mut run = Playing::start(&browser, sketch::abyss("facing: east\n@$..>"));
    run.game.scene_mut().level.depth = 10;
    run.save().unwrap();
    run.hold(Action::Forward, 120).save().unwrap();
    assert!(run.storage.record_for(&run.game).unwrap().won && listed(&browser).is_empty());
}
