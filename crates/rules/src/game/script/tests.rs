mod waves;

use super::*;
use crate::game::Game;
use crate::game::custom::Dungeon;
use crate::game::mode::{Phase, Prompt};
use crate::game::sketch::until;
use crate::input::{Action, Request};

/// With no weapon, and facing east, unless `text` says otherwise.
#[track_caller]
fn game(text: &str) -> Game {
    let text = format!("weapon: none\nfacing: east\n{text}");
    Game::custom(Dungeon::read(&text).unwrap_or_else(|fault| panic!("{fault}")))
}

fn tap(game: &mut Game) {
    game.hold(&[Action::Interact], 1);
    game.hold(&[], 12);
}

fn ask(game: &mut Game, request: Request) {
    game.tick(Command::default().asking(Some(request)));
}

/// And waits for whatever it moves.
fn give(game: &mut Game, signal: Signal) {
    ask(game, Request::Give(signal));
    game.hold(&[], 50);
}

fn end(game: &mut Game, signal: Signal) {
    ask(game, Request::End(signal));
    game.hold(&[], 50);
}

/// The cell so many to the east of where the level starts.
fn is_solid(game: &Game, east: i32) -> bool {
    let level = &game.scene().level;
    level.tiles.is_solid(level.start + Cell::new(east, 0))
}

fn east_of_start(game: &Game) -> i32 {
    cell_at(game.scene().player.position()).x - game.scene().level.start.x
}

fn page(game: &Game) -> Option<String> {
    game.status().narration.speech.map(|page| format!("{} {}/{}", page.text, page.page, page.pages))
}

#[test]
fn each_kind_of_condition_holds_when_it_should() {
    // After nothing, 1, 2, the end of 1, and the end of 2.
    for (condition, expected) in [
        ("while 1", "-++--"),
        ("on 1 and 2", "--+++"),
        ("while 1 or 2", "-+++-"),
        ("while 2 and not 1", "---+-"),
        ("until 2", "++---"),
        ("unless 1", "+--++"),
        ("on 1, until 2", "-+---"),
        ("on 1 then 2", "--+++"),
        ("on 2 then 1", "-----"),
        ("on 1, for 2", "-++--"),
        ("while 1, for 1.4", "-+++-"),
    ] {
        let mut game = game(&format!("G: gate, {condition}\n@..G>"));
        let steps: [&dyn Fn(&mut Game); 5] =
            [&|_| {}, &|it| give(it, 1), &|it| give(it, 2), &|it| end(it, 1), &|it| end(it, 2)];
        let seen = steps.map(|step| {
            step(&mut game);
            if is_solid(&game, 3) { '-' } else { '+' }
        });
        assert_eq!(String::from_iter(seen), expected, "{condition}");
    }
}

#[test]
fn a_lever_springs_back_when_its_time_is_up_and_can_be_pulled_again() {
    let mut game = game("L: lever, signal 1\nG: gate, on 1, for 3\n@L#G>");
    for _ in 0..2 {
        tap(&mut game);
        assert_eq!((game.status().narration.timer, game.status().prompt), (Some(3), None));
        until(&mut game, &[], |event| event == EventKind::SprangBack);
    }
}

#[test]
fn a_gate_waits_for_the_player_to_leave_it() {
    let mut game = game("G: gate, while 1\n@G..");
    give(&mut game, 1);
    while east_of_start(&game) < 1 {
        game.hold(&[Action::Forward], 1);
    }
    end(&mut game, 1);
    assert!(!is_solid(&game, 1));
    game.hold(&[Action::Forward], 90);
    assert!(is_solid(&game, 1));
}

#[test]
fn a_crate_presses_a_plate_stops_at_a_wall_and_fills_the_void() {
    let mut game = game("O: pushable\nP: plate, signal 1\nG: gate, while 1\n@O.P#G");
    game.hold(&[Action::Forward], seconds(5.0));
    assert_eq!(
        (east_of_start(&game), is_solid(&game, 5), game.status().prompt),
        (2, false, Some(Prompt::Shove))
    );
    let mut game = self::game("O: pushable\n@O_>");
    until(&mut game, &[Action::Forward], |event| event == EventKind::Won);
    assert_eq!(game.status().hp, game.status().max_hp);
}

#[test]
fn a_teleporter_sends_the_player_once() {
    let mut game = game("T: leads to T\n@T#.T..");
    until(&mut game, &[Action::Forward], |event| event == EventKind::Teleported);
    game.hold(&[], 60);
    assert_eq!(east_of_start(&game), 4);
}

#[test]
fn a_coloured_key_opens_every_door_of_its_colour_and_no_other() {
    let mut game =
        game("K: key, colour red\nR: locked-door, colour red\nB: locked-door, colour blue\n@K..R.R.B>");
    until(&mut game, &[Action::Forward, Action::Interact], |event| event == EventKind::DoorLocked);
    for _ in 0..30 {
        game.hold(&[Action::Back], 4);
        tap(&mut game);
    }
    game.hold(&[Action::Forward], seconds(8.0));
    assert_eq!((east_of_start(&game), game.status().narration.keys.len()), (7, 1));
}

#[test]
fn speech_goes_by_pages_gives_its_signal_on_the_last_and_then_changes() {
    let mut game =
        game("M: cultist, friendly, name Мама\nM speaks, signal 1: One | <Two>\nM speaks on 1: Three\n@M");
    assert_eq!(
        (game.status().prompt, game.status().narration.subject.as_deref()),
        (Some(Prompt::Talk), Some("Мама"))
    );
    let heard = [(); 4].map(|()| {
        tap(&mut game);
        (page(&game), game.scene().signals.has(1))
    });
    let expected =
        [(Some("One 1/2"), false), (Some("<Two> 2/2"), true), (None, true), (Some("Three 1/1"), true)];
    assert_eq!(heard, expected.map(|(page, has)| (page.map(String::from), has)));
}

