//! Abyss, the main mode: levels with height, a task on each, and one life. Typed dungeons are played by it too.

mod campaign;
mod checkpoint;
mod chronicle;
mod collapse;
pub mod daily;
pub(super) mod devices;
pub mod incident;
mod kit;
pub mod milestones;
pub mod populate;
mod promise;
mod risk;
pub mod route;
mod run;
mod source;
mod start;
mod status;
mod stock;
mod task;
mod tutor;
mod typed;
mod zones;

use std::cell::OnceCell;
use std::rc::Rc;

use super::descent::Difficulty;
use super::event::EventKind;
use super::fight::{Fight, friends};
use super::mode::{GameMode, Phase, Prompt};
use super::scene::Scene;
use super::script::{self, Outcome};
use super::signpost::Signpost;
use super::time::seconds;
use super::{count, custom};
use crate::input::{Action, Command};
use crate::world::footing;
use crate::world::grid::centre_of;
use crate::world::level::Level;
use crate::world::seed::{Seed, Stream};
pub use campaign::{AbyssRuleset, Campaign, Stock};
use checkpoint::Checkpoint;
pub use chronicle::Chronicle;
pub(super) use devices::FEWEST_HEARTS;
pub use kit::{Kit, Outfit};
pub use promise::{Promise, Reward};
use risk::Risk;
use route::Junction;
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
    /// The level in play on the route, or in a camp the one before. It follows from the seed and the run.
    junction: Option<Box<Junction>>,
    /// Kept from the first save on each level, since generating takes as long as a frame.
    generated: OnceCell<Option<Rc<Level>>>,
}

