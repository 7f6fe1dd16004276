//! Descent. It is released, and never changes.

pub mod species;

use super::abyss_1::weapons::SWORD;
use crate::game::bestiary::CreatureKind;
use crate::game::descent::{Campaign, DescentRuleset, Encounter, MECHANICS, Tuning};
use crate::game::fight::relic::Relic;
use crate::game::fight::{Scaling, Tactics};
use crate::game::ruleset::Combat;

pub static RULESET: DescentRuleset = DescentRuleset {
    number: 1,
    combat: Combat {
        species: species::ALL,
        // It only times the swing that is drawn.
        weapons: &[SWORD],
        missiles: &[],
        elite_twists: &[],
        health_parts: 1,
        leaves_remains: false,
        poise: None,
        tactics: Tactics::BASIC,
        mechanics: MECHANICS,
    },
    campaign: Campaign {
        encounters: ENCOUNTERS,
        wares: WARES,
        price_rise: 35,
        tunings: [
            Tuning { enemies_per_level: 3, rooms_per_health: 2, scaling: scaling(140, 11) },
            Tuning { enemies_per_level: 4, rooms_per_health: 4, scaling: scaling(100, 4) },
            Tuning { enemies_per_level: 5, rooms_per_health: 6, scaling: scaling(90, 3) },
        ],
    },
};

const fn scaling(wind_up_percent: u32, levels_per_damage: u32) -> Scaling {
    Scaling {
        wind_up_percent,
        haste_per_depth: 0,
        levels_per_damage,
        levels_per_hazard_damage: levels_per_damage,
    }
}

const ENCOUNTERS: &[Encounter] = &[
    Encounter { kind: CreatureKind::Skull, first_depth: 1, frequency: 5, pack: 1 },
    Encounter { kind: CreatureKind::Rat, first_depth: 2, frequency: 3, pack: 3 },
    Encounter { kind: CreatureKind::Cultist, first_depth: 3, frequency: 4, pack: 1 },
    Encounter { kind: CreatureKind::Brute, first_depth: 5, frequency: 3, pack: 1 },
    Encounter { kind: CreatureKind::Bloat, first_depth: 6, frequency: 3, pack: 1 },
];

const WARES: &[(Relic, u32)] = &[
    (Relic::Pike, 70),
    (Relic::Scythe, 70),
    (Relic::Quicksilver, 90),
    (Relic::Maul, 50),
    (Relic::Misericorde, 80),
    (Relic::Mirror, 50),
    (Relic::Feather, 50),
    (Relic::Razor, 60),
    (Relic::Spur, 60),
    (Relic::Prism, 60),
    (Relic::Powder, 70),
    (Relic::Tinder, 60),
    (Relic::Fang, 90),
    (Relic::Thorns, 50),
    (Relic::Ward, 90),
    (Relic::Heart, 80),
    (Relic::Tithe, 40),
    (Relic::Chart, 40),
];
