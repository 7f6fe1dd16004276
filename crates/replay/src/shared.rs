//! A challenge or a replay that has been opened, and the playing of it out of sight.

use std::cell::RefCell;
use std::rc::Rc;

use minicbor::bytes::ByteVec;
use minicbor::{Decode, Encode};
use voidwalker_rules::codec::packing::{compress, decompress};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::custom::Dungeon;
use voidwalker_rules::game::time::seconds;
use voidwalker_rules::input::Command;

use super::ReplayFault::{self, Damaged, TooLarge};
use super::challenge::Challenge;
use super::outcome::{MOST_SPLITS, Outcome, Timeline};
use super::seal::{LATEST_VERSION, open, seal_as};
use super::start::Setting;
use super::tape::Tape;
use super::{LARGEST_REPLAY, LONGEST_REPLAY};

const MARK: &[u8] = b"VWR";
/// They are evenly spaced, so that a replay's memory is bounded whatever it holds.
const CHECKPOINTS: u32 = 16;
/// To play this many ticks is quicker than to copy a checkpoint.
const SHORT_WAY: u32 = seconds(2.0);

#[derive(Encode, Decode)]
#[rustfmt::skip]
pub(super) struct ReplayFile {
    #[n(0)] pub claim: Challenge,
    /// How many commands the tape holds.
    #[n(1)] pub ticks: u64,
    #[n(2)] pub tape: ByteVec,
    /// A typed dungeon's text, compressed.
    #[n(3)] pub dungeon: Option<ByteVec>,
}

impl ReplayFile {
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayFault> {
        if bytes.len() > LARGEST_REPLAY {
            return Err(TooLarge);
        }
        let file: Self = open(MARK, bytes)?;
        if file.ticks > LONGEST_REPLAY.into() { Err(TooLarge) } else { Ok(file) }
    }

    pub fn write(claim: Challenge, ticks: u32, tape: Vec<u8>) -> Vec<u8> {
        let dungeon = claim.start.dungeon.as_ref().map(|dungeon| compress(dungeon.text().as_bytes()).into());
        let version = if matches!(claim.start.setting, Setting::Custom { .. }) { LATEST_VERSION } else { 1 };
        seal_as(version, MARK, &Self { claim, ticks: ticks.into(), tape: tape.into(), dungeon })
    }
}

/// What playing a replay has shown so far.
#[derive(Default)]
struct Proof {
    /// The game that is being played to find out.
    trial: Option<Game>,
    timeline: Timeline,
    outcome: Option<Outcome>,
    checkpoints: Vec<Rc<Game>>,
}

pub struct SharedRun {
    claim: Challenge,
    /// Absent from a challenge, and from a replay that cannot be played.
    tape: Option<Vec<u8>>,
    commands: Vec<Command>,
    proof: RefCell<Proof>,
}

impl SharedRun {
    pub fn of_challenge(mut claim: Challenge, dungeon_text: Option<&str>) -> Self {
        claim.outcome.splits.truncate(MOST_SPLITS);
        claim.start.take_dungeon(dungeon_text.unwrap_or_default());
        Self { claim, tape: None, commands: Vec::new(), proof: RefCell::default() }
    }

    /// One that has a [`Self::fault`] still opens.
    pub fn read(bytes: &[u8]) -> Result<Self, ReplayFault> {
        Self::read_with_dungeon(bytes, None)
    }

    /// As [`Self::read`], with the text that [`Self::replay_bytes_without_dungeon`] left out.
    pub fn read_with_dungeon(bytes: &[u8], dungeon_text: Option<&str>) -> Result<Self, ReplayFault> {
        let ReplayFile { claim, ticks, tape, dungeon } = ReplayFile::read(bytes)?;
        let text = dungeon.and_then(|bytes| String::from_utf8(decompress(&bytes, Dungeon::MAX_BYTES)?).ok());
        let mut run = Self::of_challenge(claim, text.as_deref().or(dungeon_text));
        match run.fault() {
            None => run.take_tape(tape.into(), ticks as u32).ok_or(Damaged)?,
            Some(ReplayFault::WrongDungeon) => return Err(Damaged),
            Some(_) => {}
        }
        Ok(run)
    }

    /// What a replay says of itself, which is quicker to read than the whole.
    pub fn claim_in(bytes: &[u8]) -> Option<Challenge> {
        Some(ReplayFile::read(bytes).ok()?.claim)
    }

    /// The run in play, whose outcome needs no proof.
    pub(super) fn witnessed(claim: Challenge, tape: Option<&Tape>, checkpoints: Vec<Rc<Game>>) -> Self {
        let mut run = Self::of_challenge(claim, None);
        *run.proof.get_mut() =
            Proof { outcome: Some(run.claim.outcome.clone()), checkpoints, ..Proof::default() };
        tape.and_then(|tape| run.take_tape(tape.bytes_after(0), tape.ticks()));
        run
    }

