//! The weapons, as a table. Damage is in quarters, and each deals about ten a second to one enemy.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::missile::Missile;
use super::time::seconds;
use crate::archive::Saved;

/// Its name also names its art.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Saved, IntoStaticStr, VariantArray)]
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

pub struct Weapon {
    pub name: &'static str,
    pub effect: &'static str,
    pub quick: Stroke,
    pub heavy: Stroke,
    /// Ticks for which the attack must be held, from the press, to make the heavy blow ready.
    pub charge: u32,
    /// The damage to an enemy that has its back turned, as a percentage.
    pub from_behind: u32,
}

/// One of a weapon's two blows.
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

const fn quick(damage: u32, reach: f32, arc: f32, lands: f32, lasts: f32) -> Stroke {
    let (lands, lasts) = (seconds(lands), seconds(lasts));
    Stroke { damage, reach, arc, sweeps: false, lands, lasts, stop: 3, force: 0.3, step: 0.0, missile: None }
}

const fn heavy(damage: u32, reach: f32, arc: f32, lands: f32, lasts: f32) -> Stroke {
    Stroke { sweeps: true, stop: 6, force: 2.0, ..quick(damage, reach, arc, lands, lasts) }
}

const fn shot(missile: Missile, kick: f32) -> Stroke {
    Stroke { missile: Some(missile), step: -kick, ..quick(missile.row().damage, 8.0, 0.12, 0.02, 0.8) }
}

const SWORD: Weapon = Weapon {
    name: "Sword",
    effect: "Even cuts. Hold for a sweep through all in front.",
    quick: quick(4, 1.7, 0.7, 0.08, 0.36),
    heavy: heavy(9, 2.0, 1.3, 0.1, 0.45),
    charge: seconds(0.7),
    from_behind: 150,
};

const PIKE: Weapon = Weapon {
    name: "Pike",
    effect: "Long thrusts through a line. Hold to lunge.",
    quick: Stroke { sweeps: true, force: 0.5, ..quick(4, 2.7, 0.2, 0.11, 0.45) },
    heavy: Stroke { force: 2.6, step: 0.7, ..heavy(10, 3.2, 0.25, 0.11, 0.5) },
    charge: seconds(0.8),
    from_behind: 150,
};

const MAUL: Weapon = Weapon {
    name: "Maul",
    effect: "Slow, wide swings. Hold to smash all round you.",
    quick: Stroke { sweeps: true, stop: 5, force: 0.45, ..quick(8, 1.9, 0.7, 0.24, 0.78) },
    heavy: Stroke { stop: 8, force: 2.8, ..heavy(15, 2.3, 3.2, 0.16, 0.7) },
    charge: seconds(1.15),
    from_behind: 150,
};

const KNIVES: Weapon = Weapon {
    name: "Twin Knives",
    effect: "Fast, short stabs, deadly from behind. Hold to leap.",
    quick: Stroke { stop: 1, force: 0.05, ..quick(3, 1.4, 0.6, 0.05, 0.24) },
    heavy: Stroke { sweeps: false, force: 1.3, step: 1.4, ..heavy(8, 1.8, 0.6, 0.12, 0.36) },
    charge: seconds(0.55),
    from_behind: 250,
};

const CROSSBOW: Weapon = Weapon {
    name: "Crossbow",
    effect: "Shoots far, and is slow to load. Hold to pierce.",
    quick: shot(Missile::Quarrel, 0.0),
    heavy: shot(Missile::Harpoon, 0.3),
    charge: seconds(1.25),
    from_behind: 150,
};

impl WeaponKind {
    pub const fn weapon(self) -> &'static Weapon {
        match self {
            Self::Sword => &SWORD,
            Self::Pike => &PIKE,
            Self::Maul => &MAUL,
            Self::Knives => &KNIVES,
            Self::Crossbow => &CROSSBOW,
        }
    }
}

impl Weapon {
    pub const fn stroke(&self, is_heavy: bool) -> &Stroke {
        if is_heavy { &self.heavy } else { &self.quick }
    }
}
