use super::*;
use crate::game::abyss::{TaskKind, TaskProgress};
use crate::game::fight::relic::Relic;
use crate::game::mode::Mode;
use crate::game::save::SaveError;
use crate::game::sketch::until;
use crate::game::spells::Spell;
use crate::game::status::ModeStatus;
use crate::game::ware::{Coin, Goods};
use crate::input::Command;

const LETTERS: &str = "L: lever, signal 1\nG: gate, on 1\nR: beacon\nT: altar, signal 2\nU: gate, on 2\nO: idol\n\
                       z: rat, on 2\nE: gate, on done\nY: warden, on 1\n";

fn is_ranked(game: &Game) -> bool {
    game.status().abyss().unwrap().fight.tally.ranked
}

fn walk_on(game: &mut Game) {
    until(game, &[Action::Forward], |event| matches!(event, EventKind::Descended { .. } | EventKind::Won));
}

#[test]
fn each_exit_leads_on_with_no_camp_and_the_last_wins() {
    let mut game =
        game("title: Three\nweapon: Twin Knives\nlevel: A\n@>\nlevel: B\nregion: mines\n@>\nlevel:\n@>");
    assert_eq!((game.status().mode(), game.scene().weapon()), (Mode::Custom, WeaponKind::Knives));
    walk_on(&mut game);
    let ModeStatus::Custom { custom, abyss } = game.status().of_mode else { unreachable!() };
    assert_eq!((custom.levels, custom.title.as_str(), custom.name.as_str()), (3, "Three", "B"));
    assert_eq!(abyss.region, "The Burning Mines");
    walk_on(&mut game);
    assert_eq!((game.status().level, game.status().phase), (3, Phase::Playing));
    walk_on(&mut game);
    assert!(game.status().phase == Phase::Won && game.has_ended() && is_ranked(&game));
}

#[test]
fn every_task_can_be_done_with_an_exit_and_without() {
    for (grid, task) in [
        ("R.@...R\n###>", TaskKind::Beacons),
        ("O.@....>", TaskKind::Idol),
        ("@U...U>\n##.Tz", TaskKind::Hold),
        ("r..@E>", TaskKind::Clear),
    ] {
        for grid in [grid, &grid.replace('>', ".")] {
            let dungeon = dungeon(&format!("{LETTERS}{grid}"));
            assert_eq!(Game::custom(dungeon.clone()).status().abyss().unwrap().task, task, "{grid}");
            win(&dungeon);
        }
    }
}

#[test]
fn a_key_opens_one_door_and_a_second_key_is_kept() {
    let mut game = game("@kk..=..=..=>");
    while !game.scene().items.is_empty() {
        game.hold(&[Action::Forward, Action::Interact], 4);
        game.hold(&[], 20);
    }
    game.hold(&[Action::Forward], seconds(10.0));
    assert_eq!([5, 8, 11].map(|x| game.scene().level.tiles.is_solid(Cell::new(x, 0))), [false, false, true]);
    win(&dungeon("@k.=.k.=>"));
}

#[test]
fn a_boss_seals_the_exit_even_before_it_is_called_and_its_death_alone_does_not_win() {
    // The tenth level of Abyss ends with its boss.
    let dungeon =
        dungeon(&format!("{LETTERS}{}level:\nfacing: west\n>@.......Y\n#L", "level:\n@>\n".repeat(9)));
    let mut game = Game::custom_from(dungeon, 10, None);
    game.hold(&[Action::Forward], seconds(2.0));
    assert!(game.scene().exit_sealed && !game.has_ended());
    game.hold(&[Action::Back], seconds(1.0));
    crate::game::signal::give(game.scene_mut(), 1);
    game.hold(&[], seconds(1.1));
    game.scene_mut().creatures[0].hp = 0;
    game.hold(&[], seconds(8.0));
    assert_eq!(
        (game.status().abyss().unwrap().progress, game.status().phase),
        (TaskProgress::Done, Phase::Playing)
    );
    walk_on(&mut game);
    assert_eq!(game.status().phase, Phase::Won);
}

#[test]
fn a_level_with_nothing_to_do_never_ends() {
    let mut game = game("@...");
    game.hold(&[Action::Forward], seconds(6.0));
    game.hold(&[Action::NextLevel], 1);
    assert_eq!((game.status().phase, game.status().level), (Phase::Playing, 1));
}

#[test]
fn a_death_ends_the_run_or_on_easy_begins_the_level_again() {
    for (difficulty, phase) in [("normal", Phase::Over), ("easy", Phase::Playing)] {
        let mut game = game(&format!("difficulty: {difficulty}\n@>\nlevel:\n@>\nlevel:\n@>\nlevel:\n@...s>"));
        (0..3).for_each(|_| walk_on(&mut game));
        until(&mut game, &[], |event| matches!(event, EventKind::Died { .. }));
        assert_eq!((game.status().phase, game.status().level), (phase, 4));
        assert_eq!(game.scene().creatures[0].position.x == 4.5, difficulty == "easy");
    }
}

#[test]
fn a_named_ware_is_offered_at_its_price() {
    let game = game(
        "A: frost\nB: rack, maul\nC: stall, Dowser’s Chart\nD: shrine, stone heart, price 2 embers\n\
         E: crown of thorns, price 1 heart\n@>\nABCDE",
    );
    let wares: Vec<_> = game.scene().wares.iter().map(|ware| (ware.goods, ware.price, ware.coin)).collect();
    let expected = [
        (Goods::Spell(Spell::Frost), 0, Coin::Treasure),
        (Goods::Weapon(WeaponKind::Maul), 0, Coin::Treasure),
        (
            Goods::Relic(Relic::Chart),
            crate::rulesets::LATEST_ABYSS.campaign.stock.price(Goods::Relic(Relic::Chart)),
            Coin::Treasure,
        ),
        (Goods::Vigour, 2, Coin::Embers),
        (Goods::Relic(Relic::Thorns), 1, Coin::Hearts),
    ];
    assert_eq!(wares, expected);
}

