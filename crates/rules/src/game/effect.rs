//! Short-lived sights that the rules raise and the renderer draws. They affect nothing.

use glam::Vec2;

use super::bestiary::CreatureKind;
use super::time::seconds;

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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effect {
    pub kind: EffectKind,
    pub position: Vec2,
    /// The height of the floor or the feet that it rises from.
    pub z: f32,
    pub raised_at: u32,
}
