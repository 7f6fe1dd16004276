//! Creatures, as every mode and the renderer know them.

use glam::Vec2;
use minicbor::{Decode, Encode};

use super::bestiary::{CreatureKind, SpeciesId};
use super::twist::Twist;
use crate::codec::plain;
use crate::world::script::PartId;

/// What a creature is seen to be doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Pose {
    #[n(0)] Asleep,
    /// Awake, and standing or walking.
    #[n(1)] Active,
    /// Showing the attack that is about to land.
    #[n(2)] WindUp,
    #[n(3)] Strike,
    /// Spent after an attack, or staggered.
    #[n(4)] Open,
}

/// Creatures of different sides fight each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Side {
    #[default]
    #[n(0)] Enemy,
    /// An enemy of the player too.
    #[n(1)] Rival,
    /// It never hunts the player, and nothing that the player does can hurt it.
    #[n(2)] Friend,
}

#[derive(Clone, Copy, Debug, Encode, Decode)]
#[rustfmt::skip]
pub struct Creature {
    /// Its row's.
    #[n(0)] pub kind: CreatureKind,
    #[n(16)] #[cbor(default)] pub species: SpeciesId,
    #[n(1)] #[cbor(with = "plain")] pub position: Vec2,
    #[n(2)] #[cbor(with = "plain")] pub previous: Vec2,
    #[n(3)] pub hp: u32,
    #[n(4)] pub pose: Pose,
    /// The tick on which it took its pose.
    #[n(5)] pub posed_at: u32,
    /// The tick of the latest wound.
    #[n(6)] pub hurt_at: Option<u32>,
    #[n(7)] pub mind: Mind,
    /// The height of its feet, in cells.
    #[n(8)] #[cbor(default)] pub z: f32,
    /// What is left of a throw, in cells.
    #[n(9)] #[cbor(default, with = "plain")] pub flight: Vec2,
    #[n(10)] #[cbor(default)] pub frozen_until: u32,
    #[n(11)] #[cbor(default)] pub burning_until: u32,
    // Number 12 was used by save 3.
    /// What makes it an elite.
    #[n(13)] pub twist: Option<Twist>,
    /// The tick until which a ward turns every blow from it.
    #[n(14)] #[cbor(default)] pub shielded_until: u32,
    /// The tick on which a boss began to die.
    #[n(15)] pub dying_since: Option<u32>,
    #[n(17)] #[cbor(default)] pub side: Side,
    /// The ticks until which no blow makes it reel, and none throws it.
    #[n(18)] #[cbor(default)] pub steady_until: u32,
    #[n(19)] #[cbor(default)] pub braced_until: u32,
    /// The tick on which it vanishes, and is no kill.
    #[n(20)] pub leaves_at: Option<u32>,
    /// The treasure that it has taken from the player.
    #[n(21)] #[cbor(default)] pub stolen: u32,
    #[n(22)] pub part: Option<PartId>,
    /// What programs tell it from the others by. It is 0 until the end of its first tick.
    #[n(23)] #[cbor(default)] pub serial: u32,
}

/// What a behaviour remembers from tick to tick.
#[derive(Clone, Copy, Debug, Default, Encode, Decode)]
#[rustfmt::skip]
pub struct Mind {
    /// Whether it knows of the player.
    #[n(0)] pub hunting: bool,
    /// The tick on which a pose that runs out does so.
    #[n(1)] pub pose_ends: u32,
    /// The way its attack will go, as a unit vector.
    #[n(2)] #[cbor(with = "plain")] pub aim: Vec2,
    /// Cells a tick, while it glides or wanders.
    #[n(3)] #[cbor(with = "plain")] pub velocity: Vec2,
    /// The tick on which the present glide ends.
    #[n(4)] pub glide_ends: u32,
    #[n(5)] pub next_step: u32,
    #[n(6)] pub next_hit: u32,
    /// Knock-back that is yet to be travelled, in cells.
    #[n(7)] #[cbor(with = "plain")] pub recoil: Vec2,
    /// The tick on which the player last dashed past it.
    #[n(8)] pub brushed_at: Option<u32>,
    /// For a creature that fights in stages: which it is in, and how many attacks it has begun.
    #[n(9)] pub stage: u8,
    #[n(10)] pub attacks: u8,
    /// Whether it cannot come to the player, or keeps to a height where they may not reach it.
    #[n(11)] #[cbor(default)] pub is_aloof: bool,
    /// Whether the attack that it is making is meant for another creature.
    #[n(12)] #[cbor(default)] pub is_skirmishing: bool,
}

impl Creature {
    /// Awake and unaware, and as yet with no health or height: `Scene::new_creature` gives it those.
    pub(super) fn new(kind: CreatureKind, species: SpeciesId, position: Vec2) -> Self {
        Self {
            kind,
            species,
            position,
            previous: position,
            hp: 0,
            pose: Pose::Active,
            posed_at: 0,
            hurt_at: None,
            mind: Mind::default(),
            z: 0.0,
            flight: Vec2::ZERO,
            frozen_until: 0,
            burning_until: 0,
            twist: None,
            shielded_until: 0,
            dying_since: None,
            side: Side::Enemy,
            steady_until: 0,
            braced_until: 0,
            leaves_at: None,
            stolen: 0,
            part: None,
            serial: 0,
        }
    }

    pub fn is_friend(&self) -> bool {
        self.side == Side::Friend
    }

    pub fn is_shielded(&self, now: u32) -> bool {
        now < self.shielded_until
    }

    /// Whether it is after the player, and will come to be fought.
    pub fn is_besetting(&self) -> bool {
        self.mind.hunting && !self.mind.is_aloof
    }

    pub fn is_frozen(&self, now: u32) -> bool {
        now < self.frozen_until
    }

    pub fn is_burning(&self, now: u32) -> bool {
        now < self.burning_until
    }

    /// Leaves it open for at least `ticks`.
    pub fn daze(&mut self, now: u32, ticks: u32) {
        let left = if self.pose == Pose::Open { self.mind.pose_ends.saturating_sub(now) } else { 0 };
        self.adopt(Pose::Open, now, ticks.max(left));
    }

    pub fn thaw(&mut self, now: u32) {
        if self.is_frozen(now) {
            (self.frozen_until, self.mind.pose_ends) = (0, now);
        }
    }

    /// Takes `pose` on tick `now`, for `ticks` if it is one that runs out.
    pub fn adopt(&mut self, pose: Pose, now: u32, ticks: u32) {
        (self.pose, self.posed_at, self.mind.pose_ends) = (pose, now, now + ticks);
    }
}
