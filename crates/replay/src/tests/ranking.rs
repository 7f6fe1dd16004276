use voidwalker_rules::game::descent::{DescentOptions, Difficulty};
use voidwalker_rules::world::maze::Maze;

use super::*;
use crate::Criterion::{Level, OwnSkip, RivalSkip, Score, Tie, Victory};
use Phase::{Over, Playing, Won};

/// A result from the start of `game`. Its level follows from its splits.
fn result(game: &Game, phase: Phase, score: u32, ticks: u32, splits: &[u32]) -> Challenge {
    let mut run = Run::of(game.copy()).challenge();
    let outcome = &mut run.outcome;
    (outcome.phase, outcome.score, outcome.ticks, outcome.splits) = (phase, score, ticks, splits.into());
    outcome.level +=
        if run.start.setting == Setting::Hunt(Maze::default()) { 0 } else { splits.len() as u32 };
    run
}

/// It also checks that the rival's verdict is the opposite, and that the bests agree with both.
#[track_caller]
fn compare(run: &Challenge, rival: &Challenge) -> (Criterion, i64) {
    let (Verdict { by, lead, .. }, reverse) = (run.against(rival), rival.against(run));
    assert_eq!((reverse.by, reverse.lead), (by, -lead));
    assert!(lead == 0 || (run.replaces(rival), rival.replaces(run)) == (lead > 0, lead < 0));
    (by, lead)
}

fn sent(run: Challenge) -> Challenge {
    Challenge::read(&run.into_bytes()).unwrap()
}

fn skip(_: &Game) -> Command {
    Command::from_iter([Action::NextLevel])
}

#[test]
fn in_hunt_more_gold_wins_and_then_the_longer_life() {
    let hunt = Game::hunt("ember");
    let caught = |score, ticks| result(&hunt, Over, score, ticks, &[]);
    assert_eq!(compare(&caught(20, 1080), &caught(20, 360)), (Criterion::Time, 720));
    assert_eq!(compare(&caught(30, 360), &caught(20, 1080)), (Score, 10));
    assert_eq!(compare(&caught(20, 360), &caught(20, 360)), (Tie, 0));
}

#[test]
fn a_victory_wins_then_depth_then_treasure_then_the_sooner_arrival_and_never_the_sooner_death() {
    let abyss = Game::abyss("ember", 1);
    let run = |phase, score, ticks, splits: &[u32]| result(&abyss, phase, score, ticks, splits);
    let rival = run(Over, 50, 9000, &[1000, 2000]);
    assert_eq!(compare(&run(Won, 0, 99_000, &[1, 2]), &rival), (Victory, 1));
    assert_eq!(compare(&run(Over, 999, 50, &[1]), &rival), (Level, -1));
    assert_eq!(compare(&run(Over, 60, 99_000, &[5000, 6000]), &rival), (Score, 10));
    assert_eq!(compare(&run(Playing, 50, 2500, &[900, 2500]), &rival), (Criterion::Time, -500));
    assert_eq!(compare(&run(Over, 50, 2001, &[1500, 2000]), &rival), (Tie, 0));
    assert_eq!(compare(&run(Won, 5, 800, &[700]), &run(Won, 5, 900, &[1])), (Criterion::Time, 100));
    assert_eq!(compare(&run(Over, 0, 10, &[]), &run(Over, 0, 900, &[])), (Tie, 0));
}

#[test]
fn of_two_equals_the_best_is_the_one_that_went_on_or_else_the_first_to_end() {
    let abyss = Game::abyss("ember", 1);
    let [arrived, paused, died, died_later] = [(Playing, 1000), (Playing, 1500), (Over, 1200), (Over, 1900)]
        .map(|(phase, ticks)| result(&abyss, phase, 50, ticks, &[1000]));
    assert!(paused.replaces(&arrived) && died.replaces(&arrived) && died.replaces(&paused));
    assert!(!arrived.replaces(&paused) && !paused.replaces(&died) && !died_later.replaces(&died));
}

