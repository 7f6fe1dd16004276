//! Map mode: a walk through a level from a file, with nothing to win or lose.

use super::Rules;
use super::scene::Scene;
use super::sight::Chart;
use super::status::{Mode, Phase, Status};
use crate::cub::Map;
use crate::input::Command;

pub struct Stroll;

impl Stroll {
    pub fn scene(map: Map) -> Scene {
        Scene { decor: Some(map.decor), ..Scene::new(map.level, Chart::Whole) }
    }
}

impl Rules for Stroll {
    fn tick(&mut self, _: &mut Scene, _: Command) {}

    fn phase(&self) -> Phase {
        Phase::Playing
    }

    fn status(&self, scene: &Scene) -> Status {
        Status::of(Mode::Map, Phase::Playing, scene)
    }
}
