//! What can fly as a bolt.

use minicbor::{Decode, Encode};

use super::spells::Spell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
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

/// A rule set's row for a missile.
#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub missile: Missile,
    /// Cells a tick.
    pub speed: f32,
    /// What it takes from the player.
    pub hearts: u32,
    /// What it takes from an enemy, in quarters.
    pub damage: u32,
    /// A heavy one goes on through those that it strikes.
    pub blow: Blow,
}

pub struct MissileLook {
    pub figure: &'static str,
    pub colour: u32,
    /// Whether it lights the walls.
    pub glows: bool,
}

impl Missile {
    pub const fn look(self) -> MissileLook {
        let (figure, colour, glows) = match self {
            Self::Bolt => ("bolt", 0xff7830, true),
            Self::Arrow | Self::Quarrel | Self::Harpoon => ("arrow", 0xe8e0c8, false),
            Self::Ember => ("bolt", Spell::Ember.colour(), true),
            Self::Frost => ("shard", Spell::Frost.colour(), true),
            Self::Crescent => ("shard", 0xe0c8ff, true),
        };
        MissileLook { figure, colour, glows }
    }
}
