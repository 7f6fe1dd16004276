//! The rules of the original game.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::game::player::BODY_RADIUS;
use crate::world::collision::overlaps_wall;
use crate::world::seed::test_random;

#[test]
fn items_lie_between_the_first_and_last_rooms_and_enemies_after_the_second() {
    for number in 0..1000 {
        let (seed, depth) = (Seed::new(&number.to_string()), 1 + number % 10);
        let BspLayout { rooms, closets, .. } =
            BspLayout::generate(depth, &mut seed.stream(Stream::Layout, depth));
        let room_of = |point| {
            let closet = closets.iter().find(|closet| closet.floor.contains(cell_at(point)));
            let room = rooms.iter().position(|room| room.contains(cell_at(point)));
            room.or(closet.map(|closet| closet.room)).unwrap()
        };
        let (_, scene) =
            Descent::start(&crate::rulesets::descent::RULESET, DescentOptions::default(), &seed, depth);
        for kind in [ItemKind::Health, ItemKind::Treasure] {
            assert!(scene.items.iter().any(|item| item.kind == kind));
        }
        assert!(scene.items.iter().all(|item| (1..rooms.len() - 1).contains(&room_of(item.position))));
        assert!(scene.creatures.iter().all(|enemy| room_of(enemy.position) >= 2));
    }
}

#[test]
fn each_level_has_more_enemies_than_the_last() {
    for seed in ["ember", "ash", "moss"] {
        let counts: Vec<_> =
            (1..=50).map(|depth| Game::descent(seed, depth).scene().creatures.len()).collect();
        assert!(counts.is_sorted_by(|a, b| a < b), "{counts:?}");
    }
}

#[test]
fn no_commands_put_the_player_in_a_wall() {
    for number in 0..150 {
        let mut random = test_random(number);
        let mut game = Game::descent(&number.to_string(), 1 + number % 4);
        for _ in 0..150 {
            let all =
                [Forward, Forward, Forward, Back, Left, Right, TurnLeft, TurnRight, Interact, Action::Dash];
            let held = [(); 3].map(|()| *all.choose(&mut random).unwrap());
            for _ in 0..random.random_range(1..60) {
                game.hold(&held, 1);
                let scene = game.scene();
                assert!(
                    !overlaps_wall(&scene.level.tiles, scene.player.position(), BODY_RADIUS),
                    "seed {number}"
                );
            }
        }
    }
}

#[test]
fn each_movement_action_goes_its_own_way() {
    for (action, way) in [(Forward, Vec2::X), (Back, Vec2::NEG_X), (Left, Vec2::NEG_Y), (Right, Vec2::Y)] {
        let mut game = game("#####\n#...#\n#.@.#\n#...#\n#####");
        game.hold(&[action], 10);
        assert!((game.scene().player.position() - 2.5).normalize().abs_diff_eq(way, 1e-5), "{action:?}");
    }
}

#[test]
fn a_skull_tracks_within_ten_cells_and_no_further() {
    for (drawing, tracks) in [("@.........s", true), ("@..........s", false)] {
        let mut game = game(drawing);
        let start = game.scene().creatures[0].position;
        game.hold(&[], seconds(3.0));
        assert_eq!(game.scene().creatures[0].position != start, tracks, "{drawing}");
    }
}

#[test]
fn a_skull_glides_one_step_every_point_eight_to_one_point_three_seconds() {
    let mut game = game("@.........s");
    let mut was_moving = false;
    let starts = ticks_when(&mut game, seconds(7.0), |scene| {
        let moved = scene.creatures[0].position.distance(scene.creatures[0].previous);
        assert!(moved < 0.05, "a jump of {moved}");
        !std::mem::replace(&mut was_moving, moved > 0.0) && was_moving
    });
    assert!(starts.len() >= 6);
    assert!(starts.windows(2).all(|pair| (48..=78).contains(&(pair[1] - pair[0]))), "{starts:?}");
}

#[test]
fn a_skull_finds_its_way_round_a_wall() {
    let mut game = game(
        "@#s
         .#.
         .#.
         ...",
    );
    let hurt = ticks_when(&mut game, seconds(12.0), |scene| scene.player.hurt_at == Some(scene.tick));
    assert!(hurt[0] > seconds(5.0), "it hit through the wall on tick {}", hurt[0]);
}

#[test]
fn contact_deals_one_damage_with_a_pause_between_hits() {
    let mut game = game("@s");
    let hurt = ticks_when(&mut game, seconds(3.5), |scene| scene.player.hurt_at == Some(scene.tick));
    assert_eq!(hurt.windows(2).map(|pair| pair[1] - pair[0]).collect::<Vec<_>>(), [60, 60, 60]);
    assert_eq!(game.status().hp, 6);
}

#[test]
fn nothing_reaches_between_walls_that_touch_at_a_corner() {
    let mut game = game("@#\n#s");
    game.scene_mut().player.stance.angle = std::f32::consts::FRAC_PI_4;
    game.hold(&[Forward, Interact], seconds(5.0));
    assert_eq!((game.status().hp, game.scene().creatures[0].hp), (10, 2));
}

#[test]
fn death_returns_the_player_to_the_start_with_full_health_and_half_their_treasure() {
    let mut game = game("@$$$.....s");
    game.hold(&[Forward, Interact], seconds(1.0));
    assert_eq!(game.status().score, 30);
    game.scene_mut().player.hp = 1;
    while game.scene().player.hurt_at.is_none() {
        game.hold(&[], 1);
    }
    assert_eq!(game.scene().player.position(), Vec2::splat(0.5));
    assert_eq!((game.status().hp, game.status().score), (10, 15));
}

#[test]
fn interact_attacks_before_it_collects() {
    let mut game = game("h@s");
    game.scene_mut().player.hp = 5;
    assert_eq!(game.status().prompt, Some(Prompt::Attack));
    game.hold(&[Interact], crate::game::time::seconds(0.4));
    assert_eq!(game.scene().creatures[0].hp, 1);
    game.hold(&[Interact], 1);
    assert!(game.scene().creatures.is_empty());

    assert_eq!(game.status().prompt, Some(Prompt::Take(ItemKind::Health)));
    let before = game.status().hp;
    game.hold(&[Interact], 1);
    assert_eq!((game.status().hp, game.status().prompt), (before + 3, None));
}

#[test]
fn health_does_not_go_above_full() {
    let mut game = game("@h");
    game.scene_mut().player.hp = 9;
    game.hold(&[Interact], 1);
    assert_eq!(game.status().hp, 10);
}

#[test]
fn the_exit_and_the_skip_key_lead_to_the_same_level_and_keep_what_was_won() {
    for (action, ticks) in [(Forward, 40), (NextLevel, 1)] {
        let mut game = game("@$>");
        game.hold(&[Interact, Map], 1);
        game.hold(&[action], ticks);
        assert_eq!((game.status().level, game.status().score, game.scene().minimap_open), (2, 10, true));
        assert_eq!(game.grid(), Game::descent("sketch", 2).grid());
    }
}
