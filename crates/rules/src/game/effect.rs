//! Short-lived sights that the rules raise and the renderer draws. They affect nothing.

use glam::Vec2;
use minicbor::{Decode, Encode};

use super::bestiary::CreatureKind;
use super::time::seconds;
use crate::codec::{bare_variants, plain};
use crate::world::script::RoleId;

pub const EFFECT_TICKS: u32 = seconds(0.5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    /// A blow or a bolt landed.
    Impact,
    /// A blow glanced off armour.
    Deflection,
    /// A weapon cut letters out of it.
    Wound(CreatureKind),
    Death(CreatureKind),
    /// An explosion or a shock wave.
    Blast,
    /// A ring of dust, from a blow on the ground.
    Quake,
    Frost,
    Gust,
    /// An item was taken.
    Glitter,
    /// Stone that bursts from the ground, or falls on it.
    Debris,
    /// A small gout of flame.
    Flare,
}

bare_variants! {
    EffectKind { 0: Impact, 1: Deflection, 4: Blast, 5: Quake, 6: Frost, 7: Gust, 8: Glitter, 9: Debris, 10: Flare }
    with fields { 2: Wound, 3: Death }
}

#[derive(Clone, Copy, Debug, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Effect {
    #[n(0)] pub kind: EffectKind,
    #[n(1)] #[cbor(with = "plain")] pub position: Vec2,
    /// The height of the floor or the feet that it rises from.
    #[n(2)] pub z: f32,
    #[n(3)] pub raised_at: u32,
    /// Of the creature that it comes from, if an author described that.
    #[n(4)] pub role: Option<RoleId>,
}
