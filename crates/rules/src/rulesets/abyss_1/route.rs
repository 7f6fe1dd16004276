//! Five regions of two levels each, with a camp between. The walls tell who the Hollow King was.

use crate::world::regions::Region::{Cellars, Mines, Ossuary, Ruins, Void};
use crate::world::regions::{FixedRoute, Leg};

pub const ROUTE: FixedRoute = FixedRoute { legs: LEGS, rooms: ROOMS };

pub const PATTER: &[&str] = &[
    "Wet boots? They all have. Warm them, then look at what the last one left me.",
    "You felled the Warden. He let me by for a pinch of salt, you know.",
    "I sold the Abbess her bell. When it rings, be somewhere else.",
    "This is as far as I go. I knew him when he had a face.",
];

const LEGS: &[Leg] = &[
    Leg {
        region: Cellars,
        has_boss: false,
        has_camp: false,
        story: &[
            "There was a king who had one child.",
            "She sailed paper boats in these cellars.",
            "One spring, the river came in.",
        ],
    },
    Leg {
        region: Cellars,
        has_boss: false,
        has_camp: true,
        story: &["He had the river flogged.", "He left a light on every stair, in case."],
    },
    Leg {
        region: Ruins,
        has_boss: false,
        has_camp: false,
        story: &["He forbade the sun to rise without her.", "It obeyed."],
    },
    Leg {
        region: Ruins,
        has_boss: true,
        has_camp: true,
        story: &["He set her old guard to keep her garden.", "No one has told the Warden to stop."],
    },
    Leg {
        region: Mines,
        has_boss: false,
        has_camp: false,
        story: &["The dead are below, the priests said.", "So he gave his people spades."],
    },
    Leg {
        region: Mines,
        has_boss: false,
        has_camp: true,
        story: &[
            "Nine years down, they struck fire.",
            "Deeper, said the king.",
            "Then a pick went through, and made no sound.",
        ],
    },
    Leg {
        region: Ossuary,
        has_boss: false,
        has_camp: false,
        story: &["The Abbess laid the diggers in rows.", "He asked each skull if it had seen her."],
    },
    Leg {
        region: Ossuary,
        has_boss: true,
        has_camp: true,
        story: &[
            "The dark will trade, the Abbess said.",
            "She rang once for each thing he gave.",
            "His sleep. His face. His name.",
        ],
    },
    Leg {
        region: Void,
        has_boss: false,
        has_camp: false,
        story: &["He had nothing left but his grief.", "The dark took that too."],
    },
    Leg {
        region: Void,
        has_boss: true,
        has_camp: false,
        story: &["It kept its word. She came.", "He did not know her.", "He is still waiting."],
    },
];

#[rustfmt::skip]
const ROOMS: &[&str] = &[
    "any/beacon-pit", "any/beacon-stair", "any/exit-causeway", "any/exit-well", "any/idol-portcullis",
    "any/key-moat", "any/plain-crossfire", "any/shrine-supplicants", "any/vault-three",
    "cellars/beacon-weir", "cellars/hold-sump", "cellars/key-sluice", "cellars/plain-gaol",
    "cellars/plain-grating", "cellars/plain-harbour", "cellars/plain-moon-shaft", "cellars/plain-tap-room",
    "cellars/secret-dark-bay", "cellars/secret-slab", "cellars/shrine-wishing-well",
    "cellars/vault-vintage",
    "mines/camp-pithead", "mines/hold-slag", "mines/idol-crucible", "mines/key-drawbridge",
    "mines/plain-hoist", "mines/plain-magazine", "mines/plain-open-cast", "mines/plain-stepping-stones",
    "mines/plain-trestle", "mines/secret-far-shore", "mines/secret-spur", "mines/shrine-furnace",
    "mines/vault-geode",
    "ossuary/arena-nave", "ossuary/camp-porch", "ossuary/hold-choir", "ossuary/idol-descent",
    "ossuary/key-bier", "ossuary/plain-catacomb", "ossuary/plain-charnel-pit", "ossuary/plain-gauntlet",
    "ossuary/plain-requiem", "ossuary/plain-tribunal", "ossuary/secret-candles", "ossuary/shrine-vigil",
    "ossuary/vault-reliquary",
    "ruins/arena-moon-court", "ruins/beacon-tower", "ruins/camp-gatehouse", "ruins/hold-henge",
    "ruins/idol-ziggurat", "ruins/key-hanging-garden", "ruins/plain-aqueduct", "ruins/plain-barbican",
    "ruins/plain-orchard", "ruins/plain-theatre", "ruins/plain-tithe", "ruins/secret-look-back",
    "ruins/secret-third-tree", "ruins/shrine-moon-pool",
    "void/arena-throne", "void/beacon-orrery", "void/camp-last-fire", "void/exit-last-step",
    "void/hold-pier", "void/idol-unravelling", "void/key-satellites", "void/plain-adrift",
    "void/plain-cataract", "void/plain-drawn-bridge", "void/plain-eye", "void/plain-shards",
    "void/secret-leap-of-faith", "void/shrine-plank",
];