impl Abyss {
    pub fn status(&self, scene: &Scene) -> AbyssStatus {
        AbyssStatus::of(scene, self)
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

    /// Looks the level up on the route, and has its exits show where they lead.
    fn find_way(&mut self, scene: &mut Scene) {
        self.junction = self.source.junction(&self.run, &self.seed, scene.level.depth).map(Box::new);
        let onward = match self.junction.as_deref() {
            Some(junction) if self.run.in_camp => [junction.chosen(self.run.choices), None],
            junction => junction.map_or([None; 2], |junction| junction.onward),
        };
        let level = &scene.level;
        scene.signposts = [(level.exit, onward[0]), (level.second_exit, onward[1])].map(|(cell, stop)| {
            let (cell, stop) = cell.zip(stop)?;
            let promise = stop.promise.filter(|_| level.second_exit.is_some());
            Some(Signpost {
                cell,
                region: stop.region,
                shape: stop.shape(),
                guardian: stop.guardian,
                promise,
            })
        });
    }

    /// The route's level that the player is on. A camp is none.
    fn stop(&self) -> Option<route::Stop> {
        self.junction.as_deref().filter(|_| !self.run.in_camp).map(|junction| junction.here)
    }

    fn arrive(&mut self, scene: &mut Scene) {
        self.find_way(scene);
        let (promise, incident) = self.stop().map_or((None, None), |stop| (stop.promise, stop.incident));
        let risk = promise.and_then(|promise| promise.risk);
        self.run.risk = risk.and_then(|condition| Risk::begin(condition, scene, &mut self.fight.state));

        let (depth, stream) = (scene.level.depth, if self.run.in_camp { Stream::Camp } else { Stream::Shop });
        // Before a script can hide the exit.
        let task = self.source.task_of(&scene.level);
        if self.dungeon().is_some() {
            script::begin(scene);
            self.run.checkpoint = Some(Checkpoint::take(scene, &self.fight.state));
        }
        self.fight.enter_level(scene, self.seed.stream(Stream::Play, depth));
        if let Some(incident) = incident {
            incident.prepare(
                scene,
                &self.run.ruleset.campaign.population,
                self.seed.stream(Stream::Incident, depth),
            );
        }
        stock::lay_out(scene, &self.run, &self.fight.state, promise, &mut self.seed.stream(stream, depth));
        self.run.task = Task::begin(scene, task);
        self.run.task.tick(scene, &mut self.fight.state);
    }

    fn go_to(&mut self, scene: &mut Scene, location @ Location { depth, is_camp }: Location) {
        self.run.note_leaving(scene, &self.fight.state);
        self.enter(scene, location);
        scene.tell(if is_camp { EventKind::Camped } else { EventKind::Descended { depth } });
    }

    fn enter(&mut self, scene: &mut Scene, location @ Location { is_camp, .. }: Location) {
        script::leave_all(scene);
        let (level, mut offers) = self.source.level(&self.run, &self.seed, location);
        if let Some(risk) = self.run.risk.take() {
            risk.end(scene, &mut self.fight.state);
        }
        // Friends go no further than a camp.
        let company = if is_camp { Vec::new() } else { friends::following(scene) };
        scene.enter(level);
        friends::bring(scene, &company);
        self.generated.take();
        self.run.in_camp = is_camp;
        self.arrive(scene);
        offers.retain(|offer| !stock::was_emptied(scene, &self.run, offer.cell));
        custom::put_on_offer(scene, &self.run.ruleset.campaign.stock, &offers);
    }

    /// Takes the way down, if the player is on it or skips to it. True if they did.
    fn leave(&mut self, scene: &mut Scene, command: Command) -> bool {
        let (level, player) = (&scene.level, &scene.player);
        let exit_at = |position| {
            level.exits().map(centre_of).position(|exit| {
                let rise = level.floor_at(exit) - player.support(level).floor.cells();
                exit.distance(position) < EXIT_RADIUS && rise.abs() <= footing::STEP.cells()
            })
        };
        let (depth, taken) = (level.depth, exit_at(player.position()));
        if command.has(Action::NextLevel)
            && depth < self.source.deepest(&self.run)
            && !self.run.options.is_daily()
        {
            self.fight.state.tally.ranked = false;
        } else if taken.is_none() || scene.exit_sealed {
            if taken.is_some() && exit_at(player.previous.position).is_none() {
                scene.tell(EventKind::ExitSealed);
            }
            return false;
        }
        if !self.run.in_camp {
            self.run.choices = self.run.choices & !(1 << depth) | (taken.unwrap_or(0) as u32) << depth;
        }
        self.go_on(scene);
        true
    }

    fn go_on(&mut self, scene: &mut Scene) {
        match self.source.next(&self.run, &self.seed, self.location(scene)) {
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
        // Or the same waves could be scored again and again.
        if scene.level.script.waves.scoring.is_some() {
            return self.restart(scene);
        }
        let lost = self.fight.state.treasure / 2;
        self.fight.state.treasure -= lost;
        scene.player.hp = scene.player.max_hp;
        self.go_to(scene, self.source.respawn(&self.run, &self.seed, self.location(scene)));
        scene.tell(EventKind::Respawned { lost });
    }
}

impl GameMode for Abyss {
    fn tick(&mut self, scene: &mut Scene, command: Command) {
        tutor::watch(&mut self.run.learnt, scene, command);
        self.fight.carry_dash(scene);
        let (given, kills) = (scene.signals.given, self.fight.state.tally.kills);
        if self.obey(scene, command) || self.leave(scene, command) {
            return;
        }
        let command = devices::use_if_asked(scene, self, typed::as_allowed(scene, command));
        self.fight.tick(scene, command);
        zones::tick(scene);
        if let Some(incident) = self.stop().and_then(|stop| stop.incident) {
            incident.tick(scene, &mut self.fight.state, &mut self.run.chronicle);
        }
        self.run.task.count_keys(scene, &mut self.fight.state);
        self.run.task.tick(scene, &mut self.fight.state);
        self.play_script(scene, command, given, kills);
        let route = self.run.route();
        self.run.chronicle.watch(scene, &self.fight.state, self.run.task, route);
        let is_finished = self.source.is_finished(&self.run, &scene.level);
        let (outcome, is_heard_out) = (script::outcome(scene), scene.script.speech.is_none());
        if scene.player.hp == 0 || outcome == Some(Outcome::Lost) {
            self.die(scene);
        } else if outcome.is_some()
            || (is_finished && is_heard_out && scene.tick >= self.run.task.since + VICTORY_DELAY)
        {
            self.go_on(scene);
        }
    }

    fn phase(&self) -> Phase {
        self.run.phase
    }

    fn has_ended(&self) -> bool {
        self.run.phase != Phase::Playing
    }

    fn score(&self, scene: &Scene) -> u32 {
        // Points are not spent, nor stolen.
        if scene.level.script.waves.scoring.is_some() {
            self.fight.state.tally.gathered
        } else {
            self.fight.state.treasure
        }
    }

    fn prompt(&self, scene: &Scene) -> Option<Prompt> {
        let device = devices::at_hand(scene).map(|index| Prompt::Use(scene.level.devices[index].kind));
        let usual = device.or_else(|| typed::prompt(scene)).or_else(|| self.fight.prompt(scene));
        if typed::is_reading(scene, || usual.is_some()) {
            return Some(Prompt::ReadOn);
        }
        usual.or_else(|| script::crate_ahead(scene).map(|_| Prompt::Shove))
    }
}

#[cfg(test)]
mod tests;
