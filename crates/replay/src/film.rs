//! A replay that is being watched.

use std::rc::Rc;

use voidwalker_rules::game::Game;
use voidwalker_rules::game::time::seconds;

use super::shared::{SharedRun, for_ticks};

/// How long a loop shows its last frame.
const HOLD: u32 = seconds(1.5);
/// The ticks that a loop plays unseen in each of its own, on its way back to its first.
const REWIND: u32 = 600;

pub struct Film {
    pub run: Rc<SharedRun>,
    /// The tick that it goes back to after its last.
    pub loop_from: Option<u32>,
    /// Ticks since its last.
    held: u32,
}

impl Film {
    /// With the game that it plays.
    pub fn of(run: Rc<SharedRun>) -> Option<(Self, Game)> {
        let game = run.start().filter(|_| run.has_replay())?;
        Some((Self { run, loop_from: None, held: 0 }, game))
    }

    /// Returns whether a tick was played, and so whether the game's events are new.
    pub fn tick(&mut self, game: &mut Game) -> bool {
        if let Some(command) = self.run.next_for(game).filter(|_| self.held == 0) {
            game.tick(command);
            return true;
        }
        if let Some(first) = self.loop_from {
            self.held += 1;
            if self.held > HOLD && self.run.seek(game, first, &mut for_ticks(REWIND)) {
                self.held = 0;
            }
        } else {
            self.held = 0;
        }
        false
    }

    /// Whether `game` is between one tick and another, and not stopped at the end.
    pub fn is_moving(&self, game: &Game) -> bool {
        self.held == 0 && self.run.next_for(game).is_some()
    }

    /// As [`SharedRun::seek`].
    pub fn seek(&mut self, game: &mut Game, tick: u32, has_time: &mut dyn FnMut() -> bool) -> bool {
        self.held = 0;
        self.run.seek(game, tick, has_time)
    }
}