#[test]
fn the_pace_is_given_only_until_the_run_has_got_as_far_as_its_rival() {
    let (abyss, hunt) = (Game::abyss("ember", 1), Game::hunt("ember"));
    let rival = result(&abyss, Over, 50, 9000, &[1000, 2000]);
    let paces = [&[][..], &[900], &[900, 1800], &[900, 1800, 2000]]
        .map(|splits| result(&abyss, Playing, 0, 2000, splits).against(&rival).pace);
    assert_eq!(paces, [None, Some(100), None, None]);
    let rival = result(&hunt, Over, 90, 9000, &[1000]);
    let paces = [80, 90].map(|gold| result(&hunt, Playing, gold, 2000, &[1300]).against(&rival).pace);
    assert_eq!(paces, [Some(-300), None]);
}

#[test]
fn a_skip_by_either_side_is_no_contest_wherever_the_run_began() {
    let dungeon = || Dungeon::read(DUNGEON).unwrap();
    let from_a_cell = Game::custom_under(LATEST_ABYSS, dungeon(), 1, Some([1, 1].into()));
    let others = [Game::abyss("ember", 1), Game::descent("ember", 1), Game::descent("ember", 3)];
    for game in others.into_iter().chain([Game::abyss("ember", 2), from_a_cell]) {
        let honest = sent(Run::of(game.copy()).play(5, wander).challenge());
        let skipper = Run::of(game).play(1, skip);
        let resumed = Recording::resume(&skipper.game, skipper.recording.bookmark(usize::MAX), Vec::new());
        let denial = verified(&skipper.forged(|file| {
            (file.claim.outcome.skipped, file.claim.outcome.ranked) = (None, honest.outcome.ranked);
        }));
        for skipper in [sent(skipper.challenge()), resumed.challenge(&skipper.game), denial.challenge()] {
            let verdicts = [honest.against(&skipper), skipper.against(&honest), skipper.against(&skipper)];
            assert_eq!(verdicts.map(|it| (it.by, it.lead)), [(RivalSkip, 0), (OwnSkip, 0), (RivalSkip, 0)]);
        }
        assert_eq!(compare(&honest, &honest), (Tie, 0));
    }
}

#[test]
fn a_replay_from_before_skips_were_noted_is_still_as_it_claims() {
    let run = Run::of(Game::descent("ember", 3)).play(1, skip);
    let replay = verified(&run.forged(|file| file.claim.outcome.skipped = None));
    assert!(replay.is_as_claimed() && replay.challenge().summary().has_skipped);
}

#[test]
fn the_clock_of_descent_stops_at_the_victory_or_at_the_last_arrival_below_it() {
    let options = DescentOptions { difficulty: Difficulty::Easy, daily: false };
    let mut run = Run::of(Game::descent_on(options, "ember", 10));
    run.game.scene_mut().creatures.iter_mut().for_each(|enemy| enemy.hp = 0);
    let mut moments = Vec::new();
    for ticks in [60, 61, 600] {
        run = run.play(ticks, |_| Command::default());
        moments.push(sent(run.challenge()));
    }
    assert!(moments.iter().all(|moment| moment.standing().won && compare(moment, &moments[0]) == (Tie, 0)));
    assert_eq!(moments[2].standing().time, run.game.victory_tick().map(Time::Reached));

    let descent = Game::descent("ember", 10);
    let below = |ticks, arrival| result(&descent, Won, 0, ticks, &[arrival]);
    assert_eq!(compare(&below(9000, 500), &below(700, 600)), (Criterion::Time, 100));
    assert!(below(9000, 500).replaces(&below(500, 500)));
}

#[test]
fn a_challenge_that_drops_splits_to_fit_a_link_keeps_its_rank() {
    let splits: Vec<u32> = (1..60).map(|level| level * 70_000).collect();
    let run = result(&Game::descent("ember", 1), Won, 900, 5_000_000, &splits);
    let received = sent(sent(run.clone()));
    assert!(received.outcome.splits.len() < splits.len());
    assert_eq!(received.standing(), run.standing());
}
