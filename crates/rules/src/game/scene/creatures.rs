//! What a scene knows of its creatures from their rows.

use glam::Vec2;

use super::Scene;
use crate::game::bestiary::CreatureKind::{Bloat, Mimic, Monster, Scribe, Thief};
use crate::game::bestiary::{Species, SpeciesId};
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::item::ItemKind;
use crate::game::twist::{ELITE_HEALTH, Twist};
use crate::world::footing;
use crate::world::grid::cell_at;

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

    /// Gives a serial to each creature that has none yet.
    pub(in crate::game) fn number_creatures(&mut self) {
        for creature in self.creatures.iter_mut().filter(|creature| creature.serial == 0) {
            self.last_serial = self.last_serial.wrapping_add(1);
            creature.serial = self.last_serial;
        }
    }

    pub fn full_hp(&self, creature: &Creature) -> u32 {
        let factor = if creature.twist.is_some() { ELITE_HEALTH } else { 1 };
        let row = self.species(creature);
        (row.health + row.health_per_depth * (self.level.depth - 1)) * self.combat.health_parts * factor
    }

    fn species_of_heap(&self, index: usize) -> Option<SpeciesId> {
        let EffectKind::Death(kind) = self.remains[index].kind else { return None };
        let is_common = !kind.is_boss()
            && ![Bloat, Mimic, Monster, Scribe, Thief].contains(&kind)
            && self.remains[index].role.is_none();
        self.bestiary.find(kind).filter(|_| is_common)
    }

    /// Whether the remains at `index` can be brought back to life from `point`.
    pub fn can_return(&self, index: usize, point: Vec2, range: f32) -> bool {
        let position = self.remains[index].position;
        self.species_of_heap(index).is_some()
            && position.distance(point) < range
            && footing::can_stand(&self.level, cell_at(position))
            && self.level.in_sight(point, position)
    }

    /// Takes away remains that [`Self::can_return`], and gives what they were and where.
    pub fn take_heap(&mut self, index: usize) -> (SpeciesId, Vec2) {
        (self.species_of_heap(index).unwrap_or_default(), self.remains.remove(index).position)
    }

    /// What it passes for now.
    pub fn disguise(&self, creature: &Creature) -> Option<ItemKind> {
        self.species(creature).disguise.filter(|_| creature.pose == Pose::Asleep)
    }

    pub fn is_disguised(&self, creature: &Creature) -> bool {
        self.disguise(creature).is_some()
    }
}
