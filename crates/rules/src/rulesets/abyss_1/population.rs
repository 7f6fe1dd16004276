//! Who and what is found at each depth.

use crate::game::abyss::populate::Site::{Any, Brink, Vault, Water};
use crate::game::abyss::populate::{Folk, Group, Population, Quota};
use crate::game::bestiary::CreatureKind::{
    Archer, Bat, Bishop, Bloat, Brute, Cultist, Drowned, Hound, Knight, Rat, Sapper, Skull, Spider, Wraith,
};
use crate::world::regions::Region;

pub const POPULATION: Population = Population {
    quotas: QUOTAS,
    harshness: [-1, 0, 1],
    introductions: INTRODUCTIONS,
    costs: &[],
    folk: FOLK,
    first_mimic_depth: 4,
    levels_per_mimic: 3,
};

pub const fn quota(group: u8, elites: u8, waves: u8, loot: [u8; 3]) -> Quota {
    Quota { group, elites, waves, loot }
}

pub const QUOTAS: &[Quota] = &[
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

pub const INTRODUCTIONS: &[(u32, Group)] = &[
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

pub const FOLK: &[Folk] = &[
    Folk {
        region: Region::Cellars,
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
        region: Region::Ruins,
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
        region: Region::Mines,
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
        region: Region::Ossuary,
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
        region: Region::Void,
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
