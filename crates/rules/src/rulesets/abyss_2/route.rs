//! Eight levels in five regions, in any order, and then two in the Void. Guardians wait at depths 4, 8 and 10.

use super::rooms::ROOMS;
use crate::game::abyss::Reward;
use crate::game::abyss::incident::Incident;
use crate::game::abyss::route::{BranchingRoute, Depth, Land};
use crate::game::bestiary::CreatureKind::{Abbess, Censor, King, Warden};
use crate::game::fight::relic::Family;
use crate::rulesets::abyss_1;
use crate::world::regions::Region::{self, Cellars, Library, Mines, Ossuary, Ruins, Void};
use crate::world::regions::shaped::Shape::{Chase, Errand, Gauntlet, Lair, Maze, Shaft, Siege};

const ANY_RELIC: Reward = Reward::Relic(Family::Steel);

pub const ROUTE: BranchingRoute = BranchingRoute {
    depths: &[FIRST, open(2), open(2), GUARDED, open(3), open(3), open(4), GUARDED, BRINK, THRONE],
    lands: LANDS,
    rooms: ROOMS,
    rewards: &[
        ANY_RELIC,
        ANY_RELIC,
        Reward::Health,
        Reward::Health,
        Reward::Treasure,
        Reward::Treasure,
        Reward::Pedlar,
        Reward::Pedlar,
        Reward::Weapon,
    ],
    risks: abyss_1::CAMPAIGN.twists,
    risk_percent: 45,
    waves_for_risk: 2,
    incidents: INCIDENTS,
    incident_percent: 70,
};

const UPPER: &[Region] = &[Cellars, Ruins, Mines, Ossuary, Library];
const FIRST: Depth = Depth { regions: UPPER, shapes: &[Errand, Gauntlet, Shaft, Siege], second_waves: 0 };
const GUARDED: Depth = Depth { regions: &[Ruins, Ossuary, Library], shapes: &[Lair], second_waves: 1 };
/// A maze needs walls.
const BRINK: Depth =
    Depth { regions: &[Void], shapes: &[Errand, Gauntlet, Shaft, Siege, Chase], second_waves: 4 };
const THRONE: Depth = Depth { regions: &[Void], shapes: &[Lair], second_waves: 1 };

const fn open(second_waves: usize) -> Depth {
    Depth { regions: UPPER, shapes: &[Errand, Gauntlet, Shaft, Siege, Maze, Chase], second_waves }
}

/// The Void has no floor that floods or burns, and at depth 1 there is nothing to steal.
const INCIDENTS: &[(Incident, u32, u32)] = &[
    (Incident::Prisoner, 1, 9),
    (Incident::Feud, 1, 9),
    (Incident::Duel, 3, 9),
    (Incident::Rescue, 1, 9),
    (Incident::Thief, 2, 7),
    (Incident::Flood, 2, 7),
    (Incident::Rats, 1, 7),
    (Incident::Blackout, 2, 9),
    (Incident::Windfall, 1, 7),
    (Incident::Wildfire, 1, 7),
    (Incident::Lullaby, 2, 9),
    (Incident::Chests, 2, 9),
    (Incident::Ice, 2, 9),
    (Incident::Statues, 2, 9),
];

/// What the walls of rules 1 say at `depth`.
const fn story(depth: usize) -> &'static [&'static str] {
    abyss_1::route::ROUTE.legs[depth - 1].story
}

const LANDS: &[Land] = &[
    Land {
        region: Cellars,
        guardian: None,
        stories: &[story(1), story(2)],
        patter: "The cellars next. If the water says your name, do not answer.",
        typed_depth: 2,
    },
    Land {
        region: Ruins,
        guardian: Some(Warden),
        stories: &[story(3), story(4)],
        patter: "The Warden lets me through her garden for a pinch of salt. You, he will not.",
        typed_depth: 4,
    },
    Land {
        region: Library,
        guardian: Some(Censor),
        stories: &[
            &["Every book had her name in it somewhere.", "So he had the lake let in."],
            &["The scribes wrote her out, life size.", "It was a good likeness. He burnt it."],
        ],
        patter: "The library is all paper underfoot. I am not saying to set fire to it. I am saying that I sell embers.",
        typed_depth: 5,
    },
    Land {
        region: Mines,
        guardian: None,
        stories: &[story(5), story(6)],
        patter: "Mind the edges in the mines. Better still, have someone else not mind them.",
        typed_depth: 6,
    },
    Land {
        region: Ossuary,
        guardian: Some(Abbess),
        stories: &[story(7), story(8)],
        patter: "I sold the Abbess her bell. When it rings, be somewhere else.",
        typed_depth: 8,
    },
    Land {
        region: Void,
        guardian: Some(King),
        stories: &[story(9), story(10)],
        patter: "This is as far as I go. I knew him when he had a face.",
        typed_depth: 10,
    },
];
