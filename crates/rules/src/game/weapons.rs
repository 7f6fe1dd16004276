//! The weapons, as a table.

use strum::{IntoStaticStr, VariantArray};

use super::time::seconds;
use crate::archive::Saved;

/// Its name also names its art.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Saved, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum WeaponKind {
    #[default]
    #[n(0)] Sword,
}

pub struct Weapon {
    pub damage: u32,
    /// Cells.
    pub reach: f32,
    /// Radians to either side of straight ahead.
    pub arc: f32,
    /// Ticks from one swing to the next.
    pub cooldown: u32,
    /// How many steps away a blow wakes an enemy.
    pub noise: u32,
}

const SWORD: Weapon = Weapon { damage: 1, reach: 1.7, arc: 0.8, cooldown: seconds(0.4), noise: 7 };

impl WeaponKind {
    pub const fn weapon(self) -> &'static Weapon {
        match self {
            Self::Sword => &SWORD,
        }
    }
}
