use super::*;

#[test]
fn a_guard_raised_in_time_turns_a_rat_s_leap_and_leaves_it_open() {
    let mut game = live(Sword, &[], &arena("@..r"));
    until(&mut game, &[], |event| matches!(event, EventKind::Attacked { .. }));
    until(&mut game, &[Guard], |event| event == EventKind::Parried);
    wait(&mut game, 1.1);
    assert_eq!((wounds(&game), first(&game).pose), (0, Pose::Open));
}

#[test]
fn a_late_guard_halves_a_blow_and_is_broken() {
    let mut game = yard(Sword, &[], "@d");
    game.hold(&[Guard], seconds(0.5));
    assert!(!assault(&mut game) && has_told(&game, EventKind::Blocked));
    assert_eq!((wounds(&game), game.scene.player.arms.motion), (1, Motion::Rest));
}

#[test]
fn a_guard_does_nothing_for_the_back() {
    let mut game = yard(Sword, &[], "d@");
    game.hold(&[Guard], 2);
    assert!(assault(&mut game));
}

#[test]
fn a_guard_that_is_held_drops_and_one_that_is_mashed_is_mostly_down() {
    let mut game = yard(Sword, &[], "@d");
    assert_eq!(count(&mut game, &[Guard], seconds(3.0), EventKind::Guarded), 1);
    assert!(assault(&mut game));

    let up = (0..600).filter(|tick| {
        game.hold(&[Guard][..tick % 2], 1);
        game.scene.player.arms.motion == Motion::Guard
    });
    assert!((150..240).contains(&up.count()));
}

#[test]
fn a_turned_blow_frees_the_hands_at_once() {
    for (action, motion) in [(Interact, Motion::Quick), (Guard, Motion::Guard)] {
        let mut game = yard(Sword, &[], "@d");
        game.hold(&[Guard], 1);
        game.hold(&[], 3);
        assault(&mut game);
        game.hold(&[action], 1);
        assert_eq!((game.scene.player.arms.motion, game.scene.player.arms.age), (motion, 0.0));
    }
}

#[test]
fn a_guard_cannot_cut_into_a_maul_s_swing() {
    let mut game = yard(Maul, &[], "@d");
    game.hold(&[Interact], 1);
    game.hold(&[Guard], seconds(0.3));
    assert!(assault(&mut game));
}

#[test]
fn a_turned_bolt_goes_back_to_its_caster_even_on_a_ledge() {
    for (missile, relics) in
        [(Missile::Bolt, &[][..]), (Missile::Arrow, &[]), (Missile::Bolt, &[Relic::Bell])]
    {
        let mut game = yard(Sword, relics, "P: start, ceiling 4\nPTTTTu");
        volley(&mut game, missile);
        while game.scene.bolts[0].position.x > 1.6 {
            game.hold(&[], 1);
        }
        game.hold(&[Guard], seconds(1.0));
        assert_eq!((wounds(&game), dealt(&game)), (0, vec![6]), "{missile:?}");
    }
}

#[test]
fn a_blow_that_lands_can_knock_the_player_over_an_edge() {
    let mut game = yard(Sword, &[], "VV@d");
    interpose(&mut game, |context| super::super::guard::meet(context, 0, 1, 1.5));
    until(&mut game, &[], |event| event == EventKind::Fell);
}