#[test]
fn a_named_ware_is_not_offered_again_after_a_death() {
    let mut game = game("difficulty: easy\nfacing: west\nP: stone heart, signal 1\nG: gate, on 1\nP@G>");
    game.hold(&[Action::Interact], 1);
    game.scene_mut().player.hp = 0;
    game.hold(&[], 1);
    // Something must still be there to take, or the gate would stay shut.
    assert_eq!((game.status().max_hp, game.scene().wares[0].goods), (12, Goods::Embers));
}

#[test]
fn no_number_of_hearts_spoils_a_save() {
    let mut game = game("P: oak heart\n@P\n>");
    game.scene_mut().player.max_hp = 98;
    game.scene_mut().player.stance.angle = 0.0;
    game.hold(&[Action::Interact], 1);
    assert_eq!(Game::restore(&game.save().unwrap()).unwrap().status().hp, 99);
}

#[test]
fn posts_are_filled_from_the_region_and_by_the_seed() {
    let names = |settings: &str| {
        let level = level(&format!("{settings}\nG: group\n{0}\n@.........G..>\n{0}", ".".repeat(14)));
        level.spawns.iter().map(|spawn| (spawn.name, spawn.cell.to_array())).collect::<Vec<_>>()
    };
    assert!(names("").len() > 1);
    assert_ne!(names(""), names("seed: other"));
    assert_ne!(names(""), names("region: ossuary"));
    assert_eq!(names(""), names("title: Another"));
}

#[test]
fn a_run_from_elsewhere_than_the_top_is_unranked() {
    let dungeon = dungeon("@.%#>\nlevel:\n@.>");
    for (depth, x, expected) in [
        (1, 0, (1, 0, true)),
        (1, 1, (1, 1, false)),
        (1, 2, (1, 0, true)),
        (1, 3, (1, 0, true)),
        (0, 99, (1, 0, true)),
        (9, -1, (2, 0, false)),
    ] {
        let game = Game::custom_from(dungeon.clone(), depth, Some(Cell::new(x, 0)));
        assert_eq!(
            (game.status().level, game.scene().player.position().x as i32, is_ranked(&game)),
            expected
        );
    }
}

#[test]
fn an_edit_keeps_the_players_place_if_it_can_still_be_stood_on() {
    let mut old = game("@....>");
    old.hold(&[Action::Forward], 40);
    for (text, is_kept) in [("@.2..>", true), ("@.%..>", false), ("@.I..>", false), ("@.", false)] {
        let mut new = game(&format!("facing: east\n{text}"));
        new.take_stance_from(&old);
        let player = &new.scene().player;
        assert_eq!(
            (player.position() == old.scene().player.position(), is_ranked(&new)),
            (is_kept, !is_kept),
            "{text}"
        );
        assert_eq!(player.stance.z, new.scene().level.floor_at(player.position()));
    }
}

#[test]
fn a_saved_run_goes_on_as_an_unbroken_one_to_the_end() {
    let text = format!("{LETTERS}P: gust\nlevel:\nL@.G.kk.r.=.=>\nlevel:\nP@..s.>");
    let (mut steady, mut stopped, mut bot) = (game(&text), game(&text), Delver::new(Temper::Skilled));
    while !steady.has_ended() {
        assert!(steady.scene().tick < seconds(120.0));
        if steady.scene().tick.is_multiple_of(50) {
            stopped = Game::restore(&stopped.save().unwrap()).unwrap();
            assert_eq!((stopped.save(), stopped.dungeon_text()), (steady.save(), Some(text.as_str())));
        }
        let command: Command = bot.decide(&steady);
        steady.tick(command);
        stopped.tick(command);
    }
    assert_eq!((stopped.status(), stopped.status().phase), (steady.status(), Phase::Won));
}

#[test]
fn a_save_below_the_last_level_is_refused() {
    let mut game = game("@.>");
    game.scene_mut().level.depth = 2;
    assert!(matches!(Game::restore(&game.save().unwrap()), Err(SaveError::Damaged(_))));
}

#[test]
fn a_steady_tick_allocates_nothing() {
    let mut game = game("title: Still\n@k..r.=.s");
    let counted = allocation_counter::measure(|| {
        for _ in 0..200 {
            game.hold(&[Action::Forward, Action::Interact], 1);
            std::hint::black_box(game.status());
        }
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn fire_beyond_the_grid_burns_for_ever_and_changes_nothing_within_a_small_one() {
    for setting in ["everywhere", "outside"] {
        let mut game = game(&format!("{setting}: fire\nz: start, firm\nz.%_~#>"));
        game.hold(&[], seconds(30.0));
        let grounds = [-1, 2, 3, 4].map(|x| game.scene().level.terrain[Cell::new(x, 0)].ground);
        assert_eq!(
            (game.scene().tick, grounds),
            (seconds(30.0), [Ground::Fire, Ground::Lava, Ground::Void, Ground::Water])
        );
    }
}

/// The count was taken from a release build that did not check for the edge.
#[test]
fn fire_beside_a_tall_grid_burns_as_it_did_in_recorded_runs() {
    let rows = format!("{}\n", ".".repeat(40)).repeat(20);
    let mut game = game(&format!("everywhere: fire\nz: start, firm\n{rows}.z\n{rows}"));
    game.hold(&[], 100);
    let level = &game.scene().level;
    assert_eq!(level.tiles.floor().filter(|&cell| level.terrain[cell].ground == Ground::Ash).count(), 463);
}