#[test]
fn a_remark_turns_its_own_pages_and_is_made_once() {
    let mut game = game("y: speaks One | Two\n@y..");
    until(&mut game, &[Action::Forward], |event| event == EventKind::PageShown);
    until(&mut game, &[], |event| event == EventKind::PageShown);
    assert_eq!(page(&game).as_deref(), Some("Two 2/2"));
    game.hold(&[Action::Forward], seconds(4.0));
    game.hold(&[Action::Back], seconds(1.5));
    assert_eq!(page(&game), None);
}

#[test]
fn a_creature_has_its_authors_name_and_health_and_its_death_gives_a_signal() {
    let mut game = game("weapon: sword\nending: Hooray\nN: rat, name Nib, health 7, pace 0, signal win\n@N");
    assert_eq!(serde_json::to_value(game.state()).unwrap()["enemies"][0]["name"], "Nib");
    assert_eq!(game.scene().creatures[0].hp, 7 * game.scene().combat.health_parts);
    game.scene_mut().creatures[0].hp = 0;
    until(&mut game, &[], |event| event == EventKind::Won);
    assert_eq!(&*game.status().narration.ending.unwrap()[0], "Hooray");
}

#[test]
fn a_signal_loses_the_run_or_on_easy_begins_the_level_again() {
    let text = "defeat: Oh\nx: signal lose\n@x..";
    let mut lost = game(text);
    lost.hold(&[Action::Forward], seconds(3.0));
    assert_eq!((lost.status().phase, lost.status().killer), (Phase::Over, None));
    let mut easy = game(&format!("difficulty: easy\n{text}"));
    until(&mut easy, &[Action::Forward], |event| {
        matches!(event, EventKind::Respawned { .. } | EventKind::Restarted)
    });
    assert_eq!((easy.status().phase, east_of_start(&easy)), (Phase::Playing, 0));
}

#[test]
fn things_come_and_go_but_nothing_solid_comes_on_the_player() {
    let mut game = game("z: rat, while 1\nT: treasure, while 1\nW: wall, while 1\n@W.T#z");
    let counts = |game: &Game| (game.scene().creatures.len(), game.scene().items.len(), is_solid(game, 1));
    give(&mut game, 1);
    assert_eq!(counts(&game), (1, 1, true));
    end(&mut game, 1);
    assert_eq!(counts(&game), (0, 0, false));
    game.hold(&[Action::Forward], 15);
    give(&mut game, 1);
    assert_eq!(counts(&game), (1, 1, false));
}

#[test]
fn a_restart_takes_back_all_that_was_done_on_the_level() {
    let mut game = game("O: pushable\nlevel:\n@$>\nlevel:\n@$O..");
    for awaited in [EventKind::Descended { depth: 2 }, EventKind::Pushed] {
        tap(&mut game);
        until(&mut game, &[Action::Forward], |event| event == awaited);
    }
    let score = game.status().score;
    assert!(score > 0);
    game.hold(&[Action::RestartLevel], 1);
    assert_eq!((game.status().level, game.status().score, east_of_start(&game)), (2, score / 2, 0));
    assert_eq!(game.scene().script.logic.part(0).cell, game.scene().level.start + Cell::new(2, 0));
}

#[test]
fn the_page_hears_of_places_and_can_send_the_player_to_another_level() {
    let mut game = game("a: id hall\nS: statue, id bust\nlevel:\n@aa.\nlevel:\n@....S");
    let mut heard = Vec::new();
    let mut play = |command: Command, ticks| {
        for _ in 0..ticks {
            game.tick(command);
            heard.extend(
                game.scene()
                    .events
                    .iter()
                    .filter_map(|it| Some(format!("{:?} {}", it.kind, it.id.as_ref()?))),
            );
        }
    };
    play(Command::from_iter([Action::Forward]), 30);
    play(Command::default().asking(Some(Request::GoTo(1))), 1);
    play(Command::from_iter([Action::Interact]), 2);
    assert_eq!(heard, ["Entered hall", "Left hall", "Entered bust", "Touched bust"]);
}

#[test]
fn a_save_holds_all_of_it() {
    let letters = "O: pushable\nP: plate, signal 1\nG: gate, while 1, for 9\ny: speaks A | B | C\nD: hound, follows, name Rex\n";
    let mut game = game(&format!("{letters}D@yOP.\n###G>"));
    for _ in 0..12 {
        let mut restored = Game::restore(&game.save().unwrap()).unwrap();
        for each in [&mut game, &mut restored] {
            each.hold(&[Action::Forward], 17);
        }
        assert_eq!((restored.state(), restored.status()), (game.state(), game.status()));
    }
    assert!(game.scene().signals.has(1));
}

#[test]
fn an_enemy_speaks_only_once_it_can_see_the_player() {
    let mut game = game("M: monster, speaks Mine\n@.#.M");
    game.hold(&[], seconds(2.0));
    assert_eq!(page(&game), None);
}

#[test]
fn a_visitor_who_is_sent_to_a_thing_is_not_put_in_another_place() {
    let mut game = game("B: wall, id bees\na: id about\n@.a.B");
    ask(&mut game, Request::GoTo(1));
    assert_eq!(east_of_start(&game), 3);
}
