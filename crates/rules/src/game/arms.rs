//! What the player's hands are doing, in a mode with a choice of weapons. `fight/arms/` has the rules.

use enumset::EnumSet;
use minicbor::{Decode, Encode};

use super::spells::Spell;
use crate::codec::plain;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
#[rustfmt::skip]
pub enum Motion {
    #[default]
    #[n(0)] Rest,
    #[n(1)] Quick,
    /// The attack is still held after the quick blow.
    #[n(2)] Charging,
    /// It has been held long enough, and letting go will deal the heavy blow.
    #[n(3)] Charged,
    #[n(4)] Heavy,
    #[n(5)] Guard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Encode, Decode)]
#[rustfmt::skip]
pub struct Arms {
    #[n(0)] pub motion: Motion,
    /// Ticks of the motion so far. A relic may hurry them, and they stand still during a stop.
    #[n(1)] pub age: f32,
    /// Ticks left for which the blade stays in what it struck.
    #[n(2)] pub stop: u32,
    /// Blows since the player last paused.
    #[n(3)] pub combo: u32,
    /// Ticks for which each key has been down.
    #[n(4)] pub attack_held: u32,
    #[n(5)] pub cast_held: u32,
    #[n(6)] pub guard_held: u32,
    /// The tick of a press that is waiting for the hands to be free.
    #[n(7)] pub attack_asked_at: Option<u32>,
    #[n(8)] pub guard_asked_at: Option<u32>,
    /// The tick on which the guard came down without having turned anything.
    #[n(9)] pub guard_fell_at: Option<u32>,
    #[n(10)] pub parried_at: Option<u32>,
    #[n(11)] pub spell: Spell,
    #[n(12)] #[cbor(with = "plain")] pub spells: EnumSet<Spell>,
    /// The tick on which the spell was last changed.
    #[n(13)] pub chosen_at: Option<u32>,
    /// Whether the relic that cheats death has done so.
    #[n(14)] pub reborn: bool,
}

impl Arms {
    /// For what shows the hands. Descent has one swing and one spell, and none of this.
    pub fn is_in_use(&self) -> bool {
        !self.spells.is_empty()
    }

    pub fn begin(&mut self, motion: Motion) {
        (self.motion, self.age, self.stop) = (motion, 0.0, 0);
    }

    pub fn is_striking(&self) -> bool {
        matches!(self.motion, Motion::Quick | Motion::Heavy)
    }

    /// It is also made the one that is cast.
    pub fn learn(&mut self, spell: Spell) {
        self.spells.insert(spell);
        self.spell = spell;
    }
}
