//! Creatures, as every mode and the renderer know them.

use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// It cannot be killed, and only gets faster.
    Monster,
}

/// What a creature is seen to be doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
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
    pub mind: Mind,
}

/// What a behaviour remembers from tick to tick. Nothing else reads it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Mind {
    /// Whether it knows of the player.
    pub hunting: bool,
    /// The tick on which a pose that runs out does so.
    pub pose_ends: u32,
    /// The way its attack will go, as a unit vector.
    pub aim: Vec2,
    /// Cells a tick, while it glides or wanders.
    pub velocity: Vec2,
    /// The tick on which the present glide ends.
    pub glide_ends: u32,
    pub next_step: u32,
    pub next_hit: u32,
    /// Knock-back that is yet to be travelled, in cells.
    pub recoil: Vec2,
    /// The tick on which the player last dashed past it.
    pub brushed_at: Option<u32>,
    /// For a creature that fights in stages: which it is in, and how many attacks it has begun.
    pub stage: u8,
    pub attacks: u8,
}

impl Creature {
    pub fn new(kind: CreatureKind, position: Vec2, hp: u32) -> Self {
        let (pose, mind) = (Pose::Active, Mind::default());
        Self { kind, position, previous: position, hp, pose, posed_at: 0, hurt_at: None, mind }
    }

    /// Whether it passes for a chest.
    pub fn is_disguised(&self) -> bool {
        self.kind == CreatureKind::Mimic && self.pose == Pose::Asleep
    }

    /// Takes `pose` on tick `now`, for `ticks` if it is one that runs out.
    pub fn adopt(&mut self, pose: Pose, now: u32, ticks: u32) {
        (self.pose, self.posed_at, self.mind.pose_ends) = (pose, now, now + ticks);
    }
}
