//! What opens over many runs, and what is nearest.

use voidwalker_rules::bots::{Delver, Temper};
use voidwalker_rules::game::abyss::milestones::MILESTONES;

use super::*;

/// The kits and chapters that a run opens, when it ends at `depth`.
fn lose_at(browser: &Browser, seed: u32, depth: u32) -> (Playing, Vec<String>) {
    let mut run = Playing::start(browser, Game::abyss(&seed.to_string(), 1));
    run.game.scene_mut().level.depth = depth;
    let mut news = run.die().keep();
    news.extend(run.keep());
    news.retain(|entry| entry.starts_with("kit:") || entry.starts_with("chapter:"));
    (run, news)
}

#[test]
fn a_careless_player_opens_something_in_most_of_their_first_ten_runs() {
    let browser = Browser::default();
    let opens = (0..10).filter(|seed: &u32| {
        let (mut run, mut bot) =
            (Playing::start(&browser, Game::abyss(&seed.to_string(), 1)), Delver::new(Temper::Careless));
        while !run.game.has_ended() {
            let command = bot.decide(&run.game);
            run.saver.tick(&mut run.game, command);
        }
        run.keep().iter().any(|entry| entry.starts_with("kit:") || entry.starts_with("chapter:"))
    });
    assert!(opens.count() >= 8);
}

#[test]
fn so_does_one_who_never_leaves_the_first_level() {
    let browser = Browser::default();
    assert_eq!((0..10).filter(|&seed| !lose_at(&browser, seed, 1).1.is_empty()).count(), 6);
}

#[test]
fn one_milestone_opens_with_each_run_however_deep_until_none_is_left() {
    let browser = Browser::default();
    let opened: Vec<_> = (0..14).map(|seed| lose_at(&browser, seed, 9).1).collect();
    assert_eq!((&opened[0][0][..], &opened[1][0][..]), ("chapter:A step on the stair", "kit:houndsman"));
    assert!(opened.iter().enumerate().all(|(run, news)| news.len() == usize::from(run < MILESTONES.len())));
}

#[test]
fn a_run_that_began_below_the_top_opens_nothing() {
    let mut run = Playing::start(&Browser::default(), Game::abyss("ember", 5));
    assert!(run.die().keep().iter().all(|entry| !entry.starts_with("chapter:")));
}

#[test]
fn the_nearest_thing_to_earn_is_the_next_milestone_with_the_depths_so_far() {
    let browser = Browser::default();
    let (mut run, _) = lose_at(&browser, 0, 2);
    let prospect = run.storage.prospect(&run.game).unwrap();
    assert_eq!(
        (&prospect.entry[..], prospect.have, prospect.need, prospect.deed),
        ("kit:houndsman", 2, 3, None)
    );
    for seed in 1..13 {
        lose_at(&browser, seed, 9);
    }
    let (mut run, _) = lose_at(&browser, 13, 9);
    assert!(run.storage.prospect(&run.game).unwrap().deed.is_some());
}

#[test]
fn a_past_daily_is_practised_under_the_rules_that_it_had() {
    let rules =
        |seed| Browser::default().tab().begin_daily(seed, TODAY).unwrap().status().abyss().unwrap().rules;
    assert_eq!(["daily-2026-06-01", "daily-2027-06-01"].map(rules), [1, 2]);
}
