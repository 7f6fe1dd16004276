//! Fighting, for any mode: enemies, weapons, bolts, traps, locks and relics.

mod actor;
mod alarm;
mod arms;
mod behaviour;
mod bolts;
mod conditions;
mod dash;
mod defence;
mod elite;
mod falls;
mod harm;
mod interact;
mod locks;
mod melee;
mod muster;
mod omens;
mod play;
mod reach;
pub mod relic;
mod standing;
mod state;
mod traps;
mod turns;

use glam::Vec2;

use super::rules::Prompt;
use super::scene::Scene;
use crate::input::{Action, Command};
use crate::world::footing;
use crate::world::grid::cell_at;
use crate::world::paths::DistanceField;
use crate::world::seed::Random;
pub use muster::wave_size;
use play::Play;
pub use play::Severity;
use relic::Relic;
pub use standing::FightStanding;
pub use state::{FightState, Tally};

/// The longest way round that an enemy will take to the player, in steps.
const LONGEST_CHASE: u32 = 120;
const LONGEST_FLIGHT: u32 = 30;
const HEART_HEALTH: u32 = 4;

#[derive(Clone)]
pub struct Fight {
    pub state: FightState,
    severity: Severity,
    /// These are only caches: they follow from the scene, as it was at `surveyed`.
    to_player: DistanceField,
    by_air: DistanceField,
    surveyed: u32,
}

impl Fight {
    pub fn new(state: FightState, severity: Severity, scene: &Scene) -> Self {
        let to_player = DistanceField::new(scene.level.tiles.size());
        let by_air = DistanceField::new(scene.level.tiles.size());
        Self { state, severity, to_player, by_air, surveyed: scene.revision }
    }

    /// Follows the scene into its new level.
    pub fn enter_level(&mut self, scene: &mut Scene, random: Random) {
        self.to_player = DistanceField::new(scene.level.tiles.size());
        self.by_air = DistanceField::new(scene.level.tiles.size());
        conditions::on_arrival(scene, &self.state);
        muster::on_arrival(scene, self.severity);
        (self.state.random, self.state.has_key, self.state.dash) = (random, false, Vec2::ZERO);
        locks::reveal_chart(scene, &self.state);
    }

    /// Moves a dashing player. It comes before [`Fight::tick`], so that a mode can look at where they end up.
    pub fn carry_dash(&self, scene: &mut Scene) {
        dash::carry(scene, self.state.dash);
    }

    pub fn tick(&mut self, scene: &mut Scene, command: Command) {
        self.find_ways_to_player(scene);
        let play = &mut self.play(scene);
        dash::start_if_asked(play, command);
        dash::cut_in_passing(play);
        if play.severity.is_abyssal {
            // A key is held for at least a tick, so that the task sees it.
            locks::try_nearby_doors(play);
            arms::tick(play, command);
            conditions::tick(play);
        } else {
            if command.has(Action::Interact) {
                interact::interact(play);
            }
            if command.has(Action::Cast) {
                bolts::cast(play);
            }
            locks::try_nearby_doors(play);
            bolts::fly(play);
        }
        traps::move_spikes(play);
        omens::land(play);
        falls::catch_player(play);
        muster::let_in_the_waiting(play);
        turns::bury_the_dead(play);
        turns::let_enemies_act(play);
    }

    pub fn prompt(&self, scene: &Scene) -> Option<Prompt> {
        let object = if self.severity.is_abyssal { arms::object } else { interact::object };
        interact::prompt(scene, object(scene, &self.state)?)
    }

    pub fn grant(&mut self, scene: &mut Scene, relic: Relic) {
        self.state.relics.insert(relic);
        if relic == Relic::Heart {
            scene.player.max_hp += HEART_HEALTH;
            scene.player.hp = scene.player.max_hp;
        }
        locks::reveal_chart(scene, &self.state);
    }

    /// Puts a dead player back at the start, whole, where nobody knows of them.
    pub fn revive(&mut self, scene: &mut Scene) {
        self.state.dash = Vec2::ZERO;
        scene.player.hp = scene.player.max_hp;
        scene.bolts.clear();
        scene.return_to_start();
        alarm::call_off_hunt(scene);
    }

    fn play<'a>(&'a mut self, scene: &'a mut Scene) -> Play<'a> {
        let Self { state, severity, to_player, by_air, .. } = self;
        Play { scene, fight: state, severity: *severity, to_player, by_air, noise: 0 }
    }

    fn find_ways_to_player(&mut self, scene: &Scene) {
        let cell = cell_at(scene.player.position());
        let is_moving = !scene.sliding_doors.is_empty() || !scene.signals.moving.is_empty();
        let has_changed = is_moving || self.surveyed != scene.revision;
        if self.to_player.goal() != Some(cell) || has_changed {
            let level = &scene.level;
            self.to_player.search_by(cell, LONGEST_CHASE, &|from, to| {
                footing::can_stand(level, from) && footing::has_room(level, level.terrain[from].floor, to)
            });
            self.by_air.search(cell, LONGEST_FLIGHT, |cell| footing::can_fly_into(level, cell));
            self.surveyed = scene.revision;
        }
    }
}

#[cfg(test)]
mod tests;
