//! Who and what is found at each depth.

use crate::game::bestiary::CreatureKind::{
    self, Archer, Bat, Bishop, Bloat, Brute, Cultist, Drowned, Hound, Knight, Rat, Sapper, Skull, Spider,
    Wraith,
};

/// What a level holds on Normal, beyond what its drawn rooms name.
pub struct Quota {
    /// How many make up a group.
    pub group: u8,
    pub elites: u8,
    /// In a room that is held.
    pub waves: u8,
    /// Health, embers and treasure.
    pub loot: [u8; 3],
}

const fn quota(group: u8, elites: u8, waves: u8, loot: [u8; 3]) -> Quota {
    Quota { group, elites, waves, loot }
}

/// By depth.
pub const QUOTAS: [Quota; 10] = [
    quota(2, 0, 2, [4, 2, 6]),
    quota(3, 1, 3, [2, 2, 4]),
    quota(4, 2, 3, [1, 2, 5]),
    quota(4, 2, 3, [0, 2, 3]),
    quota(6, 5, 4, [0, 2, 5]),
    quota(6, 6, 4, [0, 2, 3]),
    quota(6, 6, 4, [0, 2, 3]),
    quota(6, 5, 3, [0, 2, 2]),
    quota(6, 7, 4, [0, 3, 2]),
    quota(6, 5, 3, [1, 3, 2]),
];

/// What Easy, Normal and Hard add to the size of a group and to the elites, and take from the health.
pub const HARSHNESS: [i8; 3] = [-1, 0, 1];

/// What the ground round a post must offer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Site {
    Any,
    Water,
    /// Lava or the void.
    Brink,
    /// A ceiling to hang from.
    Vault,
}
use Site::{Any, Brink, Vault, Water};

/// Its members come in this order, as far as the quota goes.
pub type Group = (Site, &'static [CreatureKind]);

/// The depth at which each kind is first met, at the nearest post that suits it. The rest are its company.
pub const INTRODUCTIONS: [(u32, Group); 14] = [
    (1, (Any, &[Skull])),
    (1, (Any, &[Rat, Rat])),
    (1, (Water, &[Drowned])),
    (2, (Any, &[Bloat, Skull])),
    (3, (Any, &[Hound])),
    (3, (Any, &[Archer, Rat])),
    (4, (Any, &[Cultist, Skull])),
    (5, (Any, &[Bat, Bat])),
    (5, (Any, &[Sapper, Skull])),
    (6, (Any, &[Brute])),
    (7, (Any, &[Knight])),
    (7, (Any, &[Spider])),
    (8, (Any, &[Bishop, Skull, Skull])),
    (9, (Any, &[Wraith])),
];

pub struct Folk {
    /// Those found alone, and those found on perches.
    pub loners: &'static [CreatureKind],
    pub shooters: &'static [CreatureKind],
    pub groups: &'static [Group],
}

/// By region.
pub const FOLK: [Folk; 5] = [
    Folk {
        loners: &[Skull, Rat],
        shooters: &[],
        groups: &[
            // The rats arrive first, and must be dead before the skull does.
            (Any, &[Skull, Rat, Rat, Rat]),
            (Any, &[Skull, Skull, Rat, Skull]),
            // Burst the bloat while the others are round it.
            (Any, &[Bloat, Skull, Skull, Rat]),
            // Draw the rest out of the water.
            (Water, &[Drowned, Skull, Drowned, Rat]),
            (Water, &[Drowned, Rat, Rat, Bloat]),
        ],
    },
    Folk {
        loners: &[Hound, Skull, Bloat],
        shooters: &[Archer],
        groups: &[
            (Any, &[Hound, Hound, Hound, Hound]),
            // Turning to the hounds gives the archer a back to shoot at.
            (Any, &[Archer, Hound, Hound, Archer]),
            // Put the skulls in the line of fire.
            (Any, &[Archer, Skull, Skull, Archer]),
            (Any, &[Cultist, Bloat, Hound, Rat]),
            (Water, &[Drowned, Archer, Drowned, Hound]),
        ],
    },
    Folk {
        loners: &[Bat, Sapper, Hound, Skull],
        shooters: &[Sapper, Archer],
        groups: &[
            // Leave the sapper alive, and his powder kills the rest.
            (Any, &[Sapper, Skull, Skull, Skull, Rat]),
            (Any, &[Brute, Sapper, Rat, Rat, Rat]),
            (Any, &[Brute, Bloat, Bat, Cultist, Bat]),
            (Any, &[Sapper, Hound, Bat, Hound, Sapper]),
            (Brink, &[Bat, Bat, Archer, Bat, Bat]),
            (Vault, &[Bat, Bat, Bat, Bloat, Sapper]),
        ],
    },
    Folk {
        loners: &[Spider, Knight, Skull],
        shooters: &[Cultist, Archer],
        groups: &[
            // Get past the shield to what it covers.
            (Any, &[Knight, Archer, Skull, Skull, Archer]),
            (Any, &[Knight, Cultist, Bloat, Rat, Rat]),
            // The bishop first.
            (Any, &[Bishop, Knight, Skull, Skull, Knight]),
            (Any, &[Bishop, Brute, Hound, Hound, Cultist]),
            // Going for the cultist leads under the spiders.
            (Vault, &[Cultist, Spider, Spider, Skull, Spider]),
            (Water, &[Drowned, Drowned, Cultist, Knight, Drowned]),
        ],
    },
    Folk {
        loners: &[Wraith, Bat, Spider],
        shooters: &[Archer, Cultist, Sapper],
        groups: &[
            // The wraith first, or every other fight is at the edge.
            (Any, &[Wraith, Knight, Archer, Skull, Skull, Wraith]),
            (Any, &[Bishop, Wraith, Brute, Skull, Rat, Knight]),
            (Any, &[Knight, Sapper, Spider, Hound, Hound, Bishop]),
            (Brink, &[Wraith, Bat, Bat, Cultist, Bat, Wraith]),
        ],
    },
];
