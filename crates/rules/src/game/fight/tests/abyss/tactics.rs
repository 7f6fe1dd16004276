use super::*;

#[test]
fn no_more_than_three_of_a_crowd_attack_at_once_and_all_get_a_turn() {
    let mut game = fight(".r...s.\n.......\nD..@..v\n.......\n.s...r.");
    let mut has_attacked = [false; 6];
    let crowded = ticks_when(&mut game, seconds(20.0), |scene| {
        let attacking = scene.creatures.iter().map(|enemy| matches!(enemy.pose, Pose::WindUp | Pose::Strike));
        attacking.clone().zip(&mut has_attacked).for_each(|(now, ever)| *ever |= now);
        attacking.filter(|&is_attacking| is_attacking).count() > 3
    });
    assert_eq!((crowded.len(), has_attacked), (0, [true; 6]));
}

#[test]
fn an_attack_from_behind_is_heard_first() {
    let mut game = fight("s...@");
    until_wind_up(&mut game);
    let event = game.scene.events.iter().find(|event| is_wind_up(event.kind)).unwrap();
    assert!(event.place.is_some_and(|place| !place.in_view && place.bearing.abs() > 3.0));
}

#[test]
fn one_that_is_shot_at_across_a_chasm_takes_cover() {
    let mut game = fight("..VV.#....\n..VV.#....\n@.VV..N...\n..VV.#....\n..VV.#....");
    until(&mut game, &[Cast], |event| matches!(event, EventKind::Deflected { .. }));
    game.hold(&[], seconds(4.0));
    assert!(!game.scene.level.in_sight(first(&game).position, game.scene.player.position()));
    assert!(!first(&game).is_besetting());
}

#[test]
fn no_blow_lands_from_far_above_or_below() {
    let mut game = fight("O: start, floor 1.2\nOB..");
    game.scene.player.stance.position.x = 0.95;
    game.hold(&[], seconds(6.0));
    assert_eq!(wounds(&game), 0);
}

#[test]
fn an_arrow_strikes_whoever_is_in_its_way() {
    let mut game = fight("@s.VV..a");
    until(&mut game, &[], |event| event == EventKind::Struck { creature: Skull });
}

#[test]
fn a_hold_comes_in_waves_and_ends_with_an_archer_still_on_its_ledge() {
    let mut game = fight("Y: altar, signal 1\nq: skull, on 1\n@Y..qqq..U\n....qqq...");
    let skulls = |game: &Game| game.scene.creatures.iter().filter(|enemy| enemy.kind == Skull).count();
    game.hold(&[Interact], 1);
    for _ in 0..2 {
        game.hold(&[], seconds(2.5));
        assert_eq!((skulls(&game), game.scene.exit_sealed), (3, true));
        game.scene.creatures.truncate(1);
    }
    game.hold(&[], 1);
    assert!(first(&game).mind.hunting && !game.scene.exit_sealed);
}
