//! Map mode: a walk through a level from a file, with nothing to win or lose.

use super::rules::Rules;
use super::scene::Scene;
use crate::input::Command;

#[derive(Clone)]
pub struct MapWalk;

impl Rules for MapWalk {
    fn tick(&mut self, _: &mut Scene, _: Command) {}
}
