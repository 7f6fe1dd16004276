//! What an author names, draws and colours.

use super::*;
use crate::game::custom::Dungeon;

/// With no weapon, and facing east.
fn typed(text: &str) -> Game {
    Game::custom(Dungeon::read(&format!("weapon: none\nfacing: east\n{text}")).unwrap())
}

#[test]
fn a_creature_is_written_in_the_name_that_its_author_gave_it() {
    let text = still(&typed("z: brute, name Жук\n.....\n@.z..\n.....")).to_string().to_lowercase();
    assert!(text.matches("жук").count() >= 8 && !text.contains("brute"), "{text}");
}

#[test]
fn a_drawing_is_written_in_its_own_characters_standing_or_hanging() {
    for (meaning, look) in
        [("figure f", Look::Lit), ("wall, figure f", Look::Lit), ("figure f", Look::Classic)]
    {
        let game = typed(&format!("figure f:\nЖЖЖЖЩЩЩЩ\nЖЖЖЖЩЩЩЩ\n\nz: {meaning}\n@.....z"));
        let text = Renderer::new(look).draw(&game).to_string();
        assert!(text.contains("ЖЩ") && !text.contains("ЩЖ"), "{meaning}\n{text}");
    }
}

#[test]
fn a_wall_has_its_authors_colour_in_any_regions_light() {
    for region in ["cellars", "ruins", "mines", "sanctum"] {
        for (channel, colour) in ["red", "green", "blue"].into_iter().enumerate() {
            let frame = still(&typed(&format!("region: {region}\nwalls: {colour}\n@.#")));
            let ink = rgb(frame.rows[ROWS / 2][70].ink.colour());
            assert_eq!(ink.max_position(), channel, "{colour} in the {region}");
        }
    }
}
