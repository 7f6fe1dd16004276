//! What can fly as a bolt, as a table.

use super::spells::Spell;
use super::time::per_tick;
use crate::archive::Saved;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Saved)]
#[rustfmt::skip]
pub enum Missile {
    /// A caster's fireball, and all that flies in Descent.
    #[default]
    #[n(0)] Bolt,
    #[n(1)] Arrow,
    #[n(2)] Ember,
    #[n(3)] Frost,
    /// The crossbow's two.
    #[n(4)] Quarrel,
    #[n(5)] Harpoon,
    /// What a heavy blow throws, for the owner of that relic.
    #[n(6)] Crescent,
}

/// The ways to hurt an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blow {
    Blade,
    /// It gets through armour, staggers, and throws.
    Heavy,
    Ember,
    Frost,
    /// Spikes, a blast or a wall. Armour is no help against these.
    Hazard,
}

impl Blow {
    /// Whether it gets through armour and shields.
    pub fn is_unstoppable(self) -> bool {
        matches!(self, Self::Heavy | Self::Hazard)
    }
}

pub struct Flight {
    /// Cells a tick.
    pub speed: f32,
    /// What it takes from the player.
    pub hearts: u32,
    /// What it takes from an enemy, in quarters.
    pub damage: u32,
    /// A heavy one goes on through those that it strikes.
    pub blow: Blow,
    pub figure: &'static str,
    pub colour: u32,
    /// Whether it lights the walls.
    pub glows: bool,
}

const fn fiery(speed: f32, damage: u32, blow: Blow, colour: u32) -> Flight {
    Flight { speed: per_tick(speed), hearts: 1, damage, blow, figure: "bolt", colour, glows: true }
}

const fn shaft(speed: f32, damage: u32, blow: Blow) -> Flight {
    Flight { figure: "arrow", glows: false, ..fiery(speed, damage, blow, 0xe8e0c8) }
}

impl Missile {
    pub const fn row(self) -> &'static Flight {
        match self {
            Self::Bolt => &const { fiery(7.0, 6, Blow::Ember, 0xff7830) },
            Self::Arrow => &const { shaft(10.0, 6, Blow::Blade) },
            Self::Ember => &const { fiery(12.0, 8, Blow::Ember, Spell::Ember.colour()) },
            Self::Frost => {
                &const { Flight { figure: "shard", ..fiery(14.0, 2, Blow::Frost, Spell::Frost.colour()) } }
            }
            Self::Quarrel => &const { shaft(22.0, 4, Blow::Blade) },
            Self::Harpoon => &const { shaft(24.0, 11, Blow::Heavy) },
            Self::Crescent => &const { Flight { figure: "shard", ..fiery(11.0, 5, Blow::Heavy, 0xe0c8ff) } },
        }
    }
}
