//! What the rule set of Descent has beyond its combat.

use super::options::Difficulty;
use crate::game::bestiary::CreatureKind;
use crate::game::fight::Scaling;
use crate::game::fight::relic::Relic;
use crate::game::ruleset::Ruleset;

pub type DescentRuleset = Ruleset<Campaign>;

#[derive(Clone, Copy, Debug)]
pub struct Campaign {
    pub encounters: &'static [Encounter],
    /// What the pedlar carries, with its price as a run's first relic. It is shuffled from this order.
    pub wares: &'static [(Relic, u32)],
    /// Each relic owned adds this to every price.
    pub price_rise: u32,
    /// For Easy, Normal and Hard.
    pub tunings: [Tuning; 3],
}

impl Campaign {
    pub fn tuning(&self, difficulty: Difficulty) -> &Tuning {
        &self.tunings[difficulty as usize]
    }
}

/// A kind that rooms are filled with. Mimics come only in set pieces.
#[derive(Clone, Copy, Debug)]
pub struct Encounter {
    pub kind: CreatureKind,
    pub first_depth: u32,
    /// How often it is picked, against the others.
    pub frequency: usize,
    /// How many come together.
    pub pack: usize,
}

/// What a difficulty changes. None of it touches the skull, or the shape of a level.
#[derive(Clone, Copy, Debug)]
pub struct Tuning {
    /// How many more enemies each level has than the last, down to the king.
    pub enemies_per_level: u32,
    /// One room in this many holds health.
    pub rooms_per_health: usize,
    pub scaling: Scaling,
}
