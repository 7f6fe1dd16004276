use super::*;
use crate::world::text;

const LETTERS: &str =
    "L: lever, signal 1\nG: gate, on 1\n_: floor -1\n~: void\nB: beacon\nA: altar, signal 2\n";

fn level(drawing: &str) -> Level {
    text::read(&format!("{LETTERS}{drawing}"), &[('k', "key")]).unwrap()
}

fn walk(drawing: &str) -> Walkthrough {
    let level = level(drawing);
    Walkthrough::of(&level, level.start, level.exit.unwrap())
}

#[test]
fn a_key_opens_a_lock_but_not_from_behind_it() {
    assert!(walk("k@=>").finishes);
    let stuck = walk(".@=k>");
    assert!(!stuck.finishes && stuck.reaches(Cell::ZERO) && !stuck.reaches(Cell::new(3, 0)));
}

#[test]
fn a_way_round_the_lock_is_a_bypass() {
    assert!(!walk("k@=>\n..##").has_bypass);
    assert!(walk("k@=>\n..~.").has_bypass);
}

#[test]
fn a_gate_opens_only_for_one_who_can_reach_its_lever() {
    assert!(walk("L@G>").finishes);
    assert!(!walk("@G>L").finishes);
    assert!(!walk("H: lever, signal 1, floor 1\nH@G>").finishes);
    assert!(!walk("L@|>").finishes);
}

#[test]
fn a_secret_door_and_an_altars_gate_bar_nobody() {
    assert!(walk("@?>").finishes);
    assert!(walk("g: gate, on 2\n>@g.A").finishes);
}

#[test]
fn a_pit_with_no_way_out_is_a_trap() {
    let pit = walk("_@>");
    assert!(pit.finishes);
    assert_eq!(pit.trap, Some(Cell::ZERO));
    assert_eq!(walk(".@>").trap, None);
}

#[test]
fn a_drop_is_a_trap_while_a_beacon_above_it_is_unlit() {
    let (above, below) = ("x: exit, floor -1\nB@_x", "x: exit, floor -1\nb: beacon, floor -1\n@_xb");
    assert!(walk(above).finishes && walk(above).trap.is_some());
    assert!(walk(below).finishes && walk(below).trap.is_none());
}

#[test]
fn a_lever_that_takes_away_the_way_on_is_a_trap() {
    let fickle = walk("b: bridge, on 1, void\nL@bb>");
    assert!(fickle.finishes && fickle.trap.is_some());
    assert_eq!(walk("b: void, on 1, bridge\nL@bb>").trap, None);
}

#[test]
fn a_gap_of_one_cell_needs_a_dash() {
    let gap = level("@~>");
    assert!(Walkthrough::of(&gap, gap.start, gap.exit.unwrap()).finishes);
    assert!(!Walkthrough::on_foot(&gap, gap.start, gap.exit.unwrap()).finishes);
    assert!(!walk("@~~>").finishes);
}
