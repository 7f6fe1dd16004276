use super::*;
use crate::game::event::Cause;
use crate::game::sketch::{first, until, wounds};
use crate::input::Action::{Back, Dash, Left};
use crate::world::terrain::Height;

fn after_walking(drawing: &str, time: f32) -> Game {
    let mut game = game(drawing);
    walk(&mut game, time);
    game
}

#[test]
fn steps_are_climbed_and_a_ledge_is_not() {
    let climbed = after_walking("@122", 2.0);
    assert!(x(&climbed) > 3.0 && climbed.scene().player.stance.z == Height(60).cells());
    assert!(x(&after_walking("@.22", 2.0)) < 2.0);
}

#[test]
fn a_drop_is_harmless_and_one_way() {
    let mut game = game("@.PPP");
    until(&mut game, &[Forward], |event| event == EventKind::Landed);
    game.hold(&[Back], seconds(2.0));
    assert!(x(&game) > 2.0 && game.scene().player.stance.z == -2.0 && wounds(&game) == 0);
}

#[test]
fn water_slows() {
    let (dry, wet) = (after_walking("@.....", 1.0), after_walking("O: start, water\nO~~~~~", 1.0));
    assert!(x(&wet) - 0.5 < 0.7 * (x(&dry) - 0.5));
}

#[test]
fn no_slip_carries_the_player_over_a_deadly_edge() {
    for drawing in ["VVVVV\nV@VVV\nVVVVV", "LLLLL\nL@LLL\nLLLLL"] {
        let mut game = game(drawing);
        for (actions, time) in
            [(&[Forward][..], 0.6), (&[Back], 3.0), (&[Left], 3.0), (&[Forward, Left], 3.0), (&[Dash], 0.5)]
        {
            game.hold(actions, seconds(time));
            game.hold(&[], seconds(1.0));
            assert_eq!(wounds(&game), 0, "{actions:?} in {drawing}");
        }
    }
}

#[test]
fn lava_and_the_void_hurt_and_put_the_player_back_on_the_edge() {
    for (drawing, cause) in [("@.VV.", Cause::Void), ("@.LL.", Cause::Lava)] {
        let mut game = game(drawing);
        until(&mut game, &[Forward], |event| event == EventKind::Hurt { by: cause });
        walk(&mut game, 0.75);
        assert!(x(&game) < 2.0 && wounds(&game) == 2 && game.scene().player.stance.z == 0.0, "{cause:?}");
    }
}

#[test]
fn a_shove_carries_the_player_over_the_edge() {
    let mut game = game("@VV");
    game.scene_mut().player.locomotion.shove = Vec2::X * 1.5;
    until(&mut game, &[], |event| event == EventKind::Fell);
}

#[test]
fn a_dash_crosses_one_cell_of_gap_from_any_near_start_and_never_two() {
    for start in [0.6, 1.0, 1.4, 1.74] {
        for (drawing, crosses) in
            [("@.V..", true), ("@.L..", true), ("@.P..", true), ("@.VV.", false), ("@.V22", false)]
        {
            let mut game = game(drawing);
            put_at(&mut game, Vec2::new(start, 0.5));
            game.hold(&[Forward, Dash], seconds(0.4));
            game.hold(&[], seconds(1.0));
            assert_eq!((x(&game) > 3.0, wounds(&game)), (crosses, 0), "{drawing} from {start}");
        }
    }
}

#[test]
fn a_dash_crosses_a_pit_to_ground_that_is_lower_than_where_it_began() {
    let mut game = game("O: start, floor 2\nOP..");
    game.hold(&[Dash], seconds(1.0));
    assert!(x(&game) > 2.0 && game.scene().player.stance.z == 0.0);
}

#[test]
fn an_enemy_goes_round_by_the_stairs_and_the_bridge() {
    for drawing in ["O: start, floor .6\nO...r\n21...", "@V.r\n.V..\n....", "S: statue\n@S.r\n...."] {
        let mut game = game(drawing);
        game.hold(&[], seconds(6.0));
        assert!(wounds(&game) > 0, "{drawing} left {:?}", first(&game));
    }
}

#[test]
fn a_walker_stays_on_its_own_shore_and_dies_if_it_is_thrown_off() {
    for drawing in ["@VVVr.", "@LLLr."] {
        let mut game = game(drawing);
        game.hold(&[], seconds(5.0));
        assert!(first(&game).position.x > 4.0 && wounds(&game) == 0);
        game.scene_mut().creatures[0].mind.recoil = Vec2::NEG_X * 3.0;
        until(&mut game, &[], |event| matches!(event, EventKind::Killed { .. }));
    }
}

#[test]
fn a_ledge_hides_what_is_behind_it() {
    let sees = |drawing| game(drawing).scene().level.in_sight(Vec2::splat(0.5), Vec2::new(4.5, 0.5));
    assert!(sees("@.1..") && sees("@.V..") && sees("@.|..") && !sees("T: floor 1\n@.T.."));
}

#[test]
fn the_grid_bars_whatever_cannot_be_stood_on() {
    let game = game("S: statue\nG: gate, on 1\n@~VLS|G2");
    assert_eq!(game.grid(), ["..####+."]);
    let solid: Vec<_> = game.terrain()[0].iter().map(Option::is_none).collect();
    assert_eq!(solid, [false, false, false, false, true, true, false, false]);
}

#[test]
fn lava_burns_once_someone_whom_a_blow_has_just_knocked_into_it() {
    let mut game = game("@LLL");
    let player = &mut game.scene_mut().player;
    (player.hurt_at, player.locomotion.shove) = (Some(0), Vec2::X * 2.0);
    game.hold(&[], seconds(2.0));
    assert!(wounds(&game) == 2 && x(&game) < 1.0);
}

#[test]
fn what_is_lost_in_the_void_takes_its_blast_with_it() {
    for drawing in ["O: bloat, void\n@OV", "O: sapper, void\n@OV"] {
        let mut game = game(drawing);
        game.hold(&[], seconds(3.0));
        assert_eq!((game.scene().creatures.len(), wounds(&game)), (0, 0), "{drawing}");
    }
}

#[test]
fn the_leap_is_taught_at_a_gap_and_not_at_a_drop() {
    for (drawing, lesson) in [("@V..", Some(tutor::AbyssLesson::Leap)), ("d: floor -1.7\n@Pdd", None)] {
        let mut game = game(drawing);
        // Below the levels that teach all else.
        game.scene_mut().level.depth = 3;
        assert_eq!(status(&game).lesson, lesson, "{drawing}");
    }
}
