//! Map mode: a walk through a level from a file, with nothing to win or lose.

use super::mode::GameMode;
use super::scene::Scene;
use crate::input::Command;

#[derive(Clone)]
pub struct MapWalk;

impl GameMode for MapWalk {
    fn tick(&mut self, _: &mut Scene, _: Command) {}
}
