//! A text of version 1 and a save of it, which must open for ever. None of these files is ever rewritten.

use std::fmt::Write;

use super::*;
use crate::world::dressing::UNFITTED;

pub const TEXT: &str = include_str!("../../../../../../tests/fixtures/dungeon-1.txt");
const MEANING: &str = include_str!("../../../../../../tests/fixtures/dungeon-1-meaning.txt");
const SAVE: &str = include_str!("../../../../../../tests/fixtures/save-3-custom.txt");

/// What the author said of a cell. It leaves out what the game adds, which may change.
fn described(drawn: &Drawn, cell: Cell) -> String {
    let (level, mut line) = (&drawn.level, String::new());
    let mut say = |words: std::fmt::Arguments| write!(line, " {words}").unwrap();
    let terrain = level.terrain[cell];
    say(format_args!("{} {:?} {}", level.tiles[cell].letter(), terrain.ground, terrain.floor.0));
    if terrain.ceiling != UNFITTED || terrain.roof.is_some() {
        say(format_args!(
            "under {:?} {:?}",
            terrain.ceiling.filter(|_| terrain.ceiling != UNFITTED).map(|it| it.0),
            terrain.roof.map(|it| it.0)
        ));
    }
    level.props[cell].inspect(|prop| say(format_args!("{prop:?}")));
    for it in level.spawns.iter().filter(|it| it.cell == cell) {
        say(format_args!("{} {} {} {}", it.name, it.asleep, it.elite, it.signal));
    }
    level
        .posts
        .iter()
        .filter(|it| it.cell == cell)
        .for_each(|it| say(format_args!("{:?} {}", it.kind, it.signal)));
    level
        .devices
        .iter()
        .filter(|it| it.cell == cell)
        .for_each(|it| say(format_args!("{:?} {}", it.kind, it.signal)));
    level
        .shifts
        .iter()
        .filter(|it| it.cell == cell)
        .for_each(|it| say(format_args!("on {} {:?} {}", it.signal, it.ground, it.floor.0)));
    level.inscriptions.iter().filter(|it| it.cell == cell).for_each(|it| say(format_args!("{:?}", it.text)));
    for it in drawn.offers.iter().filter(|it| it.cell == cell) {
        say(format_args!("{:?} {:?}", it.ware.map(|index| wares::all()[index]), it.price));
    }
    line
}

#[test]
fn a_text_of_version_1_means_what_it_did() {
    let (dungeon, mut meaning) = (dungeon(TEXT), String::new());
    let options = dungeon.options();
    writeln!(
        meaning,
        "{} {:?} {:?} {}",
        dungeon.title(),
        options.weapon,
        options.difficulty,
        dungeon.seed().as_str()
    )
    .unwrap();
    dungeon.draw_again(RULES, None, &mut |section, drawn| {
        let level = &drawn.level;
        writeln!(
            meaning,
            "\n{} {:?} {} {} {:?}",
            section.name.text,
            level.theme.scenery(),
            level.tiles.size(),
            level.start,
            level.exit.map(|exit| exit.to_array())
        )
        .unwrap();
        for cell in level.tiles.cells() {
            writeln!(meaning, "{cell}{}", described(&drawn, cell)).unwrap();
        }
        let level = drawn.finish();
        writeln!(meaning, "facing {:.0}", level.heading.to_degrees()).unwrap();
        level.lights.iter().for_each(|it| {
            writeln!(meaning, "{:.0} {:?} {:?}", it.position.truncate().floor(), it.fixture, it.colour)
                .unwrap();
        });
        Ok(())
    });
    meaning.lines().zip(MEANING.lines()).for_each(|(now, then)| assert_eq!(now, then));
    assert_eq!(meaning.lines().count(), MEANING.lines().count());
}

#[test]
fn a_saved_dungeon_opens_and_is_played_to_its_end() {
    let (mut game, mut bot) = (Game::restore(SAVE).unwrap(), Delver::new(Temper::Skilled));
    assert_eq!((game.dungeon().unwrap().title(), game.status().level, game.status().score), ("Kept", 2, 10));
    for _ in 0..seconds(60.0) {
        game.tick(bot.decide(&game));
    }
    assert_eq!((game.status().phase, game.status().level), (Phase::Won, 3));
}
