//! What a scene knows of its creatures from their rows.

use glam::Vec2;

use super::Scene;
use crate::game::bestiary::{Species, SpeciesId};
use crate::game::creature::{Creature, Pose};
use crate::game::item::ItemKind;
use crate::game::twist::{ELITE_HEALTH, Twist};

impl Scene {
    pub fn species(&self, creature: &Creature) -> &Species {
        &self.bestiary[creature.species]
    }

    /// One that is whole, awake and unaware, and not yet in the scene.
    pub fn new_creature(&self, species: SpeciesId, position: Vec2, twist: Option<Twist>) -> Creature {
        let row = &self.bestiary[species];
        let z = self.level.floor_at(position) + row.hover;
        let creature = Creature { z, twist, ..Creature::new(row.kind, species, position) };

        Creature { hp: self.full_hp(&creature), ..creature }
    }

    pub fn full_hp(&self, creature: &Creature) -> u32 {
        let factor = if creature.twist.is_some() { ELITE_HEALTH } else { 1 };
        let row = self.species(creature);
        (row.health + row.health_per_depth * (self.level.depth - 1)) * self.combat.health_parts * factor
    }

    /// What it passes for now.
    pub fn disguise(&self, creature: &Creature) -> Option<ItemKind> {
        self.species(creature).disguise.filter(|_| creature.pose == Pose::Asleep)
    }

    pub fn is_disguised(&self, creature: &Creature) -> bool {
        self.disguise(creature).is_some()
    }
}
