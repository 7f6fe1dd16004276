use super::*;
use crate::world::text::sketch;

const LETTERS: &str = "everywhere: sky\n1: floor .35\n2: floor .36\np: floor -2\nv: void\n~: lava\n\
                       l: ceiling .9\nS: statue\n";

fn level(row: &str) -> Level {
    sketch(&format!("{LETTERS}{row}"))
}

#[test]
fn a_step_is_walked_and_a_ledge_is_one_way() {
    for (row, there, back) in [("@1", true, true), ("@2", false, true), ("@p", true, false)] {
        let level = level(row);
        assert_eq!(
            (can_step(&level, Cell::ZERO, Cell::X), can_step(&level, Cell::X, Cell::ZERO)),
            (there, back)
        );
    }
    for row in ["@v", "@~", "@l", "@S", "@|"] {
        assert!(!can_step(&level(row), Cell::ZERO, Cell::X), "{row}");
    }
}

#[test]
fn a_leap_clears_one_cell_of_gap_to_ground_no_higher_than_a_step() {
    let lands = |row| leap(&level(row), Cell::ZERO, Cell::X).is_some();
    assert!(["@v.", "@~.", "@p.", "@v1", "@vp"].into_iter().all(lands));
    assert!(!["@vv.", "@v2", "@..", "@|.", "@vS"].into_iter().any(lands));
}

#[test]
fn the_generous_moves_cut_corners_but_cross_no_wall_and_no_wide_gap() {
    let reaches = |rows, goal| {
        let mut found = false;
        may_reach(&level(rows), Cell::ZERO, &mut |cell| found |= cell == goal);
        found
    };
    assert!(reaches("@vv\nvvv\nvv.", Cell::splat(2)));
    assert!(!reaches("@#\n#.", Cell::ONE) && !reaches("@vv.", Cell::X * 3) && !reaches("@|.", Cell::X * 2));
}
