//! Abyss, the main mode: ten levels with height, a task on each, camps between regions, and one life.
//!
//! A change to what a seed gives, or to how it plays, raises [`RULES`].

mod chronicle;
mod collapse;
pub mod daily;
mod devices;
mod kit;
pub mod populate;
mod run;
mod standing;
mod stock;
mod task;
mod tutor;
mod typed;

use super::custom::{self, Dungeon};
use super::descent::Difficulty;
use super::event::EventKind;
use super::fight::{Fight, FightState};
use super::legend::LEGEND;
use super::rules::{Phase, Prompt, Rules};
use super::scene::{Held, Scene};
use super::sight::Chart;
use super::spells::Spell;
use super::time::seconds;
use crate::input::{Action, Command};
use crate::world::footing;
use crate::world::grid::centre_of;
use crate::world::level::Level;
use crate::world::regions::{self, DEEPEST, Region};
use crate::world::seed::{Seed, Stream};
pub use chronicle::Chronicle;
pub use kit::Kit;
pub use run::{AbyssRun, AbyssTerms};
pub use standing::AbyssStanding;
pub use task::{Stage, Task, TaskKind};

/// A seed gives the same run within one number.
pub const RULES: u32 = 1;
/// How near the exit's centre counts as standing on it.
const EXIT_RADIUS: f32 = 0.6;
/// Time to see the last enemy gone, where that ends a level.
const VICTORY_DELAY: u32 = seconds(2.5);

#[derive(Clone)]
pub struct Abyss {
    seed: Seed,
    pub run: AbyssRun,
    pub fight: Fight,
    /// In Custom, it gives the levels.
    pub dungeon: Option<Dungeon>,
}

fn generate(seed: &Seed, terms: AbyssTerms, depth: u32) -> Level {
    let mut level = regions::generate(depth, seed, &LEGEND);
    populate::fill_posts(&mut level, terms.difficulty, &mut seed.stream(Stream::Population, depth));
    level
}

fn is_followed_by_camp(depth: u32) -> bool {
    depth.is_multiple_of(2) && depth < DEEPEST
}

impl Abyss {
    pub fn start(terms: AbyssTerms, seed: &Seed, depth: u32) -> (Self, Scene) {
        Self::start_in(generate(seed, terms, depth.clamp(1, DEEPEST)), terms, seed)
    }

    pub fn start_in(level: Level, terms: AbyssTerms, seed: &Seed) -> (Self, Scene) {
        Self::begin(level, terms, seed, None)
    }

    fn begin(level: Level, terms: AbyssTerms, seed: &Seed, dungeon: Option<Dungeon>) -> (Self, Scene) {
        let (chart, depth) = (Chart::blank(&level), level.depth);
        let mut scene = Scene::new(level, chart, Some(Held::Weapon(terms.weapon)));
        scene.player.arms.learn(Spell::Ember);
        let fight = FightState::new(seed.stream(Stream::Play, depth), depth == 1);
        let mut abyss = Self { dungeon, ..Self::resume(seed, AbyssRun::new(terms), fight, &scene) };
        terms.outfit(&mut scene, &mut abyss.fight);
        abyss.arrive(&mut scene);
        (abyss, scene)
    }

    pub fn resume(seed: &Seed, run: AbyssRun, fight: FightState, scene: &Scene) -> Self {
        Self { seed: seed.clone(), fight: Fight::new(fight, run.terms.severity(), scene), run, dungeon: None }
    }

    pub fn standing(&self, scene: &Scene) -> AbyssStanding {
        let standing = AbyssStanding::of(scene, &self.run, &self.fight.state);
        let typed = self.dungeon.as_ref().map(|_| Region::of(scene.level.theme.scenery()).name());
        AbyssStanding { region: typed.unwrap_or(standing.region), ..standing }
    }

    /// The generated level at `depth`, or the camp after it, as the player finds it.
    pub fn level_at(&self, depth: u32, is_camp: bool) -> Level {
        if is_camp {
            regions::camp(depth, &mut self.seed.stream(Stream::Camp, depth), &LEGEND)
        } else {
            generate(&self.seed, self.run.terms, depth)
        }
    }

    fn deepest(&self) -> u32 {
        self.dungeon.as_ref().map_or(DEEPEST, Dungeon::level_count)
    }

    fn arrive(&mut self, scene: &mut Scene) {
        let (depth, stream) = (scene.level.depth, if self.run.in_camp { Stream::Camp } else { Stream::Shop });
        self.fight.enter_level(scene, self.seed.stream(Stream::Play, depth));
        stock::lay_out(scene, &self.run, &self.fight.state, &mut self.seed.stream(stream, depth));
        self.run.task = Task::begin(scene, self.dungeon.is_some());
        self.run.task.tick(scene, &mut self.fight.state);
    }

