//! What must hold of every rule set, so that a new one is checked as soon as it is listed.

use glam::Vec2;

use super::*;
use crate::game::Game;
use crate::game::abyss::AbyssOptions;
use crate::game::bestiary::{CreatureKind, Species};
use crate::game::ruleset::Combat;
use crate::game::sketch;
use crate::game::time::seconds;
use crate::world::rooms;
use crate::world::seed::Seed;

fn combats() -> impl Iterator<Item = &'static Combat> {
    ABYSS.iter().map(|ruleset| &ruleset.combat).chain([&descent::RULESET.combat, &hunt::COMBAT])
}

#[test]
fn the_numbers_of_abyss_count_up_from_one() {
    assert!(ABYSS.iter().zip(1..).all(|(ruleset, number)| ruleset.number == number));
    assert!(abyss(0).is_none() && abyss(LATEST_ABYSS.number + 1).is_none());
}

#[test]
fn a_boss_has_stages_and_all_its_court_have_rows() {
    for combat in combats() {
        for Species { kind, boss, .. } in combat.species {
            assert_eq!(boss.is_some(), kind.is_boss(), "{kind:?}");
            assert!(
                boss.is_none_or(|boss| boss.court().all(|kind| combat.species(kind).is_some())),
                "{kind:?}"
            );
        }
    }
}

#[test]
fn a_route_names_rooms_that_exist_and_its_lines_fit_a_sign() {
    let rooms = rooms::all();
    for route in ABYSS.iter().map(|ruleset| ruleset.campaign.route) {
        for name in route.rooms {
            assert!(rooms.iter().any(|room| room.name == *name), "{name}");
        }
        for leg in route.legs {
            assert!((2..=3).contains(&leg.story.len()), "{leg:?}");
            assert!(leg.story.iter().all(|line| line.is_ascii() && line.len() <= 44), "{leg:?}");
        }
    }
}

#[test]
fn each_creature_has_a_first_depth_and_a_page_and_each_boss_is_at_its_depth() {
    for ruleset in ABYSS {
        let first_depths = ruleset.campaign.first_depths();
        assert_eq!(first_depths.len(), ruleset.combat.species.len());
        for (depth, kind) in first_depths {
            assert!(ruleset.combat.species(kind).is_some() && kind.facts().lore.is_some(), "{kind:?}");
            if kind.is_boss() {
                let game = Game::abyss_seeded(ruleset, AbyssOptions::default(), Seed::new("ember"), depth);
                assert!(game.scene().creatures.iter().any(|enemy| enemy.kind == kind), "{kind:?}");
            }
        }
    }
}

#[test]
fn a_creature_plays_by_a_row_that_is_added_to_its_run() {
    let mut game = sketch::abyss("@......>");
    let scene = game.scene_mut();
    let rat = *scene.combat.species(CreatureKind::Rat).unwrap();
    let species = scene.bestiary.add(Species { health: 12, damage: 4, ..rat });
    scene.creatures.push(scene.new_creature(species, Vec2::new(3.5, 0.5), None));
    assert_eq!(sketch::first(&game).hp, 12 * game.scene().combat.health_parts);
    game.hold(&[], seconds(1.5));
    assert_eq!((sketch::first(&game).kind, sketch::wounds(&game)), (CreatureKind::Rat, 4));
}
