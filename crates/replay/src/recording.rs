//! Follows the run in play, and keeps its commands.

use std::rc::Rc;

use minicbor::bytes::ByteVec;
use minicbor::{Decode, Encode};
use serde::Serialize;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::custom::Dungeon;
use voidwalker_rules::game::time::seconds;
use voidwalker_rules::input::Command;

use super::challenge::Challenge;
use super::outcome::{MOST_SPLITS, Outcome, Timeline};
use super::seal::{open, seal};
use super::shared::{ReplayFile, SharedRun};
use super::start::Start;
use super::tape::Tape;
use super::{LARGEST_REPLAY, LONGEST_REPLAY};

/// Bytes: far more than any hand makes between two saves.
const ROOM: usize = 8 << 10;
/// Bytes. The rest of the largest file is for a dungeon's text and the challenge.
const LONGEST_TAPE: usize = LARGEST_REPLAY - 2 * Dungeon::MAX_BYTES;
/// The stretch before the end that can be shown at once.
const LAST_MOMENTS: u32 = seconds(10.0);
const MARK: &[u8] = b"B";

/// Why a run has no replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NoReplay {
    Map,
    /// It was continued from a save whose recording is gone, or that never had one.
    NotRecorded,
    TooLong,
}

#[derive(Clone)]
pub struct Recording {
    start: Start,
    timeline: Timeline,
    tape: Result<Box<Tape>, NoReplay>,
    /// The run as it stood twice of late, the older first.
    checkpoints: Vec<Rc<Game>>,
}

/// What a save needs beside it for its recording to go on, but for the first bytes of the tape.
#[derive(Encode, Decode)]
#[rustfmt::skip]
pub struct Bookmark {
    /// The checksum of the save.
    #[n(0)] pub save: u64,
    #[n(1)] start: Start,
    #[n(2)] splits: Vec<u32>,
    /// How many bytes of the tape are kept elsewhere.
    #[n(3)] pub settled: usize,
    #[n(4)] pub(super) rest: Option<ByteVec>,
    /// The challenge that the run answers.
    #[n(5)] pub rival: Option<Challenge>,
    #[n(6)] skipped: Option<bool>,
}

impl Bookmark {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        open(MARK, bytes).ok()
    }

    pub fn into_bytes(self) -> Vec<u8> {
        seal(MARK, &self)
    }
}

impl Recording {
    /// A map has none.
    pub fn of(game: &Game) -> Option<Self> {
        let tape = if game.scene().tick == 0 { Ok(Tape::blank()) } else { Err(NoReplay::NotRecorded) };
        Some(
            Self { start: Start::of(game)?, timeline: Timeline::default(), tape, checkpoints: Vec::new() }
                .with_room(),
        )
    }

    /// Goes on from a bookmark of `game` and the `settled` bytes that it names.
    pub fn resume(
        game: &Game,
        Bookmark { mut start, splits, rest, skipped, .. }: Bookmark,
        mut settled: Vec<u8>,
    ) -> Self {
        start.dungeon = game.dungeon().cloned();
        // One whose start cannot be begun again could never be played.
        let tape = rest.filter(|_| start.fault().is_none()).and_then(|rest| {
            settled.extend_from_slice(&rest);
            Tape::read(settled, game.scene().tick.min(LONGEST_REPLAY), &mut |_| {})
        });
        let gap = if game.scene().tick > LONGEST_REPLAY { NoReplay::TooLong } else { NoReplay::NotRecorded };
        Self { start, timeline: Timeline { splits, skipped }, tape: tape.ok_or(gap), checkpoints: Vec::new() }
            .with_room()
    }

    /// It leaves out a whole number of pieces of [`Self::settled`].
    pub fn bookmark(&self, piece: usize) -> Bookmark {
        let settled = self.settled().len() / piece * piece;
        let rest = self.tape.as_ref().ok().map(|tape| tape.bytes_after(settled).into());
        Bookmark {
            save: 0,
            start: self.start.clone(),
            splits: self.timeline.splits.clone(),
            settled,
            rest,
            rival: None,
            skipped: self.timeline.skipped,
        }
    }

    /// The bytes of the tape that will never change.
    pub fn settled(&self) -> &[u8] {
        self.tape.as_ref().map_or(&[], |tape| tape.settled())
    }

    /// Plays a tick of `game`, and keeps it.
    pub fn tick(&mut self, game: &mut Game, command: Command) {
        let has_ended = game.has_ended();
        game.tick(command);
        if has_ended {
            return;
        }
        // One that was not timed from its start cannot say when it reached its levels.
        if self.why_no_replay() != Some(NoReplay::NotRecorded) || !self.timeline.splits.is_empty() {
            self.timeline.note(&self.start, command, game);
        }
        match &mut self.tape {
            Ok(tape) if tape.ticks() < LONGEST_REPLAY && tape.settled().len() < LONGEST_TAPE => {
                tape.push(command);
            }
            Ok(_) => self.tape = Err(NoReplay::TooLong),
            Err(_) => {}
        }
    }

    /// Does all the allocating that the next few seconds need. It is for when the run is saved.
    pub fn prepare(&mut self, game: &Game) {
        self.make_room();
        let is_due = |latest: &Rc<Game>| game.scene().tick >= latest.scene().tick + LAST_MOMENTS;
        if !game.has_ended() && self.checkpoints.last().is_none_or(is_due) {
            if self.checkpoints.len() == 2 {
                self.checkpoints.remove(0);
            }
            self.checkpoints.push(Rc::new(game.clone()));
        }
    }

    fn with_room(mut self) -> Self {
        self.make_room();
        self
    }

    fn make_room(&mut self) {
        let splits = &mut self.timeline.splits;
        splits.reserve(MOST_SPLITS.saturating_sub(splits.len()));
        if let Ok(tape) = &mut self.tape {
            tape.reserve(ROOM);
        }
    }

    /// For when something other than a command has changed the run.
    pub fn abandon(&mut self) {
        self.tape = Err(NoReplay::NotRecorded);
    }

    pub fn why_no_replay(&self) -> Option<NoReplay> {
        self.tape.as_ref().err().copied()
    }

    pub fn challenge(&self, game: &Game) -> Challenge {
        Challenge { start: self.start.clone(), outcome: Outcome::of(game, &self.timeline) }
    }

    pub fn replay_bytes(&self, game: &Game) -> Option<Vec<u8>> {
        let tape = self.tape.as_ref().ok()?;
        Some(ReplayFile::write(self.challenge(game), tape.ticks(), tape.bytes_after(0)))
    }

    pub fn share(&self, game: &Game) -> SharedRun {
        SharedRun::witnessed(self.challenge(game), self.tape.as_deref().ok(), self.checkpoints.clone())
    }
}
