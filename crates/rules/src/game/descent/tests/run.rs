//! The shop, the options of a run and its lessons.

use super::*;
use crate::game::descent::options::Difficulty;
use crate::game::descent::tutor::Lesson;

fn at_the_shop(hoards: usize) -> Game {
    let mut game = game(&format!("@{}..>", "H".repeat(hoards)));
    until(&mut game, &[Forward, Interact], |event| matches!(event, EventKind::Descended { .. }));
    game
}

#[test]
fn treasure_buys_one_of_three_relics_between_levels() {
    let mut game = at_the_shop(10);
    let [first, second, third] = status(&game).offer.map(Option::unwrap);
    assert!(game.status().waiting && first.relic != second.relic && second.relic != third.relic);
    game.hold(&[Action::BuySecond], 1);
    game.hold(&[Action::BuyFirst], 1);
    assert_eq!(
        (Vec::from_iter(status(&game).fight.relics), game.status().score),
        (vec![second.kind], 300 - second.price)
    );
}

#[test]
fn a_player_who_cannot_pay_is_neither_stopped_nor_served() {
    let mut game = at_the_shop(1);
    assert!(!game.status().waiting);
    game.hold(&[Action::BuyFirst], 1);
    assert_eq!((status(&game).fight.relics.len(), game.status().score), (0, 30));
}

#[test]
fn skipping_or_starting_deep_sets_no_record() {
    let mut game = Game::descent("ember", 1);
    assert!(status(&game).fight.tally.ranked && status(&at_the_shop(0)).fight.tally.ranked);
    game.hold(&[NextLevel], 1);
    assert!(!status(&game).fight.tally.ranked && !status(&Game::descent("ember", 2)).fight.tally.ranked);
}

#[test]
fn the_daily_run_has_one_life_and_no_skipping() {
    let mut game = game_with(DescentOptions { daily: true, ..DescentOptions::default() }, &[], "@s");
    game.hold(&[NextLevel], seconds(15.0));
    let ended = game.state();
    game.hold(&[Forward], 10);
    assert_eq!((game.status().level, game.status().phase, game.state()), (1, Phase::Over, ended));
}

#[test]
fn a_harder_run_has_more_enemies_and_shorter_warnings_and_heavier_blows() {
    let figures = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let options = DescentOptions { difficulty, daily: false };
        let mut game = game_with(options, &[], "@B");
        game.scene_mut().level.depth = 9;
        until(&mut game, &[], |event| matches!(event, EventKind::Hurt { .. }));
        (Game::descent_on(options, "ember", 9).scene().creatures.len(), game.scene().tick, wounds(&game))
    });
    assert!(figures.is_sorted_by(|a, b| a.0 < b.0 && a.1 > b.1 && a.2 < b.2), "{figures:?}");
}

#[test]
fn each_lesson_comes_when_it_is_needed_and_only_on_the_first_level() {
    let mut game = game(&format!("@{}s", ".".repeat(13)));
    let mut lessons = vec![status(&game).lesson];
    for (actions, ticks) in [(&[Forward][..], 1), (&[TurnLeft], 1), (&[Forward], 110), (&[NextLevel], 1)] {
        game.hold(actions, ticks);
        lessons.push(status(&game).lesson);
    }
    assert_eq!(lessons, [Some(Lesson::Walk), Some(Lesson::Turn), None, Some(Lesson::Attack), None]);
}
