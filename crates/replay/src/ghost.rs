//! A replay that is played in step with the player's run, in a world of its own.

use std::rc::Rc;

use voidwalker_rules::game::Game;
use voidwalker_rules::game::scene::Scene;

use super::shared::{SharedRun, for_ticks};

/// The most ticks that it plays in one of the player's, while it catches up with a run that was continued.
const CATCH_UP: u32 = 150;

pub struct Ghost {
    run: Rc<SharedRun>,
    game: Game,
    is_in_step: bool,
}

impl Ghost {
    pub fn of(run: Rc<SharedRun>, player: &Game) -> Option<Self> {
        let game = run.start().filter(|_| run.has_replay())?;
        let mut ghost = Self { run, game, is_in_step: false };
        ghost.follow(player);
        Some(ghost)
    }

    pub fn follow(&mut self, player: &Game) {
        self.is_in_step = self.run.seek(&mut self.game, player.scene().tick, &mut for_ticks(CATCH_UP));
    }

    pub fn depth(&self) -> Option<u32> {
        self.is_in_step.then(|| self.game.scene().level.depth)
    }

    /// As it stood on the player's tick.
    pub fn score(&self) -> Option<u32> {
        self.is_in_step.then(|| self.game.status().score)
    }

    /// Its own scene, while that is of the level that the player is on. It stays where its replay ends.
    pub fn scene_beside(&self, player: &Game) -> Option<&Scene> {
        (self.is_in_step && self.game.place() == player.place()).then(|| self.game.scene())
    }
}
