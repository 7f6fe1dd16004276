use super::*;
use crate::game::bosses::Attack;
use crate::game::mode::Phase;
use crate::world::device::stage_signal;
use crate::world::terrain::Ground;

/// What is held, and for how many seconds.
type Moves<'a> = &'a [(&'a [Action], f32)];

fn hall(line: &str) -> String {
    let side = format!("{}\n", ".".repeat(line.len())).repeat(7);
    format!("{side}{line}\n{side}")
}

/// The boss, alone, has just begun to show `attack`.
fn showing(attack: Attack, drawing: &str) -> Game {
    let mut game = fight(drawing);
    let row = game.scene.species(&first(&game)).boss.unwrap();
    let boss = &mut game.scene.creatures[0];
    let places = row.stages.iter().zip(1..).filter_map(|(stage, number)| {
        Some((number, stage.attacks.iter().position(|&other| other == attack)? as u8))
    });
    (boss.mind.stage, boss.mind.attacks) = places.min().unwrap();
    (boss.mind.hunting, boss.pose) = (true, Pose::Active);
    until_wind_up(&mut game);
    assert!(row.attack(&first(&game).mind, 0) == attack);
    game
}

/// The wounds that it takes from a player who, after a quarter of a second, holds each of `moves` in turn.
fn answered(mut game: Game, moves: Moves) -> u32 {
    game.hold(&[], seconds(0.25));
    assert_eq!((first(&game).pose, wounds(&game)), (Pose::WindUp, 0));
    // It makes no other attack.
    game.scene.creatures[0].mind.next_hit = seconds(60.0);
    for &(actions, time) in moves {
        game.hold(actions, seconds(time));
    }
    game.hold(&[], seconds(4.0));
    wounds(&game)
}

#[test]
fn every_attack_of_a_boss_lands_on_a_still_player_and_has_an_answer() {
    use Attack::{Fan, Fissures, Hammer, Rain, Ring, Rush, Slam, Toll, Volley};
    let wait = |time| (&[] as &[Action], time);
    let answers: [(&str, Attack, Moves); 13] = [
        ("W", Hammer, &[(&[Back], 0.5)]),
        ("W", Slam, &[(&[Back], 0.6)]),
        ("W", Fissures(0), &[(&[Left], 0.4)]),
        ("W", Fissures(1), &[(&[Left], 0.4)]),
        ("W", Fissures(2), &[(&[Left], 0.4)]),
        ("W", Rush, &[(&[Left], 0.4)]),
        ("W", Rain, &[wait(0.9), (&[Back], 2.4)]),
        ("A", Volley, &[wait(0.8), (&[Left], 0.25)]),
        ("A", Ring, &[wait(0.8), (&[Left], 0.3)]),
        ("A", Fan, &[wait(1.4), (&[Left], 0.2)]),
        ("A", Toll, &[wait(2.05), (&[Dash], 0.1)]),
        ("K", Hammer, &[wait(0.5), (&[Guard], 0.2)]),
        ("K", Rush, &[(&[Left], 0.4)]),
    ];
    for (row, (boss, attack, moves)) in answers.into_iter().enumerate() {
        let outcome = |moves| answered(showing(attack, &hall(&format!("..........@....{boss}...."))), moves);
        assert_eq!((outcome(&[]) > 0, outcome(moves)), (true, 0), "row {row}");
    }
}

#[test]
fn a_plinth_stops_the_warden_s_fissure() {
    let outcome =
        |start| answered(showing(Attack::Fissures(0), &format!("O: start, floor {start}\nO....W")), &[]);
    assert_eq!((outcome("0"), outcome(".3")), (3, 0));
}

#[test]
fn the_warden_is_hurt_only_while_spent_and_a_pillar_dazes_him() {
    let mut game = showing(Attack::Hammer, &hall("..@.W.."));
    game.hold(&[Interact], seconds(0.5));
    until(&mut game, &[], is_attack);
    assert_eq!(first(&game).hp, full_hp(&game));

    let mut game = showing(Attack::Rush, &hall(".S@...W"));
    game.hold(&[Left], seconds(0.4));
    until(&mut game, &[], |event| event == EventKind::Struck { creature: Warden });
    game.hold(&[], seconds(2.5));
    face_first(&mut game);
    let hp = first(&game).hp;
    strike(&mut game);
    assert_eq!((first(&game).hp < hp, wounds(&game)), (true, 0));
}

#[test]
fn a_pillar_hides_the_player_from_the_bell_and_water_from_the_fire() {
    let toll = |moves| answered(showing(Attack::Toll, ".#.....\n@.....A"), moves);
    assert_eq!((toll(&[]), toll(&[(&[Left], 0.5)])), (1, 0));
    let rain = |ground| answered(showing(Attack::Rain, &format!("O: start, {ground}\nO....A")), &[]);
    assert_eq!((rain("firm") > 0, rain("water")), (true, 0));
}

#[test]
fn the_king_speaks_from_his_seat_and_each_stage_changes_his_arena_without_stranding_him() {
    let drawing =
        format!("q: on stage-2, void\n{}layer:\n{}", hall("..@.....K.."), "......qqqqq\n".repeat(15));
    let mut game = fight(&drawing);
    until(&mut game, &[], |event| matches!(event, EventKind::Spoke { speaker: "The Hollow King", .. }));
    game.hold(&[Cast], seconds(2.0));
    assert_eq!((first(&game).pose, first(&game).hp), (Pose::Asleep, full_hp(&game)));
    for phase in [2, 3] {
        game.scene.creatures.truncate(1);
        game.scene.creatures[0].hp = full_hp(&game) * (4 - phase) / 3;
        until(&mut game, &[], |event| event == EventKind::BossPhase { phase });
        assert!(game.scene.signals.has(stage_signal(phase as u8)) && game.scene.creatures.len() > 1);
        game.hold(&[], seconds(2.0));
        assert!(first(&game).is_besetting() && first(&game).z > -0.5, "{:?}", first(&game));
    }
    assert_eq!(game.scene.level.terrain[Cell::new(8, 7)].ground, Ground::Void);
}

#[test]
fn the_king_dies_for_some_seconds_before_the_victory() {
    let mut game = fight(&hall("..@...K..s"));
    game.scene.level.depth = 10;
    until_wind_up(&mut game);
    game.scene.creatures[0].hp = 0;
    until(&mut game, &[], |event| matches!(event, EventKind::Spoke { .. }));
    let (since, hp) = (game.scene.tick, game.scene.player.hp);
    assert_eq!((game.scene.creatures.len(), first(&game).dying_since), (1, Some(since)));
    assert_eq!(game.status().abyss().unwrap().fight.boss.map(|bar| bar.hp), Some(0));
    until(&mut game, &[Cast], |event| event == EventKind::Killed { creature: King });
    assert!(game.scene.tick > since + seconds(3.0) && game.status().phase == Phase::Playing);
    until(&mut game, &[], |event| event == EventKind::Won);
    assert_eq!((game.scene.player.hp, game.scene.tremor), (hp, 0.0));
}

#[test]
fn one_boss_s_fall_leaves_another_standing_and_the_exit_shut() {
    for mut game in [fight("@...W.A.>"), game("@...K.K.>")] {
        game.scene.creatures[0].hp = 0;
        game.hold(&[], seconds(4.0));
        assert_eq!((game.scene.creatures.len(), game.scene.exit_sealed), (1, true));
    }
}
