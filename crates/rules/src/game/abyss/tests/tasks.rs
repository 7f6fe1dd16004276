use super::*;
use crate::game::event::Cause;
use crate::game::sketch::{until, wounds};

fn progress(game: &Game) -> (TaskKind, TaskProgress, bool, Vec<Cell>) {
    (status(game).task, status(game).progress, game.scene().exit_sealed, game.scene().goals.clone())
}

#[test]
fn the_map_points_to_the_key_then_to_its_door_and_then_to_the_exit() {
    let mut game = game("@k...=..>");
    assert_eq!(progress(&game), (TaskKind::Key, TaskProgress::Seeking, false, vec![Cell::X]));
    tap(&mut game);
    assert_eq!(progress(&game), (TaskKind::Key, TaskProgress::UnderWay, false, vec![Cell::X * 5]));
    until(&mut game, &[Forward], |event| event == EventKind::DoorUnlocked);
    assert_eq!(progress(&game), (TaskKind::Key, TaskProgress::Done, false, vec![Cell::X * 8]));
}

#[test]
fn the_exit_is_sealed_until_every_beacon_is_lit() {
    let mut game = game("b: beacon\n@>.\n.b.\n.b.");
    until(&mut game, &[Forward], |event| event == EventKind::ExitSealed);
    use_at(&mut game, 1, 1);
    assert_eq!(progress(&game), (TaskKind::Beacons, TaskProgress::Seeking, true, vec![Cell::new(1, 2)]));
    assert_eq!((status(&game).left, game.scene().level.lights.len()), (1, 1));
    use_at(&mut game, 1, 2);
    assert_eq!(progress(&game), (TaskKind::Beacons, TaskProgress::Done, false, vec![Cell::X]));
}

const HOLD: &str = "a: altar, signal 1\nG: gate, on 1\n";

fn is_gate_shut(game: &Game) -> bool {
    game.scene().level.tiles.is_solid(Cell::X)
}

#[test]
fn a_room_locks_behind_the_player_until_its_waves_are_dead() {
    let mut game = game(&format!("{HOLD}z: rat, on 1\n>G@a.z\n##...z"));
    assert!(!is_gate_shut(&game) && game.scene().creatures.is_empty());
    tap(&mut game);
    game.hold(&[], seconds(1.0));
    assert!(is_gate_shut(&game) && game.scene().exit_sealed && game.scene().creatures.len() == 2);
    game.scene_mut().creatures.iter_mut().for_each(|rat| rat.hp = 0);
    game.hold(&[], seconds(1.0));
    assert!(!is_gate_shut(&game) && !game.scene().exit_sealed);
}

#[test]
fn a_room_opens_in_the_end_though_an_enemy_is_out_of_reach() {
    let mut game = game(&format!("{HOLD}z: rat, on 1\n>G@aVVVz"));
    tap(&mut game);
    game.hold(&[], seconds(51.0));
    assert!(!is_gate_shut(&game) && game.scene().creatures.len() == 1);
}

#[test]
fn the_collapse_shows_each_rock_first_and_buries_someone_who_stays() {
    let mut game = game(&format!("i: idol\n@i\n{}>", ".".repeat(20)));
    assert!(game.scene().exit_sealed);
    tap(&mut game);
    assert!(!game.scene().exit_sealed && (15..25).contains(&status(&game).left));
    until(&mut game, &[], |event| event == EventKind::Crashed);
    assert!(game.scene().tick >= seconds(1.0) && wounds(&game) <= 1);
    game.hold(&[], seconds(60.0));
    assert_eq!((game.status().phase, game.status().killer), (Phase::Over, Some(Cause::Rubble)));
}

#[test]
fn hunters_that_were_left_far_behind_do_not_hold_up_the_waves() {
    let mut game = game(&format!("{HOLD}z: rat, on 1\n>G@a.z{}dd", "#".repeat(20)));
    game.scene_mut().creatures.iter_mut().for_each(|drowned| drowned.mind.hunting = true);
    tap(&mut game);
    game.hold(&[], seconds(1.0));
    assert!(is_gate_shut(&game) && game.scene().creatures.len() == 3);
    game.scene_mut().creatures[2].hp = 0;
    game.hold(&[], seconds(1.0));
    assert!(!is_gate_shut(&game));
}

#[test]
fn a_key_that_is_taken_beside_its_door_still_ends_the_task() {
    let mut game = game("@k=.>");
    put_at(&mut game, Vec2::new(1.5, 0.5));
    walk(&mut game, 0.2);
    assert_eq!(progress(&game), (TaskKind::Key, TaskProgress::Done, false, vec![Cell::X * 4]));
}
