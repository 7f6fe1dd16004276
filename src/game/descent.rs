//! Descent: go down through generated dungeons, to the king at depth 10 and beyond.

mod bestiary;
mod bolts;
mod dash;
mod enemy;
mod harm;
mod interact;
mod legend;
mod locks;
mod populate;
pub mod relic;
mod run;
mod save;
mod set_piece;
mod shop;
mod standing;
mod sword;
mod terms;
mod traps;
mod tutor;

use super::event::EventKind;
use super::scene::Scene;
use super::sight::Chart;
use super::status::{Mode, Phase, Status};
use super::{Game, Rules, seconds};
use crate::input::{Action, Command};
use crate::world::dungeon::Dungeon;
use crate::world::grid::{cell_at, centre_of};
use crate::world::paths::DistanceField;
use crate::world::seed::{Seed, Stream};
use run::Run;
pub use save::SaveError;
pub use standing::Standing;
#[cfg(any(feature = "bots", test))]
pub use terms::Difficulty;
pub use terms::Terms;

/// How near the exit's centre counts as standing on it.
const EXIT_RADIUS: f32 = 0.6;
/// The longest way round that an enemy will take to the player, in steps.
const LONGEST_CHASE: u32 = 120;
/// Time to see the king fall before the victory is announced.
const VICTORY_DELAY: u32 = seconds(2.0);

pub struct Descent {
    seed: Seed,
    run: Run,
    /// Only a cache: it follows from the scene.
    to_player: DistanceField,
}

/// Everything that a rule may read or change during a tick.
struct Play<'a> {
    scene: &'a mut Scene,
    run: &'a mut Run,
    to_player: &'a DistanceField,
    /// How many steps away this tick's loudest sound wakes an enemy.
    noise: u32,
}

impl Play<'_> {
    fn make_noise(&mut self, steps: u32) {
        self.noise = self.noise.max(steps);
    }
}

impl Descent {
    pub fn start(terms: Terms, seed: Seed, depth: u32) -> (Self, Scene) {
        let dungeon = Dungeon::generate(depth, &mut seed.stream(Stream::Layout, depth));
        let mut scene = Scene::new(dungeon.level.clone(), Chart::blank(&dungeon.level));
        populate::populate(&mut scene, &dungeon, terms, &mut seed.stream(Stream::Population, depth));
        (Self::over(&scene, terms, seed), scene)
    }

    pub fn restore(text: &str) -> Result<Game, SaveError> {
        let (rules, scene) = save::read(text)?;
        Ok(Game::new(rules.seed.clone(), scene, rules))
    }

    fn over(scene: &Scene, terms: Terms, seed: Seed) -> Self {
        let depth = scene.level.depth;
        let run = Run::new(terms, depth, seed.stream(Stream::Play, depth));
        Self { seed, run, to_player: DistanceField::new(scene.level.tiles.size()) }
    }

    fn descend(&mut self, scene: &mut Scene) {
        let (run, depth) = (&mut self.run, scene.level.depth.saturating_add(1));
        let dungeon = Dungeon::generate(depth, &mut self.seed.stream(Stream::Layout, depth));
        scene.enter(dungeon.level.clone());
        populate::populate(scene, &dungeon, run.terms, &mut self.seed.stream(Stream::Population, depth));
        self.to_player = DistanceField::new(scene.level.tiles.size());
        run.random = self.seed.stream(Stream::Play, depth);
        run.has_key = false;
        run.dash = None;
        locks::chart(scene, run);
        scene.tell(EventKind::Descended { depth });
    }

    /// Takes the way down, if the player is on it or skips to it. True if they did.
    fn leave(&mut self, scene: &mut Scene, command: Command) -> bool {
        let is_on_exit =
            |position| scene.level.exit.is_some_and(|exit| centre_of(exit).distance(position) < EXIT_RADIUS);
        let on_exit = is_on_exit(scene.player.position());
        if command.has(Action::NextLevel) && !self.run.terms.daily {
            self.run.tally.ranked = false;
            self.descend(scene);
        } else if self.run.king_fell_at.is_some_and(|tick| scene.tick <= tick + VICTORY_DELAY) {
            // The throne stands on the exit, and the victor should not drop through it unsung.
            return false;
        } else if on_exit && !scene.exit_sealed {
            self.descend(scene);
            self.run.offer = shop::stock(&self.run, &mut self.seed.stream(Stream::Shop, scene.level.depth));
        } else {
            if on_exit && !is_on_exit(scene.player.previous.position) {
                scene.tell(EventKind::ExitSealed);
            }
            return false;
        }
        true
    }

    fn die(&mut self, scene: &mut Scene) {
        let run = &mut self.run;
        run.tally.deaths += 1;
        if run.terms.daily {
            run.phase = Phase::Over;
            return;
        }
        let lost = run.treasure / 2;
        run.treasure -= lost;
        run.dash = None;
        scene.player.hp = scene.player.max_hp;
        scene.bolts.clear();
        scene.return_to_start();
        enemy::call_off_hunt(scene);
        scene.tell(EventKind::Respawned { lost });
    }

    fn track_player(&mut self, scene: &Scene) {
        let cell = cell_at(scene.player.position());
        if self.to_player.goal() != Some(cell) || !scene.sliding_doors.is_empty() {
            self.to_player.search(cell, LONGEST_CHASE, |cell| scene.level.tiles.is_passable(cell));
        }
    }
}

impl Rules for Descent {
    fn tick(&mut self, scene: &mut Scene, command: Command) {
        self.run.phase = Phase::Playing;
        shop::trade(scene, &mut self.run, command);
        self.run.tutor.watch(scene, command);
        dash::carry(scene, &self.run);
        if self.leave(scene, command) {
            return;
        }
        self.track_player(scene);

        let play = &mut Play { scene, run: &mut self.run, to_player: &self.to_player, noise: 0 };
        dash::obey(play, command);
        if command.has(Action::Interact) {
            interact::interact(play);
        }
        if command.has(Action::Cast) {
            bolts::cast(play);
        }
        locks::tend(play);
        bolts::fly(play);
        traps::work(play);
        harm::bury_the_dead(play);
        enemy::act_all(play);

        if scene.player.hp == 0 {
            self.die(scene);
        } else if self.run.king_fell_at.is_some_and(|tick| scene.tick == tick + VICTORY_DELAY) {
            self.run.phase = Phase::Won;
            scene.tell(EventKind::Won);
        }
    }

    fn phase(&self) -> Phase {
        self.run.phase
    }

    fn status(&self, scene: &Scene) -> Status {
        let run = &self.run;
        Status {
            score: run.treasure,
            prompt: interact::prompt(scene, run),
            waiting: run.phase != Phase::Playing || shop::can_afford_any(run),
            descent: Some(Standing::of(scene, run)),
            ..Status::of(Mode::Descent, run.phase, scene)
        }
    }

    fn save(&self, scene: &Scene) -> Option<String> {
        (self.run.phase != Phase::Over).then(|| save::write(self, scene))
    }
}

#[cfg(test)]
pub mod sketch;
#[cfg(test)]
mod tests;
