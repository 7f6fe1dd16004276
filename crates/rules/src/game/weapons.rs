//! The kinds of weapon, and what a rule set's row says of each.

use minicbor::{Decode, Encode};
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::description::Description;
use super::missile::Missile;

/// Its name also names its art.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Encode, Decode, IntoStaticStr, VariantArray)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub enum WeaponKind {
    #[default]
    #[n(0)] Sword,
    #[n(1)] Pike,
    #[n(2)] Maul,
    #[n(3)] Knives,
    #[n(4)] Crossbow,
}

#[derive(Clone, Copy, Debug)]
pub struct Weapon {
    pub kind: WeaponKind,
    pub quick: Stroke,
    pub heavy: Stroke,
    /// Ticks for which the attack must be held, from the press, to make the heavy blow ready.
    pub charge: u32,
    /// The damage to an enemy that has its back turned, as a percentage.
    pub from_behind: u32,
}

/// One of a weapon's two blows.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub damage: u32,
    /// Cells.
    pub reach: f32,
    /// Radians to either side of straight ahead.
    pub arc: f32,
    /// Whether it strikes all that are in its arc, and not just the nearest.
    pub sweeps: bool,
    /// Ticks from its start until the blade arrives, and until the next can start.
    pub lands: u32,
    pub lasts: u32,
    /// Ticks for which the blade and its victim stand still when they meet.
    pub stop: u32,
    /// Cells that it moves an enemy of a man's weight.
    pub force: f32,
    /// Cells that it carries the player forward, or as far as their enemy.
    pub step: f32,
    /// What it shoots, in place of a blade.
    pub missile: Option<Missile>,
}

impl WeaponKind {
    pub fn text(self) -> Description {
        let (name, effect) = match self {
            Self::Sword => ("Sword", "Even cuts. Hold for a sweep through all in front."),
            Self::Pike => ("Pike", "Long thrusts through a line. Hold to lunge."),
            Self::Maul => ("Maul", "Slow, wide swings. Hold to smash all round you."),
            Self::Knives => ("Twin Knives", "Fast, short stabs, deadly from behind. Hold to leap."),
            Self::Crossbow => ("Crossbow", "Shoots far, and is slow to load. Hold to pierce."),
        };
        Description { name, effect }
    }
}

impl Weapon {
    pub const fn stroke(&self, is_heavy: bool) -> &Stroke {
        if is_heavy { &self.heavy } else { &self.quick }
    }
}
