//! Things that lie about to be collected.

use glam::Vec2;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item {
    pub kind: ItemKind,
    pub position: Vec2,
}
