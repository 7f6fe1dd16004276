//! Abyss, the main mode: levels with height, a task on each, and one life. Typed dungeons are played by it too.

mod campaign;
mod chronicle;
mod collapse;
pub mod daily;
mod devices;
mod kit;
pub mod populate;
mod run;
mod source;
mod start;
mod status;
mod stock;
mod task;
mod tutor;

use std::cell::OnceCell;
use std::rc::Rc;

use super::descent::Difficulty;
use super::event::EventKind;
use super::fight::Fight;
use super::mode::{GameMode, Phase, Prompt};
use super::scene::Scene;
use super::time::seconds;
use super::{count, custom};
use crate::input::{Action, Command};
use crate::world::footing;
use crate::world::grid::centre_of;
use crate::world::level::Level;
use crate::world::seed::{Seed, Stream};
pub use campaign::{AbyssRuleset, Campaign, Stock};
pub use chronicle::Chronicle;
pub(super) use devices::FEWEST_HEARTS;
pub use kit::{Kit, Outfit};
pub use run::{AbyssOptions, AbyssRun};
pub use source::{LevelSource, Location};
pub use status::AbyssStatus;
pub use task::{Task, TaskKind, TaskProgress};

/// How near the exit's centre counts as standing on it.
const EXIT_RADIUS: f32 = 0.6;
/// Time to see the last enemy gone, where that ends a level.
const VICTORY_DELAY: u32 = seconds(2.5);

#[derive(Clone)]
pub struct Abyss {
    seed: Seed,
    pub source: LevelSource,
    pub run: AbyssRun,
    pub fight: Fight,
    /// Kept from the first save on each level, since generating takes as long as a frame.
    generated: OnceCell<Option<Rc<Level>>>,
}

impl Abyss {
    pub fn status(&self, scene: &Scene) -> AbyssStatus {
        AbyssStatus::of(scene, &self.source, &self.run, &self.fight.state)
    }

    /// The level in play, as the player found it.
    pub fn level_as_it_began(&self, scene: &Scene) -> Level {
        self.source.level(&self.run, &self.seed, self.location(scene)).0
    }

    /// The level in play, which is at `depth`, as the generator gave it. A camp or a typed level has none.
    pub fn generated_level(&self, depth: u32) -> Option<&Level> {
        let is_generated = matches!(self.source, LevelSource::Route);
        let generate = || is_generated.then(|| self.run.generate(&self.seed, depth).map(Rc::new))?;
        self.generated.get_or_init(generate).as_deref().filter(|level| level.depth == depth)
    }

    fn location(&self, scene: &Scene) -> Location {
        Location { depth: scene.level.depth, is_camp: self.run.in_camp }
    }

    fn arrive(&mut self, scene: &mut Scene) {
        let (depth, stream) = (scene.level.depth, if self.run.in_camp { Stream::Camp } else { Stream::Shop });
        self.fight.enter_level(scene, self.seed.stream(Stream::Play, depth));
        stock::lay_out(scene, &self.run, &self.fight.state, &mut self.seed.stream(stream, depth));
        self.run.task = Task::begin(scene, self.source.task_of(&scene.level));
        self.run.task.tick(scene, &mut self.fight.state);
    }

    fn go_to(&mut self, scene: &mut Scene, location @ Location { depth, is_camp }: Location) {
        self.run.note_leaving(scene, &self.fight.state);
        let (level, mut offers) = self.source.level(&self.run, &self.seed, location);
        scene.enter(level);
        self.generated.take();
        self.run.in_camp = is_camp;
        self.arrive(scene);
        offers.retain(|offer| !stock::was_emptied(scene, &self.run, offer.cell));
        custom::put_on_offer(scene, &self.run.ruleset.campaign.stock, &offers);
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
        if command.has(Action::NextLevel)
            && depth < self.source.deepest(&self.run)
            && !self.run.options.is_daily()
        {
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
        match self.source.next(&self.run, self.location(scene)) {
            Some(next) => self.go_to(scene, next),
            None => self.win(scene),
        }
    }

    fn win(&mut self, scene: &mut Scene) {
        self.run.phase = Phase::Won;
        scene.tell(EventKind::Won);
    }

    /// On Easy the player wakes further back, with half their treasure.
    fn die(&mut self, scene: &mut Scene) {
        count::add(&mut self.fight.state.tally.deaths, 1);
        if self.run.options.difficulty != Difficulty::Easy {
            self.run.phase = Phase::Over;
            return;
        }
        let lost = self.fight.state.treasure / 2;
        self.fight.state.treasure -= lost;
        scene.player.hp = scene.player.max_hp;
        self.go_to(scene, self.source.respawn(&self.run, self.location(scene)));
        scene.tell(EventKind::Respawned { lost });
    }
}

impl GameMode for Abyss {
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
        let route = self.run.route();
        self.run.chronicle.watch(scene, &self.fight.state, self.run.task, route);
        let is_finished = self.source.is_finished(&self.run, &scene.level);
        if scene.player.hp == 0 {
            self.die(scene);
        } else if is_finished && scene.tick >= self.run.task.since + VICTORY_DELAY {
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
