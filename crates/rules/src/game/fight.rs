//! Fighting, for any mode: enemies, weapons, bolts, traps, locks and relics.
//!
//! Imports point one way, from each of these layers to those after it:
//!
//! 1. `turns`, `skirmish`, `friends`, `behaviour/`, `elite` and `actor/`: what enemies do
//! 2. `arms/` and `dash`: what the player does; `hazards/`: what the place does
//! 3. `player_damage`, then `explosion`
//! 4. `throws`, then `frost`, `fire` and `casks`: what can be done to a body or a cell
//! 5. `enemy_damage`, then `defence`, `poise`, `alarm` and `conditions`

mod actor;
pub(super) mod alarm;
pub mod arms;
pub mod behaviour;
mod casks;
mod conditions;
mod dash;
mod defence;
mod elite;
pub(super) mod enemy_damage;
mod explosion;
pub(super) mod fire;
pub(super) mod friends;
mod frost;
mod hazards;
pub(super) mod interact;
pub(super) mod locks;
mod mechanics;
pub(super) mod player_damage;
mod poise;
mod skirmish;
pub(super) mod spawning;
mod throws;

pub(super) mod context;
pub(super) mod reach;
pub mod relic;
pub(super) mod state;
mod status;

mod turns;

use glam::Vec2;

use super::mode::Prompt;
use super::scene::Scene;
use crate::input::Command;
use crate::world::footing;
use crate::world::grid::cell_at;
use crate::world::paths::DistanceField;
use crate::world::seed::Random;
pub use actor::Behaviour;
pub use context::Scaling;
use context::TickContext;
use hazards::{falls, telegraphs, traps};
pub use mechanics::{Mechanics, Tactics, Wariness};
pub use poise::Poise;
use relic::Relic;
pub use spawning::wave_size;
pub use state::{FightState, Tally};
pub use status::FightStatus;

/// The longest way round that an enemy will take to the player, in steps.
const LONGEST_CHASE: u32 = 120;
const LONGEST_FLIGHT: u32 = 30;
pub(super) const HEART_HEALTH: u32 = 4;

#[derive(Clone)]
pub struct Fight {
    pub state: FightState,
    scaling: Scaling,
    /// These are only caches: they follow from the scene, as it was at `surveyed`.
    to_player: DistanceField,
    by_air: DistanceField,
    surveyed: u32,
}

impl Fight {
    pub fn new(state: FightState, scaling: Scaling, scene: &Scene) -> Self {
        let to_player = DistanceField::new(scene.level.tiles.size());
        let by_air = DistanceField::new(scene.level.tiles.size());
        Self { state, scaling, to_player, by_air, surveyed: scene.revision }
    }

    /// Follows the scene into its new level.
    pub fn enter_level(&mut self, scene: &mut Scene, random: Random) {
        self.to_player = DistanceField::new(scene.level.tiles.size());
        self.by_air = DistanceField::new(scene.level.tiles.size());
        conditions::on_arrival(scene, &self.state);
        spawning::on_arrival(scene);
        (self.state.random, self.state.has_key, self.state.dash) = (random, false, Vec2::ZERO);
        locks::reveal_chart(scene, &self.state);
        friends::whistle(scene, &self.state);
    }

    /// Moves a dashing player. It comes before [`Fight::tick`], so that a mode can look at where they end up.
    pub fn carry_dash(&self, scene: &mut Scene) {
        dash::carry(scene, self.state.dash);
    }

    pub fn tick(&mut self, scene: &mut Scene, command: Command) {
        self.find_ways_to_player(scene);
        let context = &mut self.context(scene);
        dash::start_if_asked(context, command);
        dash::cut_in_passing(context);
        (context.scene.combat.mechanics.player_turn)(context, command);
        traps::move_spikes(context);
        telegraphs::land(context);
        falls::catch_player(context);
        spawning::let_in_the_waiting(context);
        turns::remove_the_dead(context);
        turns::let_enemies_act(context);
    }

    pub fn prompt(&self, scene: &Scene) -> Option<Prompt> {
        interact::prompt(scene, (scene.combat.mechanics.object)(scene, &self.state)?)
    }

    pub fn grant(&mut self, scene: &mut Scene, relic: Relic) {
        self.state.relics.insert(relic);
        if relic == Relic::Heart {
            scene.player.max_hp += HEART_HEALTH;
            scene.player.hp = scene.player.max_hp;
        }
        locks::reveal_chart(scene, &self.state);
        friends::whistle(scene, &self.state);
    }

    /// Puts a dead player back at the start, whole, where nobody knows of them.
    pub fn revive(&mut self, scene: &mut Scene) {
        self.state.dash = Vec2::ZERO;
        scene.player.hp = scene.player.max_hp;
        scene.bolts.clear();
        scene.return_to_start();
        alarm::call_off_hunt(scene);
    }

    fn context<'a>(&'a mut self, scene: &'a mut Scene) -> TickContext<'a> {
        let Self { state, scaling, to_player, by_air, .. } = self;
        TickContext { scene, fight: state, scaling: *scaling, to_player, by_air, noise: 0 }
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
