//! Short-lived sights that the rules raise and the renderer draws. They affect nothing.

use glam::Vec2;

use super::bestiary::CreatureKind;
use super::time::seconds;
use crate::archive::Saved;

pub const EFFECT_TICKS: u32 = seconds(0.5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Saved)]
#[rustfmt::skip]
pub enum EffectKind {
    /// A blow or a bolt landed.
    #[n(0)] Impact,
    /// A blow glanced off armour.
    #[n(1)] Deflection,
    /// A weapon cut letters out of it.
    #[n(2)] Wound(CreatureKind),
    #[n(3)] Death(CreatureKind),
    /// An explosion or a shock wave.
    #[n(4)] Blast,
    /// A ring of dust, from a blow on the ground.
    #[n(5)] Quake,
    #[n(6)] Frost,
    #[n(7)] Gust,
    /// An item was taken.
    #[n(8)] Glitter,
    /// Stone that bursts from the ground, or falls on it.
    #[n(9)] Debris,
    /// A small gout of flame.
    #[n(10)] Flare,
}

#[derive(Clone, Copy, Debug, PartialEq, Saved)]
#[rustfmt::skip]
pub struct Effect {
    #[n(0)] pub kind: EffectKind,
    #[n(1)] pub position: Vec2,
    /// The height of the floor or the feet that it rises from.
    #[n(2)] pub z: f32,
    #[n(3)] pub raised_at: u32,
}
