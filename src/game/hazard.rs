//! Things that hurt and are not creatures.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::creature::CreatureKind;
use crate::world::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bolt {
    pub position: Vec2,
    pub previous: Vec2,
    /// Whether the player threw it.
    pub friendly: bool,
    /// Cells a tick.
    pub velocity: Vec2,
    /// The creature that first threw it, if one did.
    pub caster: Option<CreatureKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spikes {
    Down,
    /// About to spring.
    Trembling,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trap {
    pub cell: Cell,
    pub spikes: Spikes,
}
