//! Who and what is found in each region, and how much of it at each depth.

use crate::game::abyss::populate::Site::{Any, Brink, Vault, Water};
use crate::game::abyss::populate::{Cost, Folk, Population, Quota};
use crate::game::bestiary::CreatureKind::{
    self, Archer, Bat, Bishop, Bloat, Blot, Brute, Cultist, Drowned, Hound, Knight, Rat, Sapper, Scribe,
    Skull, Spider, Wraith,
};
use crate::rulesets::abyss_1::population::{self as before, quota};
use crate::world::regions::Region;

pub const POPULATION: Population = Population {
    quotas: QUOTAS,
    harshness: [-2, 0, 2],
    introductions: &[],
    costs: COSTS,
    folk: FOLK,
    first_mimic_depth: 3,
    levels_per_mimic: 4,
};

const QUOTAS: &[Quota] = &[
    quota(5, 0, 2, [2, 2, 6]),
    quota(9, 1, 2, [2, 2, 5]),
    quota(13, 3, 2, [1, 2, 5]),
    quota(15, 3, 2, [1, 2, 3]),
    quota(19, 7, 2, [0, 2, 5]),
    quota(22, 11, 2, [0, 2, 4]),
    quota(25, 15, 2, [0, 2, 4]),
    quota(25, 6, 2, [1, 2, 3]),
    quota(27, 15, 2, [0, 3, 4]),
    quota(24, 5, 2, [1, 3, 2]),
];

const fn cost(kind: CreatureKind, cost: u8, first_depth: u32) -> Cost {
    Cost { kind, cost, first_depth }
}

const COSTS: &[Cost] = &[
    cost(Rat, 1, 1),
    cost(Bat, 2, 1),
    cost(Skull, 2, 1),
    cost(Drowned, 2, 1),
    cost(Blot, 2, 1),
    cost(Bloat, 2, 1),
    cost(Hound, 2, 1),
    cost(Archer, 2, 1),
    cost(Cultist, 2, 1),
    cost(Spider, 3, 2),
    cost(Scribe, 3, 1),
    cost(Sapper, 3, 3),
    cost(Knight, 4, 3),
    cost(Brute, 4, 3),
    cost(Bishop, 3, 3),
    cost(Wraith, 4, 6),
];

/// A group's first member must be one that the depth has. Any others that it lacks are passed over.
const FOLK: &[Folk] = &[
    Folk {
        region: Region::Cellars,
        loners: &[Skull, Rat],
        shooters: &[Cultist],
        groups: &[
            // The rats arrive first, and must be dead before the rest do.
            (Any, &[Skull, Rat, Rat, Brute, Rat]),
            (Any, &[Skull, Skull, Rat, Cultist, Knight]),
            // Burst the bloat while the others are round it.
            (Any, &[Bloat, Skull, Skull, Rat, Brute]),
            // Draw the rest out of the water.
            (Water, &[Drowned, Skull, Drowned, Rat, Bishop]),
            (Water, &[Drowned, Rat, Rat, Bloat, Knight]),
        ],
    },
    Folk {
        region: Region::Ruins,
        loners: &[Hound, Skull],
        shooters: &[Archer],
        groups: &[
            (Any, &[Hound, Hound, Hound, Knight]),
            // Turning to the hounds gives the archer a back to shoot at.
            (Any, &[Archer, Hound, Hound, Brute]),
            // Put the skulls in the line of fire.
            (Any, &[Archer, Skull, Skull, Knight]),
            (Any, &[Cultist, Bloat, Hound, Rat, Bishop]),
            (Water, &[Drowned, Archer, Hound, Drowned, Knight]),
        ],
    },
    Folk {
        region: Region::Mines,
        loners: &[Bat, Hound, Skull],
        shooters: &[Sapper, Archer],
        groups: &[
            // Leave the sapper alive, and his powder kills the rest.
            (Any, &[Skull, Sapper, Skull, Rat, Skull]),
            (Any, &[Brute, Sapper, Rat, Rat, Rat]),
            (Any, &[Bat, Bloat, Skull, Brute, Cultist]),
            (Any, &[Hound, Bat, Sapper, Hound, Rat]),
            (Brink, &[Bat, Bat, Archer, Skull, Brute]),
            (Vault, &[Bat, Skull, Bat, Bloat, Sapper]),
        ],
    },
    Folk {
        region: Region::Ossuary,
        loners: &[Spider, Skull],
        shooters: &[Cultist, Archer],
        groups: &[
            // Get past the shield to what it covers.
            (Any, &[Skull, Knight, Archer, Skull, Skull]),
            (Any, &[Cultist, Knight, Skull, Rat, Rat]),
            // The bishop first.
            (Any, &[Bishop, Knight, Skull, Skull, Knight]),
            (Any, &[Spider, Skull, Brute, Bishop, Hound]),
            // Going for the cultist leads under the spiders.
            (Vault, &[Cultist, Spider, Skull, Spider]),
        ],
    },
    Folk {
        region: Region::Library,
        loners: &[Blot, Skull],
        shooters: &[Scribe, Cultist],
        groups: &[
            // The scribe first, or each of the rest is fought twice.
            (Any, &[Scribe, Skull, Rat, Knight, Rat]),
            (Any, &[Scribe, Blot, Blot, Brute]),
            // One ember lights all their trails.
            (Any, &[Blot, Blot, Rat, Blot, Cultist]),
            // The blind cannot watch the bats.
            (Any, &[Blot, Bat, Skull, Spider, Bat]),
            (Water, &[Drowned, Blot, Scribe, Drowned, Knight]),
        ],
    },
    before::FOLK[4],
];
