//! The examples, and every dungeon in the docs, have no warning and can be won.

use rayon::prelude::*;

use super::*;
use crate::game::custom::samples::{blocks, examples, read, snippets};
use crate::game::legend::LEGEND;
use crate::world::text;

fn assert_are_sound(texts: &[String]) {
    assert!(!texts.is_empty());
    texts.par_iter().for_each(|text| {
        let dungeon = dungeon(text);
        assert_eq!(dungeon.warnings(), [], "{text}");
        let first = dungeon.level(RULES, 1).0;
        let is_a_place_to_visit =
            first.script.is_unarmed && first.exit.is_none() && !first.script.has_own_end();
        if !is_a_place_to_visit {
            win(&dungeon);
        }
    });
}

#[test]
fn a_bot_wins_every_example() {
    assert_are_sound(&examples());
}

#[test]
fn a_bot_wins_every_dungeon_in_the_docs() {
    assert_are_sound(&snippets());
}

#[test]
fn the_room_in_the_docs_reads_after_the_legends() {
    let (_, room) =
        blocks("docs/contributors/level-generation.md").into_iter().find(|block| block.0 == "room").unwrap();
    let text = read("assets/rooms/legend.txt") + &read("assets/rooms/mines/legend.txt") + &room;
    let level = text::read_piece(&text, &LEGEND).unwrap();
    assert_eq!((level.devices.len(), level.shifts.len()), (1, 1));
}

#[test]
fn the_reference_names_every_letter_and_word_and_code() {
    let page = read("docs/authors/dungeon-format.md") + &read("docs/authors/scripting.md");
    for entry in glossary::entries().into_iter().filter(|entry| entry.group != "relic") {
        assert!(
            page.contains(entry.name)
                || page.contains(&entry.name.replace('-', " "))
                || entry.letter.is_some_and(|letter| letter.is_ascii_digit()),
            "{entry:?}"
        );
    }
    for code in Code::VARIANTS {
        assert!(page.contains(&format!("`{}`", <&str>::from(code))), "{code:?}");
    }
}
