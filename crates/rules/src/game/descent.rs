//! Descent: go down through generated dungeons, to the king at depth 10 and beyond.

mod bolts;
mod campaign;
mod controls;
pub(super) mod melee;
mod options;
mod populate;
mod run;
mod set_piece;
mod shop;
mod status;
mod tutor;

use super::count;
use super::event::EventKind;
use super::fight::{Fight, FightState};
use super::mode::{GameMode, Phase, Prompt};
use super::scene::{Held, Scene};
use super::sight::Chart;
use super::time::seconds;
use super::weapons::WeaponKind;
use crate::input::{Action, Command};
use crate::world::bsp::BspLayout;
use crate::world::grid::centre_of;
use crate::world::level::Level;
use crate::world::seed::{Seed, Stream};
pub use campaign::{Campaign, DescentRuleset, Encounter, Tuning};
pub use controls::MECHANICS;
pub use options::{DescentOptions, Difficulty};
pub use populate::KING_DEPTH;
pub use run::Run;
pub use status::DescentStatus;
pub use tutor::Lesson;

/// How near the exit's centre counts as standing on it.
const EXIT_RADIUS: f32 = 0.6;
/// Time to see the king fall before the victory is announced.
const VICTORY_DELAY: u32 = seconds(2.0);

#[derive(Clone)]
pub struct Descent {
    ruleset: &'static DescentRuleset,
    seed: Seed,
    pub run: Run,
    pub fight: Fight,
}

fn generate(ruleset: &DescentRuleset, seed: &Seed, options: DescentOptions, depth: u32) -> Level {
    let layout = BspLayout::generate(depth, &mut seed.stream(Stream::Layout, depth));
    let spawns = populate::spawns(
        &layout,
        &ruleset.campaign,
        options.difficulty,
        &mut seed.stream(Stream::Population, depth),
    );
    Level { spawns, ..layout.level }
}

impl Descent {
    pub fn start(
        ruleset: &'static DescentRuleset,
        options: DescentOptions,
        seed: &Seed,
        depth: u32,
    ) -> (Self, Scene) {
        Self::start_in(ruleset, generate(ruleset, seed, options, depth), options, seed)
    }

    pub fn start_in(
        ruleset: &'static DescentRuleset,
        level: Level,
        options: DescentOptions,
        seed: &Seed,
    ) -> (Self, Scene) {
        let (chart, depth) = (Chart::blank(&level), level.depth);
        let scene = Scene::new(level, chart, Some(Held::Weapon(WeaponKind::Sword)), &ruleset.combat);
        let fight = FightState::new(seed.stream(Stream::Play, depth), depth == 1);
        (Self::resume(ruleset, seed, Run::new(options), fight, &scene), scene)
    }

    pub fn resume(
        ruleset: &'static DescentRuleset,
        seed: &Seed,
        run: Run,
        fight: FightState,
        scene: &Scene,
    ) -> Self {
        let scaling = ruleset.campaign.tuning(run.options.difficulty).scaling;
        Self { ruleset, seed: seed.clone(), fight: Fight::new(fight, scaling, scene), run }
    }

    /// The level at `depth`, as the player finds it.
    pub fn level_at(&self, depth: u32) -> Level {
        generate(self.ruleset, &self.seed, self.run.options, depth)
    }

    pub fn status(&self, scene: &Scene) -> DescentStatus {
        DescentStatus::of(&self.ruleset.campaign, scene, &self.run, &self.fight.state)
    }

    /// The tick on which the victory is announced, once the first king has fallen.
    pub fn victory_tick(&self) -> Option<u32> {
        self.fight.state.boss_fell_at.map(|tick| tick.saturating_add(VICTORY_DELAY))
    }

    fn descend(&mut self, scene: &mut Scene) {
        let mut depth = scene.level.depth;
        count::add(&mut depth, 1);
        scene.enter(self.level_at(depth));
        self.fight.enter_level(scene, self.seed.stream(Stream::Play, depth));
        scene.tell(EventKind::Descended { depth });
    }

    /// Takes the way down, if the player is on it or skips to it. True if they did.
    fn leave(&mut self, scene: &mut Scene, command: Command) -> bool {
        let is_on_exit =
            |position| scene.level.exit.is_some_and(|exit| centre_of(exit).distance(position) < EXIT_RADIUS);
        let on_exit = is_on_exit(scene.player.position());
        if command.has(Action::NextLevel) && !self.run.options.daily {
            self.fight.state.tally.ranked = false;
            self.descend(scene);
        } else if self.fight.state.boss_fell_at.is_some_and(|tick| scene.tick <= tick + VICTORY_DELAY) {
            // The throne stands on the exit, and the victor should not drop through it unsung.
            return false;
        } else if on_exit && !scene.exit_sealed {
            self.descend(scene);
            self.run.offer = shop::stock(
                &self.ruleset.campaign,
                &self.fight.state,
                &mut self.seed.stream(Stream::Shop, scene.level.depth),
            );
        } else {
            if on_exit && !is_on_exit(scene.player.previous.position) {
                scene.tell(EventKind::ExitSealed);
            }
            return false;
        }
        true
    }

    fn die(&mut self, scene: &mut Scene) {
        count::add(&mut self.fight.state.tally.deaths, 1);
        if self.run.options.daily {
            self.run.phase = Phase::Over;
            return;
        }
        let lost = self.fight.state.treasure / 2;
        self.fight.state.treasure -= lost;
        self.fight.revive(scene);
        scene.tell(EventKind::Respawned { lost });
    }
}

impl GameMode for Descent {
    fn tick(&mut self, scene: &mut Scene, command: Command) {
        self.run.phase = Phase::Playing;
        shop::trade(
            &self.ruleset.campaign,
            scene,
            &mut self.fight,
            std::mem::take(&mut self.run.offer),
            command,
        );
        tutor::watch(&mut self.run.learnt, scene, command);
        self.fight.carry_dash(scene);
        if self.leave(scene, command) {
            return;
        }
        self.fight.tick(scene, command);
        if scene.player.hp == 0 {
            self.die(scene);
        } else if self.fight.state.boss_fell_at.is_some_and(|tick| scene.tick == tick + VICTORY_DELAY) {
            self.run.phase = Phase::Won;
            scene.tell(EventKind::Won);
        }
    }

    fn phase(&self) -> Phase {
        self.run.phase
    }

    fn score(&self, _scene: &Scene) -> u32 {
        self.fight.state.treasure
    }

    fn prompt(&self, scene: &Scene) -> Option<Prompt> {
        self.fight.prompt(scene)
    }

    fn has_offer(&self) -> bool {
        shop::can_afford_any(&self.ruleset.campaign, &self.fight.state, self.run.offer)
    }
}

#[cfg(test)]
mod tests;
