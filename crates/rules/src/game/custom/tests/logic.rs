//! What the checker says of levels with logic.

use super::*;
use crate::game::scene::Scene;
use crate::game::sketch::ticks_when;

const LETTERS: &str = "weapon: none\nO: pushable\nP: plate, signal 1\nG: gate, while 1\n";

#[track_caller]
fn codes(text: &str) -> Vec<&'static str> {
    dungeon(text).warnings().iter().map(|warning| warning.code).collect()
}

#[test]
fn a_plate_needs_a_crate_that_can_reach_it() {
    assert_eq!(codes(&format!("{LETTERS}@O.P#\n....G>")), [""; 0]);
    assert_eq!(codes(&format!("{LETTERS}O.@P.#\n.....G.G>")), ["exit-unreachable"]);
}

#[test]
fn a_gate_must_stay_open_for_long_enough() {
    let with = |time| {
        codes(&format!("weapon: none\nL: lever, signal 1\nG: gate, on 1, for {time}\nL@............G>"))
    };
    assert_eq!([with(6), with(3), with(1)], [vec![], vec!["unchecked"], vec!["exit-unreachable"]]);
}

#[test]
fn a_move_that_throws_the_level_away_is_named() {
    let warnings = dungeon("weapon: none\nL: lever, signal 1\nW: wall, on 1\nL@..W>").warnings();
    assert_eq!(warnings.iter().map(gist).collect::<Vec<_>>(), ["4:1 stranded"]);
}

#[test]
fn a_door_needs_a_key_of_its_own_colour() {
    let with = |colour| codes(&format!("K: key, colour {colour}\nL: locked-door, colour red\n@K.L>"));
    assert_eq!([with("red"), with("blue")], [vec![], vec!["no-key", "exit-unreachable"]]);
}

#[test]
fn an_order_that_can_never_come_is_found() {
    let text = "weapon: none\nA: lever, signal 1\nB: lever, signal 2\nG: gate, on 1\nH: gate, on ORDER\nA@.G.B\n##H###\n##>";
    assert_eq!(codes(&text.replace("ORDER", "2 then 1")), [""; 0]);
    assert_eq!(codes(&text.replace("ORDER", "2 and not 1")), ["exit-unreachable"]);
}

#[test]
fn a_puzzle_that_is_too_large_is_not_called_sound() {
    let rows = [".O.O.O.O.O.O.O.O.", "................."].repeat(6).join("\n");
    assert_eq!(codes(&format!("{LETTERS}@................\n{rows}\n#G#\n#>#P")), ["unchecked"]);
}

#[test]
fn a_loop_of_signals_is_not_judged_and_flashes_slowly() {
    let text = "weapon: none\nsignal 1: unless 1\nG: gate, while 1\n@.G>";
    assert_eq!(codes(text), ["unchecked"]);
    let has_come =
        |scene: &Scene| scene.events.iter().any(|event| event.kind == EventKind::Signalled { signal: 1 });
    let ticks = ticks_when(&mut game(text), seconds(5.0), has_come);
    assert!(
        ticks.len() > 5 && ticks[1..].windows(2).all(|pair| pair[1] - pair[0] >= seconds(1.0) / 3),
        "{ticks:?}"
    );
}

#[test]
fn a_signal_that_nothing_gives_is_the_pages_if_the_level_has_ids() {
    let text = "weapon: none\nG: gate, on 7\nh: MEANING\n@h.G>";
    assert_eq!(codes(&text.replace("MEANING", "id hall")), [""; 0]);
    assert!(codes(&text.replace("MEANING", "carpet")).contains(&"idle-signal"));
}

#[test]
fn wires_lead_from_what_gives_a_signal_to_what_waits_for_it() {
    let wires = dungeon(&format!("{LETTERS}T: leads to T\n@OPG>\nT..T")).wires();
    let ends: Vec<_> =
        wires.iter().map(|it| (&*it.signal, it.from.line, it.from.column, it.to.column)).collect();
    assert_eq!(ends, [("1", 6, 3, 4), ("leads to", 7, 1, 4), ("leads to", 7, 4, 1)]);
}
