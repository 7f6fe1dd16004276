//! What rules 2 added to the picture: exits that say where they lead, friends, darkness, the killer, and portraits.

use std::collections::HashSet;

use strum::VariantArray;
use voidwalker_rules::rulesets::ABYSS;

use super::blows::{LOW, drawn, enemy_cells};
use super::*;
use crate::game::abyss::{Promise, Reward};
use crate::game::bestiary::CreatureKind;
use crate::game::condition::Condition;
use crate::game::creature::Side;
use crate::game::event::Cause;
use crate::game::signpost::Signpost;
use crate::game::sketch;
use crate::render::frame::COLUMNS;
use crate::world::regions::Region;

fn hall(line: &str) -> Game {
    let mut game = sketch::abyss(&format!("everywhere: ceiling 4\n{}", open_hall(line)));
    let scene = game.scene_mut();
    (scene.tick, scene.held) = (100, None);
    game
}

#[test]
fn an_exit_says_where_it_leads_what_it_promises_and_at_what_risk() {
    let mut game = hall("@.....>.");
    let scene = game.scene_mut();
    let promise = Some(Promise { reward: Reward::Treasure, risk: Some(Condition::Frenzy) });
    let cell = scene.level.exit.unwrap();
    scene.signposts[0] =
        Some(Signpost { cell, region: Region::Library, shape: None, guardian: None, promise });
    for look in [Look::Lit, Look::Classic] {
        let text = Renderer::new(look).draw(&game).to_string();
        for words in ["THE LIBRARY", "TREASURE", "FRENZY: +1 RELIC"] {
            assert!(text.contains(words), "{words}:\n{text}");
        }
    }
}

#[test]
fn a_friend_is_named_as_one_and_is_no_enemy() {
    let [enemy, friend] = [Side::Enemy, Side::Friend].map(|side| {
        let mut game = hall("@..s..");
        game.scene_mut().creatures[0].side = side;
        let renderer = drawn(&game, LOW);
        (renderer.frame().to_string().contains("FRIEND"), enemy_cells(&renderer).is_empty())
    });
    assert_eq!([enemy, friend], [(false, false), (true, true)]);
}

#[test]
fn gloom_darkens_what_is_far_more_than_what_is_near() {
    let [lit, dark] = [0.0, 1.0].map(|gloom| {
        let mut game = hall("@...........");
        game.scene_mut().gloom = gloom;
        let frame = still(&game);
        [shown(&frame, 70..90, 22..27), shown(&frame, 70..90, 44..50)]
    });
    assert!(dark[0] < 0.7 * lit[0] && dark[0] / lit[0] < dark[1] / lit[1], "{lit:?} {dark:?}");
}

#[test]
fn the_last_view_of_a_run_has_the_killer_in_its_middle() {
    let mut game = hall("s.@...");
    assert!(enemy_cells(&drawn(&game, LOW)).is_empty());
    let scene = game.scene_mut();
    scene.player.hurt_from = scene.creatures[0].position;
    (scene.player.hp, scene.player.killed_by) = (0, Some(Cause::Creature(CreatureKind::Skull)));
    let cells = enemy_cells(&drawn(&game, LOW));
    let middle = cells.iter().map(|cell| cell.0).sum::<usize>() / cells.len();
    assert!(cells.len() > 100 && middle.abs_diff(COLUMNS / 2) < 8, "{} cells round {middle}", cells.len());
}

#[test]
fn every_creature_and_relic_has_a_portrait_of_its_own_that_moves() {
    let creatures = CreatureKind::VARIANTS.iter().map(|&kind| Sitter::Creature(kind));
    let mut relics: Vec<_> = ABYSS.iter().flat_map(|ruleset| ruleset.campaign.stock.relics()).collect();
    relics.sort_by_key(|&relic| relic as u8);
    relics.dedup();
    let (mut portraits, mut seen) = (Portraits::default(), HashSet::new());
    for sitter in creatures.chain(relics.into_iter().map(Sitter::Relic)) {
        let [first, later] = [0, 14].map(|beat| portraits.draw(sitter, beat).clone());
        let drawn = first.rows.as_flattened().iter().filter(|&&glyph| glyph != Glyph::CLEAR).count();
        assert!(drawn > 60, "{sitter:?} has {drawn} characters");
        assert!(differences(&first, &later) > 10, "{sitter:?} stands still");
        assert!(seen.insert(first.to_string()), "{sitter:?} looks like another");
    }
}
