//! Abyss, rules 1. It is released, and never changes.

pub mod bosses;
pub mod gear;
pub mod population;
pub mod route;
pub mod species;
pub mod weapons;

use crate::game::abyss::route::Route;
use crate::game::abyss::{AbyssRuleset, Campaign};
use crate::game::bestiary::CreatureKind::{Abbess, King, Warden};
use crate::game::condition::Condition::{
    Chill, Fatigue, Frailty, Frenzy, Gale, Glass, Hush, Powder, Ransom, Riposte, Rockfall, Roulette, Sorcery,
    Tenacity, Thirst, Usury, Vigil, Wrath,
};
use crate::game::fight::{Scaling, Tactics, Wariness, arms};
use crate::game::ruleset::Combat;
use crate::game::time::seconds;
use crate::game::twist::Twist::{Armoured, Blinking, Burning, Splitting, Swift, Vampiric};

pub static RULESET: AbyssRuleset = AbyssRuleset { number: 1, combat: COMBAT, campaign: CAMPAIGN };

pub const COMBAT: Combat = Combat {
    species: species::ALL,
    weapons: weapons::ALL,
    missiles: weapons::MISSILES,
    elite_twists: &[Swift, Armoured, Burning, Splitting, Vampiric, Blinking],
    health_parts: 4,
    leaves_remains: true,
    poise: None,
    tactics: Tactics {
        // Its levels are more open than Descent's.
        sight: 7.5,
        call_range: 3.5,
        wariness: Some(Wariness { range: 13.0, ticks: seconds(5.0) }),
        take_turns: true,
        keep_aloof: true,
        seek_cover: true,
        patrol: true,
        blink_from_afar: true,
        arrive_hunting: true,
        surround: false,
    },
    mechanics: arms::MECHANICS,
};

pub const CAMPAIGN: Campaign = Campaign {
    route: Route::Fixed {
        legs: route::ROUTE,
        bosses: &[(4, Warden), (8, Abbess), (10, King)],
        patter: route::PATTER,
    },
    population: population::POPULATION,
    stock: gear::STOCK,
    scalings: [
        Scaling {
            wind_up_percent: 135,
            haste_per_depth: 0,
            levels_per_damage: 9,
            levels_per_hazard_damage: 18,
        },
        Scaling {
            wind_up_percent: 100,
            haste_per_depth: 0,
            levels_per_damage: 3,
            levels_per_hazard_damage: 6,
        },
        Scaling {
            wind_up_percent: 85,
            haste_per_depth: 0,
            levels_per_damage: 2,
            levels_per_hazard_damage: 4,
        },
    ],
    kits: gear::KITS,
    first_daily: 0,
    // Their number is no multiple of seven, so no weekday keeps one.
    twists: &[Glass, Sorcery, Thirst, Gale, Hush, Powder, Riposte, Frenzy, Ransom, Roulette, Rockfall],
    rungs: &[Usury, Vigil, Chill, Fatigue, Tenacity, Frailty, Wrath],
    swift_victory: seconds(30.0 * 60.0),
    text_version: 1,
    arena: None,
};
