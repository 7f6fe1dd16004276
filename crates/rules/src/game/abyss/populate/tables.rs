//! What a rule set says of who and what is found at each depth.

use crate::game::bestiary::CreatureKind;
use crate::world::regions::Region;

#[derive(Clone, Copy, Debug)]
pub struct Population {
    /// By depth.
    pub quotas: &'static [Quota],
    /// What Easy, Normal and Hard add to the size of a group and to the elites, and take from the health.
    pub harshness: [i8; 3],
    /// The depth at which each kind is first met, at the nearest post that suits it. The rest are its company.
    pub introductions: &'static [(u32, Group)],
    pub folk: &'static [Folk],
    /// From this depth, one level in so many has a mimic beside one of its finds.
    pub first_mimic_depth: u32,
    pub levels_per_mimic: u32,
}

/// What a level holds on Normal, beyond what its drawn rooms name.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    /// How many make up a group.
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
