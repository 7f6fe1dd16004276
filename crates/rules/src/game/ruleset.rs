//! A rule set: all the tables that a run plays by, and its choice of mechanics. `rulesets/` has the values.
//!
//! No code outside the sets asks which one is in force. A released mechanic is never changed: a later set
//! gets a new one, and a field or a row here that chooses it.

use super::bestiary::{CreatureKind, Species};
use super::fight::{Mechanics, Poise, Tactics};
use super::missile::{Flight, Missile};
use super::twist::Twist;
use super::weapons::{Weapon, WeaponKind};
use crate::world::grid::Cell;
use crate::world::level::Spawn;

/// `Campaign` holds what only one mode has, such as its levels, their population and its prices.
#[derive(Clone, Copy, Debug)]
pub struct Ruleset<Campaign> {
    /// Saves, replays, links and records carry it.
    pub number: u32,
    pub combat: Combat,
    pub campaign: Campaign,
}

/// The part of a rule set that a scene needs: who fights, with what, and how.
#[derive(Clone, Copy, Debug)]
pub struct Combat {
    /// Saves refer to the rows by their order.
    pub species: &'static [Species],
    /// Racks and stalls shuffle them from this order.
    pub weapons: &'static [Weapon],
    pub missiles: &'static [Flight],
    pub elite_twists: &'static [Twist],
    /// The parts into which each point of a creature's health is divided.
    pub health_parts: u32,
    /// Whether the dead leave their letters on the floor.
    pub leaves_remains: bool,
    /// Without it, each blow staggers a kind that staggers, and each heavy one throws.
    pub poise: Option<Poise>,
    pub tactics: Tactics,
    pub mechanics: Mechanics,
}

impl Combat {
    /// For a mode with no fighting.
    pub const NONE: Self = Self {
        species: &[],
        weapons: &[],
        missiles: &[],
        elite_twists: &[],
        health_parts: 1,
        leaves_remains: false,
        poise: None,
        tactics: Tactics::BASIC,
        mechanics: Mechanics::NONE,
    };

    pub fn species(&self, kind: CreatureKind) -> Option<&'static Species> {
        self.species.iter().find(|row| row.kind == kind)
    }

    pub fn has_weapon(&self, kind: WeaponKind) -> bool {
        self.weapons.iter().any(|row| row.kind == kind)
    }

    pub fn weapon(&self, kind: WeaponKind) -> &'static Weapon {
        self.weapons.iter().find(|row| row.kind == kind).expect("a run has only its rule set's weapons")
    }

    pub fn flight(&self, missile: Missile) -> &'static Flight {
        self.missiles
            .iter()
            .find(|row| row.missile == missile)
            .expect("a run has only its rule set's missiles")
    }

    pub fn elite_twist(&self, spawn: &Spawn) -> Option<Twist> {
        self.twist_at(spawn.cell).filter(|_| spawn.elite)
    }

    /// An elite's twist follows from its place.
    pub fn twist_at(&self, cell: Cell) -> Option<Twist> {
        let index = (cell.element_sum().unsigned_abs() as usize).checked_rem(self.elite_twists.len())?;
        Some(self.elite_twists[index])
    }
}

/// What a scene has between being read from a save and being given its run's rules.
impl Default for &Combat {
    fn default() -> Self {
        &Combat::NONE
    }
}
