//! Hunt: gather gold in a maze, with a monster that only gets faster.

mod dread;
mod gold;
mod monster;

use serde::Serialize;

use super::bestiary::CreatureKind;
use super::event::Cause;
use super::item::ItemKind;
use super::mode::{GameMode, Phase, Prompt};
use super::scene::{Held, Scene};
use super::sight::Chart;
use crate::input::{Action, Command};
use crate::rulesets;
use crate::world::grid::cell_at;
use crate::world::level::Level;
use crate::world::maze::Maze;
use crate::world::paths::DistanceField;
use crate::world::seed::{Seed, Stream};
use dread::Dread;
use gold::Gold;
use monster::Monster;

/// Cells. The minimap fogs everything further away.
const CHART_REACH: i32 = 3;

#[derive(Clone)]
pub struct Hunt {
    maze: Maze,
    monster: Monster,
    gold: Gold,
    dread: Dread,
    to_player: DistanceField,
    phase: Phase,
}

/// Hunt's part of the status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HuntStatus {
    pub maze: Maze,
    gold_left: usize,
    /// What each piece is worth.
    worth: u32,
    /// How near the monster is, from 0 to 5: what the heartbeat tells.
    pub dread: u32,
}

impl Hunt {
    pub fn start(maze: Maze, seed: &Seed) -> (Self, Scene) {
        Self::within(maze, maze.build(&mut seed.stream(Stream::Layout, 1)), seed)
    }

    fn within(maze: Maze, level: Level, seed: &Seed) -> (Self, Scene) {
        let to_player = level.tiles.distances_to(level.start);
        let mut scene =
            Scene::new(level, Chart::Near(CHART_REACH), Some(Held::Lantern), &rulesets::hunt::COMBAT);
        (scene.player.hp, scene.player.max_hp, scene.minimap_open) = (1, 1, true);
        let monster = Monster::release(&mut scene, &to_player);
        let gold = Gold::scatter(&mut scene, seed.stream(Stream::Population, 1));
        (Self { maze, monster, gold, dread: Dread::default(), to_player, phase: Phase::Playing }, scene)
    }

    pub fn status(&self, scene: &Scene) -> HuntStatus {
        HuntStatus {
            maze: self.maze,
            gold_left: scene.items.len(),
            worth: self.gold.worth,
            dread: self.dread.level(),
        }
    }

    /// The last thing the player sees is its face.
    fn be_caught(&mut self, scene: &mut Scene) {
        let player = &mut scene.player;
        let turn = player.stance.bearing_to(self.monster.position);
        player.stance.angle = (player.stance.angle + turn).rem_euclid(std::f32::consts::TAU);
        (player.stance.glance, player.stance.pitch, scene.lantern) = (0.0, 0.0, 1.0);
        player.previous = player.stance;
        scene.kill_player(Cause::Creature(CreatureKind::Monster));
        self.phase = Phase::Over;
    }
}

impl GameMode for Hunt {
    fn tick(&mut self, scene: &mut Scene, command: Command) {
        if command.has(Action::Interact) {
            self.gold.collect(scene);
        }
        let cell = cell_at(scene.player.position());
        if self.to_player.goal() != Some(cell) {
            self.to_player.search(cell, u32::MAX, |cell| scene.level.tiles.is_passable(cell));
        }
        if self.monster.pursue(scene, &self.to_player) {
            self.be_caught(scene);
        } else {
            self.dread.feel(scene, self.to_player.steps_from(cell_at(self.monster.position)));
        }
    }

    fn phase(&self) -> Phase {
        self.phase
    }

    fn score(&self, _scene: &Scene) -> u32 {
        self.gold.gathered
    }

    fn prompt(&self, scene: &Scene) -> Option<Prompt> {
        gold::at_hand(scene).map(|_| Prompt::Take(ItemKind::Gold))
    }
}

#[cfg(test)]
mod tests;
