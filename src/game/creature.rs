//! Creatures, as every mode and the renderer know them.

use glam::Vec2;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum CreatureKind {
    /// The original ☠.
    Skull,
    /// Fast, frail and never alone.
    Rat,
    /// Keeps its distance and casts bolts.
    Cultist,
    /// Armoured, except after it swings.
    Brute,
    /// Sleeps in the shape of a chest.
    Mimic,
    /// Drifts close, swells and bursts.
    Bloat,
    /// The boss.
    King,
}

/// What a creature is seen to be doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Asleep,
    /// Awake, and standing or walking.
    Active,
    /// Showing the attack that is about to land.
    WindUp,
    Strike,
    /// Spent after an attack, or staggered.
    Open,
}

#[derive(Clone, Debug)]
pub struct Creature {
    pub kind: CreatureKind,
    pub position: Vec2,
    pub previous: Vec2,
    pub hp: u32,
    pub pose: Pose,
    /// The tick on which it took its pose.
    pub posed_at: u32,
    /// The tick of the latest wound.
    pub hurt_at: Option<u32>,
    /// Cells a tick, while it glides.
    pub velocity: Vec2,
    /// The tick on which the present glide ends.
    pub glide_ends: u32,
    pub next_step: u32,
    pub next_hit: u32,
}

impl Creature {
    pub fn new(kind: CreatureKind, position: Vec2, hp: u32) -> Self {
        Self {
            kind,
            position,
            previous: position,
            hp,
            pose: Pose::Active,
            posed_at: 0,
            hurt_at: None,
            velocity: Vec2::ZERO,
            glide_ends: 0,
            next_step: 0,
            next_hit: 0,
        }
    }
}
