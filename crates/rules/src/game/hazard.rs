//! Things that hurt and are not creatures.

use glam::Vec2;
use minicbor::{Decode, Encode};

use super::bestiary::CreatureKind;
use super::missile::Missile;
use crate::codec::plain;
use crate::world::grid::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Bolt {
    #[n(0)] #[cbor(with = "plain")] pub position: Vec2,
    #[n(1)] #[cbor(with = "plain")] pub previous: Vec2,
    /// Whether the player threw it.
    #[n(2)] pub friendly: bool,
    /// Cells a tick.
    #[n(3)] #[cbor(with = "plain")] pub velocity: Vec2,
    /// The creature that first threw it, if one did.
    #[n(4)] pub caster: Option<CreatureKind>,
    #[n(5)] #[cbor(default)] pub missile: Missile,
    /// The height of its middle, and the cells a tick by which that rises.
    #[n(6)] #[cbor(default)] pub z: f32,
    #[n(7)] #[cbor(default)] pub climb: f32,
    /// Whether it has gone into a body, and flies on.
    #[n(8)] #[cbor(default)] pub has_struck: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Spikes {
    #[n(0)] Down,
    /// About to spring.
    #[n(1)] Trembling,
    #[n(2)] Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Trap {
    #[n(0)] #[cbor(with = "plain")] pub cell: Cell,
    #[n(1)] pub spikes: Spikes,
}
