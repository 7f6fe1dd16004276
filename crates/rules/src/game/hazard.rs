//! Things that hurt and are not creatures.

use glam::Vec2;

use super::bestiary::CreatureKind;
use super::missile::Missile;
use crate::archive::Saved;
use crate::world::grid::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Saved)]
#[rustfmt::skip]
pub struct Bolt {
    #[n(0)] pub position: Vec2,
    #[n(1)] pub previous: Vec2,
    /// Whether the player threw it.
    #[n(2)] pub friendly: bool,
    /// Cells a tick.
    #[n(3)] pub velocity: Vec2,
    /// The creature that first threw it, if one did.
    #[n(4)] pub caster: Option<CreatureKind>,
    #[n(5)] pub missile: Missile,
    /// The height of its middle, and the cells a tick by which that rises.
    #[n(6)] pub z: f32,
    #[n(7)] pub climb: f32,
    /// Whether it has gone into a body, and flies on.
    #[n(8)] pub has_struck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Saved)]
#[rustfmt::skip]
pub enum Spikes {
    #[n(0)] Down,
    /// About to spring.
    #[n(1)] Trembling,
    #[n(2)] Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Saved)]
#[rustfmt::skip]
pub struct Trap {
    #[n(0)] pub cell: Cell,
    #[n(1)] pub spikes: Spikes,
}
