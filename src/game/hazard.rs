//! Things that hurt and are not creatures.

use glam::Vec2;

use crate::world::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bolt {
    pub position: Vec2,
    pub previous: Vec2,
    /// Whether the player threw it.
    pub friendly: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spikes {
    Down,
    /// About to spring.
    Trembling,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trap {
    pub cell: Cell,
    pub spikes: Spikes,
}
