//! Things that hurt and are not creatures.

use glam::Vec2;
use minicbor::{Decode, Encode};

use super::bestiary::CreatureKind;
use super::cbor;
use crate::world::grid::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Bolt {
    #[cbor(n(0), with = "cbor")] pub position: Vec2,
    #[cbor(n(1), with = "cbor")] pub previous: Vec2,
    /// Whether the player threw it.
    #[n(2)] pub friendly: bool,
    /// Cells a tick.
    #[cbor(n(3), with = "cbor")] pub velocity: Vec2,
    /// The creature that first threw it, if one did.
    #[n(4)] pub caster: Option<CreatureKind>,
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
    #[cbor(n(0), with = "cbor")] pub cell: Cell,
    #[n(1)] pub spikes: Spikes,
}
