//! What makes an elite: more health, better loot and one twist. `fight/elite.rs` has their rules.

use minicbor::{Decode, Encode};
use strum::{IntoStaticStr, VariantArray};

/// An elite has this many times the health of its kind.
pub const ELITE_HEALTH: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode, IntoStaticStr, VariantArray)]
#[cbor(index_only)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum Twist {
    /// It moves, and attacks again, much sooner.
    #[n(0)] Swift,
    /// Only a heavy blow hurts it, except while it is open.
    #[n(1)] Armoured,
    /// It sets light to the ground that it leaves.
    #[n(2)] Burning,
    /// It dies into two of its kind.
    #[n(3)] Splitting,
    /// Any wound that the player takes near it makes it whole.
    #[n(4)] Vampiric,
    /// A wound sends it to the player's flank.
    #[n(5)] Blinking,
}

impl Twist {
    /// What marks it, as `0xRRGGBB`.
    pub fn colour(self) -> u32 {
        [0xff_f0_50, 0xc8_d8_e8, 0xff_70_20, 0x60_f0_60, 0xff_20_50, 0xb0_70_ff][self as usize]
    }
}
