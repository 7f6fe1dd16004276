use voidwalker_rules::game::descent::{DescentOptions, Difficulty};

use super::*;

fn records_of(contest: &str, level: u32, score: u32) -> String {
    document(&json!({ contest: { "level": level, "score": score, "seconds": 1, "seed": "old" } }))
}

#[test]
fn a_victory_outranks_a_richer_run_that_lost() {
    let richer = records_of("descent-easy", 10, 99_999);
    let browser = Browser::holding(&[("records", &richer)]);
    let options = DescentOptions { difficulty: Difficulty::Easy, daily: false };
    let mut run = Playing::start(&browser, Game::descent_on(options, "ember", 1));
    run.play_until(Style::Hurried, |game| game.status().level == 10).save().unwrap();
    assert!(browser.get("records") == Some(richer.clone()) && !run.saver.has_set_record);

    run.play_until(Style::Hurried, |game| game.status().phase == Phase::Won).save().unwrap();
    let best = run.storage.record_for(&run.game).unwrap();
    let deaths = run.game.status().descent().unwrap().fight.tally.deaths;
    assert_eq!((best.won, best.level, best.deaths, run.saver.has_set_record), (true, 10, Some(deaths), true));
    assert_eq!(run.storage.import(&export_of(&[("records", &richer)])).unwrap().better_records, 0);
}

#[test]
fn the_daily_has_its_days_contest_and_its_death_is_recorded() {
    let browser = Browser::default();
    let mut run = Playing::start(&browser, daily::start(TODAY));
    let mut bot = Bot::new(Style::Careless);
    while run.game.status().phase != Phase::Over {
        let command = bot.decide(&run.game);
        run.saver.tick(&mut run.game, command);
        if run.game.status().hp <= 3 {
            run.save().unwrap();
        }
    }
    let record = run.storage.records().remove(0);
    assert_eq!((record.kind.as_str(), record.variant.as_str()), ("daily", "2030-02-03"));
    assert_eq!((record.best.won, record.best.deaths), (false, Some(1)));
    assert!(run.storage.saves().runs.is_empty());
}

#[test]
fn a_hunt_counts_when_it_ends_and_leaves_other_records_as_they_were() {
    let odd = json!({ "descent-hard": "?", "abyss-hard": { "rules": 7 } });
    let browser = Browser::holding(&[("records", &document(&odd))]);
    let mut run = Playing::start(&browser, Game::hunt("ember"));
    run.hold(Action::TurnLeft, 5).save().unwrap();
    assert_eq!(browser.values("records"), odd);
    run.hold(Action::TurnLeft, 20_000).save().unwrap();
    let mut stored = browser.values("records");
    assert_eq!(stored.as_object_mut().unwrap().remove("hunt-small").unwrap()["seed"], "ember");
    assert_eq!((stored, run.storage.records().len()), (odd, 1));
}

#[test]
fn a_run_that_has_done_nothing_or_began_below_sets_no_record() {
    let browser = Browser::default();
    for depth in [1, 3] {
        Playing::start(&browser, Game::descent("ember", depth)).hold(Action::TurnLeft, 5).save().unwrap();
    }
    assert_eq!(browser.get("records"), None);
}
