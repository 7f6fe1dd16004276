use super::*;
use crate::game::sketch::until;
use crate::input::Action::NextLevel;

fn place(game: &Game) -> (u32, bool) {
    (game.status().level, status(game).in_camp)
}

#[test]
fn a_camp_lies_between_regions_and_a_skip_costs_the_rank() {
    let mut game = Game::abyss_seeded(RULES, AbyssOptions::default(), Seed::new("ember"), 1);
    assert!(status(&game).fight.tally.ranked);
    let mut camps = Vec::new();
    for _ in 0..14 {
        game.hold(&[NextLevel], 1);
        camps.extend(status(&game).in_camp.then_some(game.status().level));
    }
    assert_eq!((camps, place(&game)), (vec![2, 4, 6, 8], (10, false)));
    assert!(!status(&game).fight.tally.ranked && game.status().phase == Phase::Playing);
}

#[test]
fn only_easy_wakes_the_player_and_it_is_at_the_last_camp() {
    for (difficulty, depth, woken) in [
        (Difficulty::Easy, 2, Some((1, false))),
        (Difficulty::Easy, 6, Some((4, true))),
        (Difficulty::Normal, 6, None),
        (Difficulty::Hard, 6, None),
    ] {
        let mut game = Game::abyss_on(AbyssOptions { difficulty, ..AbyssOptions::default() }, "ember", depth);
        (fight(&mut game).treasure, game.scene_mut().player.hp) = (50, 0);
        game.hold(&[], 1);
        assert_eq!((game.status().phase == Phase::Playing).then(|| place(&game)), woken);
        assert_eq!((game.status().hp, game.status().score), if woken.is_some() { (10, 25) } else { (0, 50) });
    }
}

#[test]
fn a_late_guard_halves_a_blow_with_all_that_depth_adds_to_it() {
    let wounds_at = |guards: bool| {
        let mut game =
            sketch::abyss_with(AbyssOptions::default(), &[], Level { depth: 9, ..sketch::level("@.s") });
        sketch::until_wind_up(&mut game);
        let held: &[Action] = if guards { &[Action::Guard] } else { &[] };
        until(&mut game, held, |event| matches!(event, EventKind::Hurt { .. }));
        sketch::wounds(&game)
    };
    assert_eq!((wounds_at(false), wounds_at(true)), (4, 2));
}

#[test]
fn the_kings_death_wins_the_run_and_ends_it() {
    let level = Level { depth: DEEPEST, ..sketch::level("@........K>") };
    let mut game = sketch::abyss_with(AbyssOptions::default(), &[], level);
    assert_eq!((status(&game).task, game.scene().exit_sealed), (TaskKind::Slay, true));
    game.scene_mut().creatures[0].hp = 0;
    until(&mut game, &[], |event| event == EventKind::Won);
    let won = game.state();
    walk(&mut game, 1.0);
    assert_eq!((game.state(), game.status().phase), (won, Phase::Won));
}

#[test]
fn a_death_in_a_camp_on_easy_goes_back_no_further_than_that_camp() {
    let options = AbyssOptions { difficulty: Difficulty::Easy, ..AbyssOptions::default() };
    let mut game = Game::abyss_on(options, "ember", 4);
    game.hold(&[NextLevel], 1);
    game.scene_mut().player.hp = 0;
    game.hold(&[], 1);
    assert_eq!((place(&game), status(&game).fight.tally.deaths), ((4, true), 1));
}
