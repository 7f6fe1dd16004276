use super::*;

/// Each kind, its answer and for how long to give it, and the wounds of a player who gives none.
const ANSWERS: [(char, Action, f32, u32); 6] = [
    ('r', Left, 0.5, 1),
    ('c', Left, 0.8, 2),
    ('B', Back, 0.6, 3),
    ('m', Left, 0.6, 2),
    ('b', Back, 0.7, 3),
    ('K', Back, 0.6, 3),
];

#[test]
fn every_attack_is_shown_first_and_can_be_avoided_after_a_quarter_of_a_second() {
    for (letter, answer, time, damage) in ANSWERS {
        let outcome = |actions: &[Action]| {
            let mut game = game(&arena(&format!(".....@{}{letter}", if letter == 'm' { "" } else { "..." })));
            until(&mut game, if letter == 'm' { &[Interact] } else { &[] }, |event| {
                matches!(event, EventKind::WoundUp { .. })
            });
            game.hold(&[], seconds(0.25));
            assert_eq!((first(&game).pose, wounds(&game)), (Pose::WindUp, 0), "{letter}");
            game.hold(actions, seconds(time));
            game.hold(&[], seconds(0.5));
            wounds(&game)
        };
        assert_eq!((outcome(&[]), outcome(&[answer])), (damage, 0), "{letter}");
    }
}

#[test]
fn a_rat_outruns_the_player_and_dies_to_one_blow() {
    let mut chase = game(&format!("r...@{}", ".".repeat(40)));
    until(&mut chase, &[Forward], |event| matches!(event, EventKind::WoundUp { .. }));
    let mut game = game("@r");
    game.hold(&[Interact], 1);
    assert!(game.scene().creatures.is_empty());
}

#[test]
fn a_cultist_backs_away_and_a_blow_breaks_its_spell() {
    let mut game = game("@c.......");
    until_wind_up(&mut game);
    assert!(first(&game).position.x > 1.8);
    game.hold(&[Forward], 8);
    until(&mut game, &[Interact], |event| matches!(event, EventKind::Struck { .. }));
    assert_eq!(first(&game).pose, Pose::Open);
    assert!(ticks_when(&mut game, seconds(0.8), |scene| !scene.bolts.is_empty()).is_empty());
}

#[test]
fn a_brute_is_open_only_after_it_swings() {
    let mut game = game("@B");
    until(&mut game, &[Interact], |event| matches!(event, EventKind::Deflected { .. }));
    until(&mut game, &[Interact, Cast], |event| matches!(event, EventKind::Attacked { .. }));
    assert_eq!(first(&game).hp, 5);
    until(&mut game, &[Interact], |event| matches!(event, EventKind::Struck { .. }));
    assert_eq!((first(&game).hp, first(&game).pose), (4, Pose::Open));
}

#[test]
fn a_mimic_passes_for_a_hoard_and_an_ember_kills_it_in_its_sleep() {
    let mut game = game("@m");
    game.hold(&[], seconds(5.0));
    assert_eq!(
        (game.status().prompt, first(&game).pose),
        (Some(Prompt::Take(ItemKind::Hoard)), Pose::Asleep)
    );
    game.hold(&[Cast], 10);
    assert_eq!((game.scene().creatures.len(), game.scene().items[0].kind), (0, ItemKind::Hoard));
}

#[test]
fn a_bloat_that_is_burst_from_afar_takes_its_neighbours_with_it() {
    let mut game = game("@.....bBs");
    game.hold(&[Cast], 28);
    assert_eq!((game.scene().creatures.len(), wounds(&game)), (0, 0));
}

#[test]
fn the_king_seals_the_exit_and_fights_in_three_phases_and_his_fall_wins_the_run() {
    let mut game = game(&arena("..@>....K....."));
    until(&mut game, &[Forward], |event| event == EventKind::ExitSealed);
    for (phase, hp, company) in [(2, 49, 5), (3, 24, 6)] {
        game.scene_mut().creatures.truncate(1);
        (game.scene_mut().creatures[0].hp, game.scene_mut().player.hp) = (hp, 10);
        until(&mut game, &[], |event| event == EventKind::BossPhase { phase });
        assert_eq!((game.scene().creatures.len(), status(&game).fight.boss.unwrap().hp), (company, hp));
    }
    game.scene_mut().creatures[0].hp = 0;
    until(&mut game, &[], |event| event == EventKind::Won);
    assert_eq!(
        (game.status().phase, game.scene().exit_sealed, game.scene().creatures.len()),
        (Phase::Won, false, 0)
    );
    game.hold(&[], 1);
    assert_eq!(game.status().phase, Phase::Playing);
}

#[test]
fn a_sleeper_hears_a_fight_round_a_corner_and_hunts_by_the_real_path() {
    let mut game = game("@s#r\n..#.\n....");
    game.scene_mut().creatures[1].pose = Pose::Asleep;
    game.hold(&[], seconds(2.0));
    assert_eq!(game.scene().creatures[1].pose, Pose::Asleep);
    game.scene_mut().player.stance.position = Vec2::splat(1.5);
    game.scene_mut().player.stance.angle = 4.7;
    until(&mut game, &[Interact], |event| event == EventKind::Woke { creature: CreatureKind::Rat });
    until(&mut game, &[], |event| event == EventKind::WoundUp { creature: CreatureKind::Rat });
    assert!(game.scene().creatures.last().unwrap().position.y > 1.5);
}

#[test]
fn an_enemy_that_knows_nothing_wanders_and_never_strikes_through_a_wall() {
    for letter in ['r', 'c', 'B', 'b'] {
        let mut game = game(&format!("@#{letter}..\n##...\n##..."));
        let start = first(&game).position;
        assert!(
            !ticks_when(&mut game, seconds(20.0), |scene| scene.creatures[0].position.distance(start) > 0.2)
                .is_empty()
        );
        assert_eq!((wounds(&game), first(&game).mind.hunting), (0, false), "{letter}");
    }
}

#[test]
fn a_crowd_never_stacks_and_all_of_it_gets_through_a_doorway() {
    let mut game = game(".....#s.s\n.....#.s.\n.@......s\n.....#.s.\n.....#s.s");
    game.scene_mut().player.hp = 1000;
    game.scene_mut().player.max_hp = 1000;
    let stacked = ticks_when(&mut game, seconds(40.0), |scene| {
        let pairs = scene
            .creatures
            .iter()
            .enumerate()
            .flat_map(|(index, a)| scene.creatures[..index].iter().map(move |b| (a, b)));
        pairs.into_iter().any(|(a, b)| a.position.distance(b.position) < 0.47)
    });
    assert_eq!(stacked, [0; 0]);
    assert!(game.scene().creatures.iter().all(|skull| skull.position.x < 5.0), "{:?}", game.state());
}

#[test]
fn a_blow_knocks_back_and_staggers_and_the_sword_has_a_reach() {
    for (drawing, hp) in [("@c....", 2), ("@.c...", 3)] {
        let mut game = game(drawing);
        game.hold(&[Interact], 15);
        assert_eq!((first(&game).hp, first(&game).pose == Pose::Open), (hp, hp == 2));
        assert!(first(&game).position.x > 2.0);
    }
}
