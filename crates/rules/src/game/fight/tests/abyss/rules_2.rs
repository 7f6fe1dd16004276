//! Poise, crowds, and the creatures that came with rules 2.

use std::collections::BTreeSet;

use super::*;
use crate::game::abyss::{AbyssOptions, AbyssRuleset};
use crate::game::arms::Motion;
use crate::game::sketch;
use crate::game::weapons::WeaponKind::{self, Knives, Sword};
use crate::rulesets::{abyss_1, abyss_2};
use crate::world::grid::cell_at;
use crate::world::terrain::Ground;

const BOTH: [&AbyssRuleset; 2] = [&abyss_1::RULESET, &abyss_2::RULESET];

fn under(ruleset: &'static AbyssRuleset, weapon: WeaponKind, drawing: &str) -> Game {
    let options = AbyssOptions { weapon, ..AbyssOptions::default() };
    let mut game = sketch::abyss_under(ruleset, options, &[], sketch::level(drawing));
    (game.scene.player.hp, game.scene.player.max_hp) = (90, 90);
    game
}

fn latest(drawing: &str) -> Game {
    under(BOTH[1], Sword, drawing)
}

/// The attacks that an enemy with its back to a wall makes in ten seconds, while the key is held and let go in turn.
fn attacks_through(
    ruleset: &'static AbyssRuleset,
    weapon: WeaponKind,
    drawing: &str,
    [down, up]: [u32; 2],
) -> usize {
    let mut game = under(ruleset, weapon, drawing);
    game.scene.creatures[0].hp = 10_000;
    let attacks = (0..seconds(10.0)).filter(|tick| {
        game.hold(if tick % (down + up) < down { &[Interact] } else { &[] }, 1);
        game.scene.events.iter().any(|event| is_attack(event.kind))
    });
    attacks.count()
}

#[test]
fn the_knives_no_longer_keep_an_enemy_from_attacking() {
    let attacks = BOTH.map(|ruleset| attacks_through(ruleset, Knives, "#@s#", [3, 3]));
    assert!(attacks[0] == 0 && attacks[1] >= 3, "{attacks:?}");
}

#[test]
fn nor_does_one_heavy_blow_after_another() {
    let attacks = BOTH.map(|ruleset| attacks_through(ruleset, Sword, "#@s#", [seconds(0.8), 2]));
    assert!(attacks[0] == 0 && attacks[1] >= 2, "{attacks:?}");
}

#[test]
fn a_wound_spoils_a_heavy_blow_that_is_being_held() {
    let motions = BOTH.map(|ruleset| {
        let mut game = under(ruleset, Sword, "s..@....");
        until(&mut game, &[Interact], is_wound);
        game.scene.player.arms.motion
    });
    assert_eq!(motions, [Motion::Charged, Motion::Rest]);
}

#[test]
fn a_struck_enemy_reels_and_gives_ground_even_if_its_kind_endures() {
    let mut game = latest("@d.....");
    game.scene.creatures[0].pose = Pose::Active;
    game.scene.creatures[0].mind.hunting = true;
    game.scene.creatures[0].mind.next_hit = seconds(5.0);
    let before = first(&game).position.x;
    strike(&mut game);
    assert!(first(&game).pose == Pose::Open && first(&game).position.x > before + 0.3);
}

#[test]
fn a_crowd_spreads_round_the_player_and_keeps_out_of_each_others_cells() {
    let side = "...............\n".repeat(4);
    let [before, after] = BOTH.map(|ruleset| {
        let mut game = under(ruleset, Sword, &format!("{side}....@...ssssss.\n{side}"));
        for enemy in &mut game.scene.creatures {
            (enemy.mind.hunting, enemy.mind.next_hit) = (true, seconds(60.0));
        }
        game.hold(&[], seconds(8.0));
        let (crowd, stance) = (&game.scene.creatures, game.scene.player.stance);
        let bearings = || crowd.iter().map(|enemy| stance.bearing_to(enemy.position));
        let span = bearings().fold(f32::MIN, f32::max) - bearings().fold(f32::MAX, f32::min);
        (span, crowd.iter().map(|enemy| cell_at(enemy.position).to_array()).collect::<BTreeSet<_>>().len())
    });
    assert!(after.0 > before.0 + 0.5 && after.1 == 6, "{before:?} {after:?}");
}

#[test]
fn a_blot_blinds_and_leaves_a_trail_that_burns() {
    let mut game = latest("@......u");
    until(&mut game, &[], is_wound);
    assert!(game.scene.gloom > 1.0 && game.scene.level.terrain[Cell::new(5, 0)].ground == Ground::Oil);
    game.scene.creatures.clear();
    game.hold(&[Action::Cast], 1);
    until(&mut game, &[], |event| event == EventKind::Ignited);
    game.hold(&[], seconds(3.0));
    assert_eq!(game.scene.gloom, 0.0);
}

#[test]
fn a_scribe_writes_three_of_the_dead_back_and_then_only_throws_bolts() {
    let mut game = latest("@....r..S");
    for _ in 0..seconds(30.0) {
        game.scene.creatures.iter_mut().filter(|enemy| enemy.kind == Rat).for_each(|rat| rat.hp = 0);
        game.hold(&[], 1);
    }
    assert!(game.status().fight().unwrap().tally.kills == 4 && wounds(&game) > 0);
}

#[test]
fn the_censors_lines_and_cross_are_escaped_by_a_step_back() {
    let side = format!("{}\n", ".".repeat(15)).repeat(6);
    for (stage, is_moved) in [(1, false), (1, true), (2, false), (2, true)] {
        let mut game = latest(&format!("{side}.....@....C....\n{side}"));
        let boss = &mut game.scene.creatures[0];
        (boss.mind.stage, boss.mind.hunting, boss.pose) = (stage, true, Pose::Active);
        until_wind_up(&mut game);
        game.hold(&[], seconds(0.25));
        game.hold(if is_moved { &[Action::Back] } else { &[] }, seconds(0.4));
        game.hold(&[], seconds(0.8));
        assert_eq!(wounds(&game) == 0, is_moved, "stage {stage}");
    }
}

#[test]
fn a_guardian_has_more_health_deeper_down() {
    for letter in ['W', 'A', 'C'] {
        let health = [4, 8].map(|depth| {
            let level = crate::world::level::Level { depth, ..sketch::level(&format!("@....{letter}")) };
            first(&sketch::abyss_under(BOTH[1], AbyssOptions::default(), &[], level)).hp
        });
        assert!(3 * health[1] > 4 * health[0], "{health:?}");
    }
}

#[test]
fn nothing_that_the_player_does_hurts_a_friend_and_state_does_not_list_it() {
    let mut game = latest("@s..");
    super::super::super::friends::win_over(&mut game.scene, 0, None);
    let before = first(&game).hp;
    strike(&mut game);
    game.hold(&[Action::Cast], 1);
    game.hold(&[], seconds(5.0));
    assert_eq!((first(&game).hp, wounds(&game)), (before, 0));
    assert_eq!(serde_json::to_value(game.state()).unwrap()["enemies"], serde_json::json!([]));
}
