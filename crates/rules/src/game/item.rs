//! Things that lie about to be collected.

use glam::Vec2;
use minicbor::{Decode, Encode};
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use crate::codec::plain;
use crate::world::script::PartId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Encode, Decode, IntoStaticStr, VariantArray)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum ItemKind {
    #[n(0)] Health,
    #[n(1)] Treasure,
    /// A chest: much treasure at once.
    #[n(2)] Hoard,
    /// A charge for the ranged attack.
    #[n(3)] Ember,
    /// Opens the level's vault.
    #[n(4)] Key,
    /// Hunt's.
    #[n(5)] Gold,
}

impl ItemKind {
    /// What stands for it in a drawn level.
    pub fn letter(self) -> char {
        match self {
            Self::Health => 'h',
            Self::Treasure => '$',
            Self::Hoard => 'H',
            Self::Ember => '*',
            Self::Key => 'k',
            Self::Gold => 'g',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Item {
    #[n(0)] pub kind: ItemKind,
    #[n(1)] #[cbor(with = "plain")] pub position: Vec2,
    #[n(2)] pub part: Option<PartId>,
}

impl Item {
    pub fn new(kind: ItemKind, position: Vec2) -> Self {
        Self { kind, position, part: None }
    }
}
