//! What must hold of every rule set, so that a new one is checked as soon as it is listed.

use std::collections::BTreeSet;

use glam::Vec2;

use super::*;
use crate::game::Game;
use crate::game::abyss::{AbyssOptions, Chronicle};
use crate::game::bestiary::{CreatureKind, Species};
use crate::game::custom::Dungeon;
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
        for name in route.rooms() {
            assert!(rooms.iter().any(|room| room.name == *name), "{name}");
        }
        assert!(route.story().all(|(_, line)| line.is_ascii() && line.len() <= 44));
        assert!((20..=64).contains(&Chronicle::inscriptions(&route).count()));
    }
}

#[test]
fn each_creature_has_a_page_and_each_boss_is_where_its_route_says() {
    for ruleset in ABYSS {
        assert!(ruleset.combat.species.iter().all(|row| row.kind.facts().lore.is_some()));
        let mut bosses = BTreeSet::new();
        for (seed, depth) in
            (0..8).flat_map(|seed| [4, 8, 10].map(|depth| (Seed::new(&seed.to_string()), depth)))
        {
            let kind = ruleset.campaign.route.junction(&seed, 0, depth).here.guardian.unwrap();
            let game = Game::abyss_seeded(ruleset, AbyssOptions::default(), seed, depth);
            assert!(game.scene().creatures.iter().any(|enemy| enemy.kind == kind), "{kind:?}");
            assert!(ruleset.campaign.haunt_of(kind).1 <= depth);
            bosses.insert(kind.name());
        }
        assert_eq!(bosses.len(), ruleset.combat.species.iter().filter(|row| row.boss.is_some()).count());
    }
}

#[test]
fn a_day_keeps_the_rules_that_it_had() {
    let numbers = ["daily-2026-12-31", "daily-2027-01-01", "ember"].map(|seed| abyss_for(seed).number);
    assert_eq!(numbers, [1, 2, LATEST_ABYSS.number]);
}

#[test]
fn a_text_that_needs_later_rules_than_were_asked_for_gets_them() {
    let texts =
        ["@.s>", "@.S>", "theme: library\n@.s>", "theme: library\nf: foe\n@......f>", "@>\nlevel:\n@.u>"];
    let number = |text| {
        let game = Game::custom_under(ABYSS[0], Dungeon::read(text).unwrap(), 1, None);
        game.status().abyss().unwrap().rules
    };
    assert_eq!(texts.map(number), [1, 2, 1, 2, 2]);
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
