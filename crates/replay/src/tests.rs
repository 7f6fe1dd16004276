mod challenges;
mod films;
mod ranking;
mod refusals;

use std::rc::Rc;

use glam::Vec2;
use voidwalker_rules::bots::{Bot, Delver, Style, Temper};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::custom::Dungeon;
use voidwalker_rules::game::mode::Phase;
use voidwalker_rules::input::{Action, Command};
use voidwalker_rules::rulesets::LATEST_ABYSS;

use super::ReplayFault::{Damaged, Newer, NotAReplay, OtherRules, TooLarge, WrongDungeon};
use super::shared::{ReplayFile, for_ticks};
use super::start::Setting;
use super::*;

const DUNGEON: &str =
    "title: Two Halls\nlevel: One\n@..$.s..>\n.........\nlevel: Two\n@.r.r..$>\n.........\n";

/// A run that is being recorded.
struct Run {
    game: Game,
    recording: Recording,
}

impl Run {
    fn of(game: Game) -> Self {
        Self { recording: Recording::of(&game).unwrap(), game }
    }

    /// It is prepared as often as the page saves.
    fn play(mut self, ticks: u32, mut decide: impl FnMut(&Game) -> Command) -> Self {
        for tick in 1..=ticks {
            let command = decide(&self.game);
            self.recording.tick(&mut self.game, command);
            if tick % 120 == 0 {
                self.recording.prepare(&self.game);
            }
        }
        self
    }

    fn descent(ticks: u32) -> Self {
        let mut bot = Bot::new(Style::Hurried);
        Self::of(Game::descent("ember", 1)).play(ticks, |game| bot.decide(game))
    }

    fn abyss(ticks: u32) -> Self {
        let mut bot = Delver::new(Temper::Sprinter);
        Self::of(Game::abyss("ember", 1)).play(ticks, |game| bot.decide(game))
    }

    fn custom(ticks: u32) -> Self {
        let game = Game::custom(Dungeon::read(DUNGEON).unwrap());
        Self::of(game).play(ticks, |game| Command::from_iter([Action::Forward]).turning(wobble(game) * 0.01))
    }

    fn hunt(ticks: u32) -> Self {
        Self::of(Game::hunt("ember")).play(ticks, wander)
    }

    fn of_each_mode(ticks: u32) -> [Self; 4] {
        [Self::abyss, Self::descent, Self::hunt, Self::custom].map(|run| run(ticks))
    }

    fn bytes(&self) -> Vec<u8> {
        self.recording.replay_bytes(&self.game).unwrap()
    }

    fn challenge(&self) -> Challenge {
        self.recording.challenge(&self.game)
    }

    /// Its file, with a right checksum, after `change`.
    fn forged(&self, change: impl FnOnce(&mut ReplayFile)) -> Vec<u8> {
        let mut file = ReplayFile::read(&self.bytes()).unwrap();
        change(&mut file);
        seal::seal(b"VWR", &file)
    }
}

/// From -1 to 1, by the tick alone.
fn wobble(game: &Game) -> f32 {
    (game.scene().tick * 37 % 101) as f32 / 50.0 - 1.0
}

fn wander(game: &Game) -> Command {
    let actions = [Action::Interact, Action::Glance, Action::Forward, Action::Dash, Action::TurnLeft];
    let held = actions[game.scene().tick as usize / 25 % actions.len()];
    let stick = Vec2::new(0.8, wobble(game));
    Command::from_iter([held]).moving(stick).turning(0.02 * wobble(game)).pitching(0.01 * wobble(game))
}

fn verified(bytes: &[u8]) -> Rc<SharedRun> {
    let run = SharedRun::read(bytes).unwrap();
    while run.verify(&mut for_ticks(500)) < 1.0 {}
    Rc::new(run)
}

fn end_of(run: &SharedRun) -> Game {
    let mut game = run.start().unwrap();
    assert!(run.seek(&mut game, u32::MAX, &mut || true));
    game
}

