use super::*;
use crate::game::bestiary::CreatureKind::{Mimic, Rat, Skull};
use crate::game::sketch::until;
use crate::game::ware::Goods;
use crate::input::Action::{Cast, NextLevel};
use crate::world::regions::Region;

fn chronicle(game: &Game) -> Chronicle {
    game.abyss_run().unwrap().chronicle
}

fn deeds(game: &Game) -> Vec<Kit> {
    chronicle(game).deeds.iter().collect()
}

/// A ranked run that has come to `depth`.
fn game_at(depth: u32, drawing: &str) -> Game {
    let mut game = game(drawing);
    game.scene_mut().level.depth = depth;
    game
}

fn be_hurt(game: &mut Game) {
    until(game, &[], |event| matches!(event, EventKind::Hurt { .. }));
}

#[test]
fn five_parries_with_no_wound_between_open_the_duellist() {
    let mut game = game("@.s");
    (0..4).for_each(|_| parry(&mut game));
    be_hurt(&mut game);
    (0..4).for_each(|_| parry(&mut game));
    assert!(deeds(&game).is_empty());
    parry(&mut game);
    assert_eq!(deeds(&game), [Kit::Duellist]);
}

#[test]
fn leaving_a_level_below_the_first_unhurt_opens_the_cutthroat() {
    for (depth, is_hurt, opened) in [(1, false, false), (3, true, false), (3, false, true)] {
        let mut game = game_at(depth, "s.@.>");
        if is_hurt {
            be_hurt(&mut game);
        }
        until(&mut game, &[Forward], |event| matches!(event, EventKind::Descended { .. }));
        assert_eq!(deeds(&game) == [Kit::Cutthroat], opened, "depth {depth}");
    }
}

#[test]
fn neither_a_skip_nor_a_camp_counts_as_a_level_left_unhurt() {
    let mut skipped = game_at(3, "@.>");
    skipped.hold(&[NextLevel], 1);
    let mut camped = game_at(2, "s.@.>");
    be_hurt(&mut camped);
    until(&mut camped, &[Forward], |event| event == EventKind::Camped);
    let exit = camped.scene().level.exit.unwrap();
    let scene = camped.scene_mut();
    scene.player.return_to(&scene.level, exit);
    camped.hold(&[], 1);
    assert_eq!((deeds(&skipped), deeds(&camped), camped.status().level), (vec![], vec![], 3));
}

#[test]
fn three_enemies_on_fire_at_once_open_the_witch() {
    for (drawing, opened) in [("@...OoOo", false), ("@...OoOoOo", true)] {
        let mut game = game(&format!("O: oil\no: oil, cultist\n{drawing}"));
        for enemy in &mut game.scene_mut().creatures {
            (enemy.hp, enemy.mind.hunting) = (200, true);
            enemy.adopt(crate::game::creature::Pose::Open, 0, seconds(600.0));
        }
        game.hold(&[Cast], seconds(5.0));
        assert_eq!(deeds(&game) == [Kit::Witch], opened, "{drawing}");
    }
}

#[test]
fn the_wardens_death_opens_the_breaker_and_the_kings_is_noted_only_in_a_ranked_run() {
    for (drawing, depth, is_ranked, expected) in [
        ("@.W>", 4, true, (vec![Kit::Breaker], false)),
        ("@.W>", 4, false, (vec![], false)),
        ("@.A>", 8, true, (vec![], false)),
        ("@.K>", 10, true, (vec![], true)),
        ("@.K>", 10, false, (vec![], false)),
    ] {
        let mut game = game_at(depth, drawing);
        fight(&mut game).tally.ranked = is_ranked;
        game.hold(&[], 10);
        assert_eq!((deeds(&game), chronicle(&game).has_slain_king), (vec![], false));
        game.scene_mut().creatures[0].hp = 0;
        until(&mut game, &[], |event| event == EventKind::TaskAdvanced);
        assert_eq!((deeds(&game), chronicle(&game).has_slain_king), expected, "{drawing}");
    }
}

#[test]
fn secrets_on_three_levels_open_the_poacher_and_three_on_one_do_not() {
    for (depths, opened) in [([1, 1, 1], false), ([1, 2, 2], false), ([1, 2, 3], true)] {
        let mut game = game("#####\n#@?.#\n#.###\n#.?.#\n#.###\n#.?.#\n#####");
        let start = game.scene().level.start;
        for (depth, down) in depths.into_iter().zip([0, 2, 4]) {
            game.scene_mut().level.depth = depth;
            use_at(&mut game, start.x + 1, start.y + down);
        }
        assert_eq!((fight(&mut game).tally.secrets, deeds(&game) == [Kit::Poacher]), (3, opened));
    }
}

#[test]
fn a_creature_is_met_once_it_shows_itself() {
    let mut game = game("r#@....s.m");
    game.hold(&[], 20);
    let met = |game: &Game| [Skull, Rat, Mimic].map(|kind| chronicle(game).has_met(kind));
    assert_eq!((met(&game), chronicle(&game).has_slain(Skull)), ([true, false, false], false));
    game.scene_mut().creatures[1].hp = 0;
    game.hold(&[], 1);
    assert!(chronicle(&game).has_slain(Skull));
}

#[test]
fn a_relic_is_met_by_standing_before_it() {
    let mut game = game("S: stall\n@...S");
    let Goods::Relic(relic) = game.scene().wares[0].goods else { panic!("it is a spell") };
    game.hold(&[], 20);
    assert!(chronicle(&game).relics.is_empty());
    walk(&mut game, 1.5);
    assert_eq!(chronicle(&game).relics, relic);
}

#[test]
fn an_inscription_is_read_from_near_and_in_front() {
    let mut game = game("!: sign, says It obeyed.\n&: sign, says Home by dark\n&.@.........!");
    let read = |game: &Game| -> Vec<_> {
        let lines = Chronicle::inscriptions(&RULES.campaign.route).enumerate();
        lines.filter(|&(index, _)| chronicle(game).has_read(index)).map(|(_, line)| line).collect()
    };
    game.hold(&[], 20);
    assert_eq!(read(&game), []);
    walk(&mut game, 2.0);
    assert_eq!(read(&game), [(Some(Region::Ruins), "It obeyed.")]);
}

#[test]
fn the_journal_has_a_place_for_every_line_of_the_drawn_rooms_and_no_other() {
    let rooms = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/rooms"));
    let list = |folder| std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let texts: Vec<_> =
        list(rooms.into()).flat_map(list).map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let lines = texts.iter().flat_map(|text| text.lines()).filter(|line| !line.starts_with("//"));
    let mut said: Vec<_> = lines.filter_map(|line| Some(line.split_once(", says ")?.1)).collect();
    said.sort_unstable();
    let listed: Vec<_> = Chronicle::inscriptions(&RULES.campaign.route)
        .filter(|line| line.0.is_none())
        .map(|line| line.1)
        .collect();
    assert_eq!(said, listed);
    assert!(Chronicle::inscriptions(&RULES.campaign.route).count() <= 64);
}
