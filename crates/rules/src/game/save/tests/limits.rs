//! However long and however strangely a run is played, its save opens.

use glam::Vec2;

use super::*;
use crate::game::count;
use crate::game::custom::Dungeon;
use crate::game::time::LAST_TICK;
use crate::input::Action;
use crate::world::grid::Cell;

fn typed(text: &str) -> Game {
    Game::custom(Dungeon::read(text).unwrap())
}

#[track_caller]
fn reopened(game: &Game) -> Game {
    let save = game.save().unwrap();
    let copy = Game::restore(&save).unwrap();
    assert!(copy.save() == Some(save));
    copy
}

#[test]
fn a_run_with_no_attack_for_over_a_million_ticks_opens() {
    let mut game = typed("@#>");
    game.hold(&[], 1_000_001);
    assert_eq!(reopened(&game).scene().player.arms.age, 1_000_001.0);

    game.scene_mut().player.arms.age = 16_777_210.0;
    game.hold(&[], 100);
    assert_eq!(reopened(&game).scene().player.arms.age, 16_777_216.0);
}

#[test]
fn a_fight_opens_at_every_tick_up_to_the_last_where_the_clock_stops() {
    for mut game in [typed("difficulty: easy\n.....\n@.rpW\n..c.>"), Game::descent("ember", 1)] {
        game.scene_mut().tick = LAST_TICK - 400;
        for _ in 0..420 {
            game.hold(&[Action::Forward, Action::Cast], 1);
            game = reopened(&game);
        }
        assert_eq!(game.scene().tick, LAST_TICK);
    }
}

#[test]
fn counts_stop_at_what_a_save_holds() {
    let mut game = typed("difficulty: easy\nfacing: east\nz: rat, lava\nC: cask\n@HH.C#z#>");
    let ActiveMode::Abyss(abyss) = &mut game.mode else { unreachable!() };
    let (fight, most) = (&mut abyss.fight.state, count::LARGEST);
    (fight.treasure, fight.tally.gathered, fight.tally.kills, fight.tally.deaths) = (most, most, most, most);
    game.scene.revision = u32::MAX;
    game.hold(&[Action::Forward], 60);
    assert_eq!((game.scene().items.len(), game.scene().creatures.len()), (0, 0));
    assert_eq!(reopened(&game).status().score, most);

    game.scene_mut().player.hp = 1;
    game.hold(&[Action::Interact], 100);
    let ActiveMode::Abyss(abyss) = reopened(&game).mode else { unreachable!() };
    let (tally, treasure) = (abyss.fight.state.tally, abyss.fight.state.treasure);
    assert_eq!((tally.gathered, tally.kills, tally.deaths, treasure), (most, most, most, most / 2));
}

#[test]
fn a_player_whom_many_blasts_throw_at_once_opens() {
    let mut game = typed("..@......#>");
    game.hold(&[], 1);
    for _ in 0..40 {
        game.scene_mut().telegraph(Cause::Cask, Vec2::new(1.5, 0.5), 2.0, 0, 1);
    }
    game.hold(&[], 1);
    assert_eq!(reopened(&game).scene().player.locomotion.shove, Vec2::X * 40.0);
}

#[test]
fn the_largest_level_opens() {
    let row =
        |y: usize| (0..256).map(|x| ["+", "u", "+", "v"][(x * 7 + y * y + x * y) % 4]).collect::<String>();
    let rows: Vec<_> = (1..256).map(row).collect();
    let mut text =
        format!("everywhere: floor 90, roof 99\nu: ash\nv: floor 91.5\n@>\n{}\n//", rows.join("\n"));
    let mut random = test_random(0);
    text.extend((text.len()..Dungeon::MAX_BYTES).map(|_| random.random_range('a'..='z')));
    assert_eq!(reopened(&typed(&text)).scene().level.tiles.size(), Cell::splat(256));
}