#[test]
fn a_replay_of_each_mode_ends_as_its_run_did() {
    for run in Run::of_each_mode(5000) {
        let replay = verified(&run.bytes());
        assert_eq!(replay.challenge().summary(), run.challenge().summary());
        assert!(replay.is_as_claimed());
        let end = end_of(&SharedRun::read(&run.bytes()).unwrap());
        assert_eq!((end.state(), end.save()), (run.game.state(), run.game.save()));
        assert_eq!(replay.replay_bytes(), Some(run.bytes()));
    }
}

#[test]
fn a_run_that_began_deeper_or_elsewhere_begins_there_again() {
    let dungeon = || Dungeon::read(DUNGEON).unwrap();
    for game in [
        Game::abyss("ash", 4),
        Game::descent("ash", 12),
        Game::custom_from(dungeon(), 2, None),
        Game::custom_from(dungeon(), 1, Some((3, 1).into())),
    ] {
        let run = Run::of(game).play(200, wander);
        let replay = verified(&run.bytes());
        assert!(replay.is_as_claimed() && !replay.challenge().summary().ranked);
        assert_eq!(end_of(&replay).save(), run.game.save());
    }
}

#[test]
fn any_command_comes_back_from_a_tape() {
    let extremes = [-9.0, -1.0, -0.013, -1e-4, 0.0, 1e-4, 0.5, 9.0];
    let mut commands = Vec::new();
    for (index, action) in enumset::EnumSet::<Action>::all().iter().enumerate() {
        for (one, other) in extremes.iter().flat_map(|&one| extremes.map(|other| (one, other))) {
            let held = Command::from_iter([action, [Action::Back, Action::TurnRight][index % 2]]);
            commands.push(held.moving(Vec2::new(one, other)).turning(other).pitching(-one));
        }
    }
    let (mut tape, mut read) = (Tape::blank(), Vec::new());
    for &command in &commands {
        tape.push(command);
    }
    let resumed = Tape::read(tape.bytes_after(0), tape.ticks(), &mut |command| read.push(command)).unwrap();
    assert_eq!((read, resumed.bytes_after(0)), (commands, tape.bytes_after(0)));
}

#[test]
fn recording_and_racing_allocate_nothing_between_saves() {
    for mut run in [Run::abyss(120), Run::descent(120), Run::hunt(120)] {
        let mut ghost = Ghost::of(
            verified(&Run::of(run.challenge().start.game().unwrap()).play(400, wander).bytes()),
            &run.game,
        )
        .unwrap();
        run.game = run.game.copy();
        let allocations = allocation_counter::measure(|| {
            for _ in 0..240 {
                let command = wander(&run.game);
                run.recording.tick(&mut run.game, command);
                ghost.follow(&run.game);
                assert!(ghost.scene_beside(&run.game).is_some());
            }
        });
        assert_eq!(allocations.count_total, 0);
    }
}

#[test]
fn a_run_that_outlasts_the_longest_replay_says_so_and_still_gives_a_challenge() {
    let (mut run, mut tape) = (Run::custom(0), Tape::blank());
    (1..LONGEST_REPLAY).for_each(|_| tape.push(Command::default()));
    let mut bookmark = run.recording.bookmark(1);
    (bookmark.rest, run.game.scene_mut().tick) = (Some(tape.bytes_after(0).into()), tape.ticks());
    run.recording = Recording::resume(&run.game, bookmark, Vec::new());
    let run = run.play(1, wander);
    assert_eq!(ReplayFile::read(&run.bytes()).unwrap().ticks, u64::from(LONGEST_REPLAY));
    let run = run.play(1, wander);
    assert_eq!(
        (run.recording.why_no_replay(), run.recording.replay_bytes(&run.game)),
        (Some(NoReplay::TooLong), None)
    );
    assert_eq!(run.recording.share(&run.game).challenge().summary().ticks, LONGEST_REPLAY + 1);
}