    fn take_tape(&mut self, tape: Vec<u8>, ticks: u32) -> Option<()> {
        Tape::read(tape.clone(), ticks, &mut |command| self.commands.push(command))?;
        self.tape = Some(tape);
        Some(())
    }

    /// Why it cannot be played.
    pub fn fault(&self) -> Option<ReplayFault> {
        self.claim.start.fault()
    }

    pub fn has_replay(&self) -> bool {
        self.tape.is_some()
    }

    /// With the outcome that it claims, until that has been worked out.
    pub fn challenge(&self) -> Challenge {
        let outcome = self.proof.borrow().outcome.as_ref().unwrap_or(&self.claim.outcome).clone();
        Challenge { start: self.claim.start.clone(), outcome }
    }

    /// As it stood when it had got as far as `game`.
    pub fn challenge_at(&self, game: &Game) -> Challenge {
        let Challenge { start, outcome: Outcome { mut splits, skipped, .. } } = self.challenge();
        splits.retain(|&tick| tick <= game.scene().tick);
        Challenge { start, outcome: Outcome::of(game, &Timeline { splits, skipped }) }
    }

    pub fn is_as_claimed(&self) -> bool {
        self.challenge().outcome.confirms(&self.claim.outcome)
    }

    pub fn dungeon_text(&self) -> Option<&str> {
        self.claim.start.dungeon.as_ref().map(Dungeon::text)
    }

    pub fn replay_bytes(&self) -> Option<Vec<u8>> {
        Some(ReplayFile::write(self.challenge(), self.commands.len() as u32, self.tape.clone()?))
    }

    /// For a link, which carries a typed dungeon's text ahead of the replay.
    pub fn replay_bytes_without_dungeon(&self) -> Option<Vec<u8>> {
        let mut claim = self.challenge();
        claim.start.dungeon = None;
        Some(ReplayFile::write(claim, self.commands.len() as u32, self.tape.clone()?))
    }

    /// The run at its first tick.
    pub fn start(&self) -> Option<Game> {
        self.fault().is_none().then(|| self.claim.start.game())?
    }

    /// In ticks. Commands that come after the run's end do not count, once that is known.
    pub fn length(&self) -> u32 {
        let ticks = self.commands.len() as u32;
        self.proof.borrow().outcome.as_ref().map_or(ticks, |outcome| outcome.ticks.min(ticks))
    }

    /// The command that `game` is to play next, unless it is at the end.
    pub(super) fn next_for(&self, game: &Game) -> Option<Command> {
        self.commands.get(game.scene().tick as usize).copied().filter(|_| !game.has_ended())
    }

    /// Works out the outcome for as long as it `has_time`. Returns the share that is done, which is 1 at the end.
    pub fn verify(&self, has_time: &mut dyn FnMut() -> bool) -> f32 {
        let Proof { trial, timeline, outcome, checkpoints } = &mut *self.proof.borrow_mut();
        let is_wanted = outcome.is_none() && self.has_replay();
        let Some(mut game) = trial.take().or_else(|| is_wanted.then(|| self.start())?) else { return 1.0 };
        let ticks = self.commands.len() as u32;
        while let Some(command) = self.next_for(&game) {
            game.tick(command);
            timeline.note(&self.claim.start, command, &game);
            let tick = game.scene().tick;
            if tick.is_multiple_of(SHORT_WAY.max(ticks / CHECKPOINTS)) {
                checkpoints.push(Rc::new(game.clone()));
            }
            if !has_time() {
                *trial = Some(game);
                return tick as f32 / (ticks + 1) as f32;
            }
        }
        *outcome = Some(Outcome::of(&game, timeline));
        1.0
    }

    /// Brings `game`, which is this run, toward `tick` for as long as it `has_time`. True once it is there, or at the end.
    pub fn seek(&self, game: &mut Game, tick: u32, has_time: &mut dyn FnMut() -> bool) -> bool {
        let now = game.scene().tick;
        let (mut reached, mut nearest) = (if now <= tick { now + SHORT_WAY } else { 0 }, None);
        let proof = self.proof.borrow();
        for checkpoint in &proof.checkpoints {
            if (reached..=tick).contains(&checkpoint.scene().tick) {
                (reached, nearest) = (checkpoint.scene().tick, Some(checkpoint));
            }
        }
        if let Some(nearer) = nearest.map(|it| it.copy()).or_else(|| (now > tick).then(|| self.start())?) {
            *game = nearer;
        }
        while let Some(command) = self.next_for(game).filter(|_| game.scene().tick < tick) {
            game.tick(command);
            if !has_time() {
                return false;
            }
        }
        true
    }
}

/// A `has_time` that lasts for this many ticks.
pub fn for_ticks(mut ticks: u32) -> impl FnMut() -> bool {
    move || {
        ticks -= 1;
        ticks > 0
    }
}
