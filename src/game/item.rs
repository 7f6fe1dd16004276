//! Things that lie about to be collected.

use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ItemKind {
    Health,
    Treasure,
    /// A chest: much treasure at once.
    Hoard,
    /// A charge for the ranged attack.
    Ember,
    /// Opens the level's vault.
    Key,
    Gold,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub kind: ItemKind,
    pub position: Vec2,
}
