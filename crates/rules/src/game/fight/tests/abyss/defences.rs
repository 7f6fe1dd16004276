//! A turned blow is reported with what turned it.

use super::*;
use crate::game::hazard::Bolt;
use crate::game::twist::Twist;

/// What turns the first blow at an enemy that is hunting, and that `prepare` may change.
fn defence_of(drawing: &str, prepare: impl Fn(&mut crate::game::creature::Creature)) -> Option<Defence> {
    let mut game = fight(drawing);
    let enemy = &mut game.scene.creatures[0];
    (enemy.mind.hunting, enemy.pose, enemy.mind.next_hit) = (true, Pose::Active, seconds(60.0));
    prepare(enemy);
    (0..seconds(0.3)).find_map(|_| {
        game.hold(&[Interact], 1);
        game.scene.events.iter().find_map(|event| match event.kind {
            EventKind::Deflected { defence, .. } => Some(defence),
            _ => None,
        })
    })
}

#[test]
fn armour_and_shields_are_told_apart() {
    assert_eq!(defence_of("@s", |_| {}), None);
    assert_eq!(defence_of("@B", |_| {}), Some(Defence::Armour));
    assert_eq!(defence_of("@N", |_| {}), Some(Defence::Shield));
    assert_eq!(defence_of("@N", |knight| knight.twist = Some(Twist::Armoured)), Some(Defence::Armour));
}

#[test]
fn a_boss_turns_blows_as_it_speaks_or_is_warded_and_the_warden_does_so_afterwards() {
    for boss in ["@W", "@A", "@K"] {
        assert_eq!(defence_of(boss, |_| {}), Some(Defence::Speech), "{boss}");
        let warded = defence_of(boss, |boss| (boss.mind.stage, boss.shielded_until) = (1, seconds(2.0)));
        assert_eq!(warded, Some(Defence::Ward), "{boss}");
    }
    assert_eq!(defence_of("@W", |boss| boss.mind.stage = 1), Some(Defence::BossArmour));
    assert_eq!(defence_of("@K", |boss| boss.mind.stage = 1), None);
}

#[test]
fn an_enemys_bolt_that_glances_off_is_no_blow_of_the_players() {
    let mut game = fight("@#..B..");
    let position = first(&game).position - glam::Vec2::X * 0.6;
    let velocity = glam::Vec2::X * 0.1;
    game.scene.launch(Bolt { position, velocity, caster: Some(Cultist), z: 0.6, ..Bolt::default() });
    until(&mut game, &[], |event| {
        assert!(!matches!(event, EventKind::Deflected { .. }));
        event == EventKind::Glanced
    });
    assert_eq!(first(&game).hp, full_hp(&game));
}