    /// Goes to the level at `depth`, or to the camp after it.
    fn go_to(&mut self, scene: &mut Scene, depth: u32, is_camp: bool) {
        self.run.note_leaving(scene, &self.fight.state);
        let (level, mut offers) = match &self.dungeon {
            Some(dungeon) => dungeon.level(depth),
            None => (self.level_at(depth, is_camp), Vec::new()),
        };
        scene.enter(level);
        self.run.in_camp = is_camp;
        self.arrive(scene);
        offers.retain(|offer| !stock::was_emptied(scene, &self.run, offer.cell));
        custom::put_on_offer(scene, &offers);
        scene.tell(if is_camp { EventKind::Camped } else { EventKind::Descended { depth } });
    }

    /// Takes the way down, if the player is on it or skips to it. True if they did.
    fn leave(&mut self, scene: &mut Scene, command: Command) -> bool {
        let (level, player) = (&scene.level, &scene.player);
        let is_on_exit = |position| {
            level.exit.map(centre_of).is_some_and(|exit| {
                let rise = level.floor_at(exit) - player.support(level).floor.cells();
                exit.distance(position) < EXIT_RADIUS && rise.abs() <= footing::STEP.cells()
            })
        };
        let (depth, on_exit) = (level.depth, is_on_exit(player.position()));
        if command.has(Action::NextLevel) && depth < self.deepest() && !self.run.terms.is_daily() {
            self.fight.state.tally.ranked = false;
        } else if !on_exit || scene.exit_sealed {
            if on_exit && !is_on_exit(player.previous.position) {
                scene.tell(EventKind::ExitSealed);
            }
            return false;
        }
        self.go_on(scene);
        true
    }

    fn go_on(&mut self, scene: &mut Scene) {
        let depth = scene.level.depth;
        if depth >= self.deepest() {
            self.win(scene);
        } else if is_followed_by_camp(depth) && !self.run.in_camp && self.dungeon.is_none() {
            self.go_to(scene, depth, true);
        } else {
            self.go_to(scene, depth + 1, false);
        }
    }

    fn win(&mut self, scene: &mut Scene) {
        self.run.phase = Phase::Won;
        scene.tell(EventKind::Won);
    }

    /// On Easy the player wakes at the last camp, or else at the start, with half their treasure.
    /// A typed dungeon has no camps, so there they begin the level again.
    fn die(&mut self, scene: &mut Scene) {
        self.fight.state.tally.deaths += 1;
        if self.run.terms.difficulty != Difficulty::Easy {
            self.run.phase = Phase::Over;
            return;
        }
        let lost = self.fight.state.treasure / 2;
        self.fight.state.treasure -= lost;
        scene.player.hp = scene.player.max_hp;
        let cleared = scene.level.depth - u32::from(!self.run.in_camp);
        let camp = (1..=cleared).rfind(|&depth| is_followed_by_camp(depth));
        match self.dungeon {
            Some(_) => self.go_to(scene, scene.level.depth, false),
            None => self.go_to(scene, camp.unwrap_or(1), camp.is_some()),
        }
        scene.tell(EventKind::Respawned { lost });
    }
}

impl Rules for Abyss {
    fn tick(&mut self, scene: &mut Scene, command: Command) {
        tutor::watch(&mut self.run.learnt, scene, command);
        self.fight.carry_dash(scene);
        if self.leave(scene, command) {
            return;
        }
        let command = devices::use_if_asked(scene, self, command);
        self.fight.tick(scene, command);
        self.run.task.count_keys(scene, &mut self.fight.state);
        self.run.task.tick(scene, &mut self.fight.state);
        self.run.chronicle.watch(scene, &self.fight.state, self.run.task);
        let Task { kind, stage, since, .. } = self.run.task;
        let has_slain_king = (kind, stage) == (TaskKind::Slay, Stage::Done) && scene.level.depth >= DEEPEST;
        let is_finished = (has_slain_king && self.dungeon.is_none()) || self.is_done_without_exit(scene);
        if scene.player.hp == 0 {
            self.die(scene);
        } else if is_finished && scene.tick >= since + VICTORY_DELAY {
            self.go_on(scene);
        }
    }

    fn phase(&self) -> Phase {
        self.run.phase
    }

    fn has_ended(&self) -> bool {
        self.run.phase != Phase::Playing
    }

    fn score(&self) -> u32 {
        self.fight.state.treasure
    }

    fn prompt(&self, scene: &Scene) -> Option<Prompt> {
        let device = devices::at_hand(scene).map(|index| Prompt::Use(scene.level.devices[index].kind));
        device.or_else(|| self.fight.prompt(scene))
    }
}

#[cfg(test)]
mod tests;
