//! What a rule set says of who and what is found at each depth.

use crate::game::bestiary::CreatureKind;
use crate::world::regions::Region;

const LARGEST_GROUP: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Population {
    /// By depth.
    pub quotas: &'static [Quota],
    /// What Easy, Normal and Hard add to the size of a group and to the elites, and take from the health.
    pub harshness: [i8; 3],
    /// The depth at which each kind is first met, at the nearest post that suits it. The rest are its company.
    pub introductions: &'static [(u32, Group)],
    /// With none, a group is a number of creatures. With these, it is as many as its quota pays for.
    pub costs: &'static [Cost],
    pub folk: &'static [Folk],
    /// From this depth, one level in so many has a mimic beside one of its finds.
    pub first_mimic_depth: u32,
    pub levels_per_mimic: u32,
}

/// What a kind takes of a group's quota, and the first depth that has it.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub kind: CreatureKind,
    pub cost: u8,
    pub first_depth: u32,
}

impl Population {
    pub fn folk_of(&self, region: Region) -> Option<&'static Folk> {
        self.folk.iter().find(|folk| folk.region == region)
    }

    pub fn cost(&self, kind: CreatureKind) -> Option<&'static Cost> {
        self.costs.iter().find(|row| row.kind == kind)
    }

    pub fn first_depth(&self, kind: CreatureKind) -> u32 {
        let introduced = self.introductions.iter().find(|(_, group)| group.1[0] == kind).map(|row| row.0);
        let as_mimic = (kind == CreatureKind::Mimic).then_some(self.first_mimic_depth);
        introduced.or(as_mimic).or(self.cost(kind).map(|row| row.first_depth)).unwrap_or(1)
    }

    /// Those of `kinds` that no cost keeps from `depth`.
    pub fn allowed(&self, kinds: &[CreatureKind], depth: u32) -> Vec<CreatureKind> {
        kinds
            .iter()
            .copied()
            .filter(|&kind| self.cost(kind).is_none_or(|row| row.first_depth <= depth))
            .collect()
    }

    /// Who makes up a group of this `size`: its `members` in turn, as far as that pays for them.
    pub fn muster(&self, members: &[CreatureKind], size: usize, depth: u32) -> Vec<CreatureKind> {
        let (members, mut left) = (self.allowed(members, depth), size);
        let is_paid_for = |kind: &&CreatureKind| {
            let cost = self.cost(**kind).map_or(1, |row| row.cost.into());
            left.checked_sub(cost).map(|rest| left = rest).is_some()
        };
        members
            .iter()
            .cycle()
            .take(size * members.len())
            .filter(is_paid_for)
            .take(LARGEST_GROUP)
            .copied()
            .collect()
    }
}

/// What a level holds on Normal, beyond what its drawn rooms name.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// How many make up a group, or what it may cost.
    pub group: u8,
    pub elites: u8,
    /// In a room that is held.
    pub waves: u8,
    /// Health, embers and treasure.
    pub loot: [u8; 3],
}

/// What the ground round a post must offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Any,
    Water,
    /// Lava or the void.
    Brink,
    /// A ceiling to hang from.
    Vault,
}

/// Its members come in this order, as far as the quota goes.
pub type Group = (Site, &'static [CreatureKind]);

/// Who lives in a region.
#[derive(Clone, Copy, Debug)]
pub struct Folk {
    pub region: Region,
    /// Those found alone, and those found on perches.
    pub loners: &'static [CreatureKind],
    pub shooters: &'static [CreatureKind],
    pub groups: &'static [Group],
}
