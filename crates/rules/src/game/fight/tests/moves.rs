//! The dash and embers.

use super::*;
use crate::game::player::DASH_TICKS;

#[test]
fn a_dash_goes_the_way_the_player_walks_and_nothing_hurts_them_in_it() {
    let mut game = game(&arena("@...."));
    game.hold(&[Dash, Right], 1);
    game.hold(&[], DASH_TICKS + 10);
    assert!(game.scene().player.position().abs_diff_eq(Vec2::new(0.5, 3.5 + dash::LENGTH), 0.1));

    let mut game = super::game("@.....c");
    until(&mut game, &[], |event| matches!(event, EventKind::Attacked { .. }));
    game.hold(&[], 36);
    game.hold(&[Dash], 30);
    assert_eq!(wounds(&game), 0);
}

#[test]
fn embers_run_out() {
    let mut game = game("@....");
    until(&mut game, &[Cast], |event| event == EventKind::Fizzled);
    assert_eq!((status(&game).fight.embers, game.scene().tick), (0, 91));
}
