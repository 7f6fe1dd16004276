use enumset::EnumSet;
use voidwalker_rules::game::abyss::AbyssOptions;
use voidwalker_rules::game::descent::Difficulty;
use voidwalker_rules::game::weapons::WeaponKind;

use super::*;

fn sent(challenge: Challenge, text: Option<&str>) -> SharedRun {
    let bytes = challenge.into_bytes();
    assert!(bytes.len() <= 150, "{} bytes", bytes.len());
    SharedRun::of_challenge(Challenge::read(&bytes).unwrap(), text)
}

#[test]
fn a_challenge_of_each_mode_carries_the_outcome_and_starts_the_same_run() {
    for (run, fresh) in Run::of_each_mode(5000).into_iter().zip(Run::of_each_mode(0)) {
        let received = sent(run.challenge(), run.game.dungeon_text());
        assert_eq!(received.challenge().summary(), run.challenge().summary());
        let start = received.start().unwrap();
        assert_eq!((start.state(), start.save()), (fresh.game.state(), fresh.game.save()));
    }
}

#[test]
fn the_options_of_abyss_go_with_it() {
    let options = AbyssOptions {
        rung: 2,
        difficulty: Difficulty::Hard,
        weapon: WeaponKind::Maul,
        ..AbyssOptions::default()
    };
    let run = Run::of(Game::abyss_on(options, "ash", 1));
    assert_eq!(sent(run.challenge(), None).start().unwrap().save(), run.game.save());
}

#[test]
fn a_split_is_the_tick_on_which_a_level_was_first_reached() {
    let (run, mut game, mut bot) = (Run::descent(5000), Game::descent("ember", 1), Bot::new(Style::Hurried));
    let arrivals = (2..=run.game.status().level).map(|depth| {
        while game.status().level < depth {
            game.tick(bot.decide(&game));
        }
        game.scene().tick
    });
    let splits = run.challenge().summary().splits;
    assert!(splits.len() >= 2);
    assert_eq!(splits, arrivals.collect::<Vec<_>>());
}

#[test]
fn the_longest_and_richest_run_still_fits_a_link() {
    let mut challenge = Run::of(Game::abyss(&"長".repeat(21), 1)).challenge();
    let outcome = &mut challenge.outcome;
    (outcome.splits, outcome.ticks, outcome.score, outcome.kills) =
        (vec![900_000; 200], 1_000_000, 99_999, 999);
    outcome.details.0.as_mut().unwrap().relics = EnumSet::all();
    let summary = sent(challenge, None).challenge().summary();
    assert_eq!((summary.seed, summary.ticks, summary.score), ("長".repeat(21), 1_000_000, 99_999));
}

#[test]
fn a_seed_of_any_length_fits_a_link_and_gives_the_same_levels_even_after_a_save() {
    for seed in ["x".repeat(65), "Длинное Семя ".repeat(40), "…X1".repeat(20)] {
        for mut game in [Game::abyss(&seed, 1), Game::descent(&seed, 1), Game::hunt(&seed)] {
            let challenge = Run::of(game.copy()).challenge();
            let answer = sent(challenge.clone(), None).start().unwrap();
            let mut answer = answer.save().map_or(answer, |save| Game::restore(&save).unwrap());
            assert_eq!(Run::of(answer.copy()).challenge().start.fingerprint(), challenge.start.fingerprint());
            game.hold(&[Action::NextLevel], 1);
            answer.hold(&[Action::NextLevel], 1);
            assert_eq!(answer.grid(), game.grid());
        }
    }
}

#[test]
fn a_typed_seed_is_never_taken_for_an_abridged_one() {
    let abridged = sent(Run::of(Game::descent(&"x".repeat(65), 1)).challenge(), None).start().unwrap();
    assert_ne!(Game::descent(abridged.seed(), 1).grid(), abridged.grid());
}

#[test]
fn a_typed_dungeon_must_come_with_its_own_text() {
    for text in [None, Some("@.>"), Some(&DUNGEON.replace('s', "."))] {
        let received = sent(Run::custom(100).challenge(), text);
        assert_eq!((received.fault(), received.start().is_none()), (Some(WrongDungeon), true));
        assert_eq!(received.challenge().summary().seed, "Two Halls");
    }
}

#[test]
fn a_challenge_that_is_cut_short_or_mistyped_is_refused() {
    let bytes = Run::descent(100).challenge().into_bytes();
    for place in 1..bytes.len() {
        let mut mistyped = bytes.clone();
        mistyped[place] ^= 4;
        assert_eq!(
            [&bytes[..place], &mistyped].map(|bytes| Challenge::read(bytes).err()),
            [Some(Damaged); 2]
        );
    }
}
