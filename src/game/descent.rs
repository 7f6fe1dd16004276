//! Descent: go down through generated dungeons.

mod interact;
mod populate;
mod skull;

use super::Rules;
use super::event::Event;
use super::scene::Scene;
use super::status::{Mode, Status};
use crate::input::{Action, Command};
use crate::world::dungeon::Dungeon;
use crate::world::grid::{cell_at, centre_of};
use crate::world::paths::DistanceField;
use crate::world::seed::{Random, Seed, Stream};

/// How near the exit's centre counts as standing on it.
const EXIT_RADIUS: f32 = 0.6;
/// The longest way round that an enemy will take to the player, in steps.
const LONGEST_CHASE: u32 = 120;

pub struct Descent {
    seed: Seed,
    depth: u32,
    treasure: u32,
    random: Random,
    to_player: DistanceField,
}

impl Descent {
    pub fn start(seed: Seed, depth: u32) -> (Self, Scene) {
        let dungeon = Dungeon::generate(depth, &mut seed.stream(Stream::Layout, depth));
        let mut scene = Scene::new(dungeon.level);
        populate::populate(&mut scene, &dungeon.rooms, depth, &mut seed.stream(Stream::Population, depth));
        (Self::over(&scene, seed, depth), scene)
    }

    fn over(scene: &Scene, seed: Seed, depth: u32) -> Self {
        let random = seed.stream(Stream::Play, depth);
        Self { seed, depth, treasure: 0, random, to_player: DistanceField::new(scene.level.tiles.size()) }
    }

    fn descend(&mut self, scene: &mut Scene) {
        let (next, below) = Self::start(self.seed.clone(), self.depth.saturating_add(1));
        *self = Self { treasure: self.treasure, ..next };
        scene.enter(below.level);
        (scene.creatures, scene.items) = (below.creatures, below.items);
        scene.events.push(Event::Descended { depth: self.depth });
    }

    fn respawn(&mut self, scene: &mut Scene) {
        let lost = self.treasure / 2;
        self.treasure -= lost;
        scene.player.hp = scene.player.max_hp;
        scene.return_to_start();
        scene.events.push(Event::Respawned { lost });
    }

    fn track_player(&mut self, scene: &Scene) {
        let cell = cell_at(scene.player.position());
        if self.to_player.goal() != Some(cell) {
            self.to_player.search(cell, LONGEST_CHASE, |cell| !scene.level.tiles.is_solid(cell));
        }
    }
}

impl Rules for Descent {
    fn tick(&mut self, scene: &mut Scene, command: Command) {
        let on_exit = |exit| centre_of(exit).distance(scene.player.position()) < EXIT_RADIUS;
        if command.has(Action::NextLevel) || scene.level.exit.is_some_and(on_exit) {
            return self.descend(scene);
        }
        if command.has(Action::Interact) {
            interact::interact(scene, &mut self.treasure);
        }
        self.track_player(scene);
        for index in 0..scene.creatures.len() {
            skull::act(scene, index, &self.to_player, &mut self.random);
        }
        if scene.player.hp == 0 {
            self.respawn(scene);
        }
    }

    fn status(&self, scene: &Scene) -> Status {
        Status {
            mode: Mode::Descent,
            level: self.depth,
            score: self.treasure,
            hp: scene.player.hp,
            max_hp: scene.player.max_hp,
            prompt: interact::prompt(scene),
        }
    }
}

#[cfg(test)]
pub mod sketch;
#[cfg(test)]
mod tests;
