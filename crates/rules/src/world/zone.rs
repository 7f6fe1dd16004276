//! Parts of a level in which something happens.

use minicbor::{Decode, Encode};

use super::device::Signal;
use super::grid::Cell;
use super::rect::Rect;
use crate::codec::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum ZoneKind {
    /// It gives its signal when the player enters.
    #[n(0)] Trigger,
    /// It gives its signal once the player has entered, and its enemies are dead.
    #[n(1)] Fight,
    /// As a trigger, and it is dark until the level's task is done.
    #[n(2)] Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Zone {
    #[n(0)] pub kind: ZoneKind,
    #[n(1)] pub bounds: Rect,
    #[n(2)] pub signal: Signal,
    /// The last cell of it on the way on.
    #[n(3)] #[cbor(with = "plain")] pub way_out: Cell,
    /// The tick on which the player first came in.
    #[n(4)] pub entered_at: Option<u32>,
}
