//! Abyss, rules 2: a route that branches, levels of many shapes, and any region at any depth.

pub mod bosses;
pub mod gear;
pub mod population;
mod rooms;
pub mod route;
pub mod species;
pub mod weapons;

use super::abyss_1;
use crate::game::abyss::route::Route;
use crate::game::abyss::{AbyssRuleset, Campaign};
use crate::game::fight::{Poise, Scaling, Tactics};
use crate::game::ruleset::Combat;
use crate::game::time::seconds;

pub static RULESET: AbyssRuleset = AbyssRuleset { number: 2, combat: COMBAT, campaign: CAMPAIGN };

pub const COMBAT: Combat = Combat {
    species: species::ALL,
    weapons: weapons::ALL,
    missiles: weapons::MISSILES,
    // It is steady for longer than any wind-up.
    poise: Some(Poise { reel: seconds(0.3), steady: seconds(1.4), braced: seconds(3.5) }),
    tactics: Tactics { surround: true, ..abyss_1::COMBAT.tactics },
    ..abyss_1::COMBAT
};

pub const CAMPAIGN: Campaign = Campaign {
    route: Route::Branching(route::ROUTE),
    population: population::POPULATION,
    stock: gear::STOCK,
    scalings: [
        Scaling {
            wind_up_percent: 135,
            haste_per_depth: 1,
            levels_per_damage: 9,
            levels_per_hazard_damage: 18,
        },
        Scaling {
            wind_up_percent: 100,
            haste_per_depth: 3,
            levels_per_damage: 3,
            levels_per_hazard_damage: 7,
        },
        Scaling {
            wind_up_percent: 85,
            haste_per_depth: 3,
            levels_per_damage: 2,
            levels_per_hazard_damage: 4,
        },
    ],
    kits: gear::KITS,
    // 2027-01-01
    first_daily: 20_819,
    swift_victory: seconds(20.0 * 60.0),
    text_version: 2,
    arena: Some(include_str!("../../../../assets/arena-1.txt")),
    ..abyss_1::CAMPAIGN
};
