use super::*;
use crate::game::Game;
use crate::input::Action;

const GRID: &str = "1111\n1N01\n1111\n";

fn file(from: &str, to: &str) -> String {
    format!("{ELEMENTS}{GRID}").replacen(from, to, 1)
}

fn strict(text: &str) -> Result<Map, Refusal> {
    Map::parse(text.as_bytes(), Strictness::Strict)
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let clean = format!("{ELEMENTS}{GRID}");
    let gist = |map: Map| (map.level, map.paths.map(|_, path| path.map(|path| path.path)), map.warnings);
    for text in [
        clean.replace('\n', "\r\n"),
        format!("\u{feff}{clean}"),
        clean.trim_end().into(),
        clean.replace('\n', " \t\n") + "\n\n",
        file("NO n", "NO: n"),
        file("NO n", "\n  NO\t\tn"),
        file("0,0,40", "0, 0 ,  40"),
        file("NO n.xpm\nSO s.xpm", "SO s.xpm\nR 640 480\nNO n.xpm"),
    ] {
        assert_eq!(gist(strict(&text).unwrap()), gist(strict(&clean).unwrap()), "{text:?}");
    }
}

#[test]
fn a_path_is_the_rest_of_its_line() {
    let map = strict(&file("n.xpm", r"..\my textures\été.xpm ")).unwrap();
    assert_eq!(map.texture_paths().next().unwrap().1.path, r"..\my textures\été.xpm");
}

#[test]
fn each_fault_has_its_code_and_its_place() {
    for (text, code, line, column) in [
        (" \n\t\n".into(), Code::Empty, 1, 1),
        (file("WE w.xpm\n", ""), Code::MissingElement, 6, 1),
        (file("WE w.xpm", "WE"), Code::MissingElement, 3, 3),
        (file("SO", "NO"), Code::DuplicateElement, 2, 1),
        (file("C 0", "F 0"), Code::DuplicateElement, 6, 1),
        (file("F 90", "FL x\nF 90"), Code::UnknownLine, 5, 1),
        (file("60", "256"), Code::BadColour, 5, 6),
        (file("60", "-1"), Code::BadColour, 5, 6),
        (file(",30", ""), Code::BadColour, 5, 8),
        (file(",30", ",30,1"), Code::BadColour, 5, 11),
        (ELEMENTS.into(), Code::NoMap, 6, 9),
        (format!("{GRID}{ELEMENTS}"), Code::MapNotLast, 4, 1),
        (format!("{ELEMENTS}{GRID}\nthe end"), Code::MapNotLast, 11, 1),
        (file("N01", "N\t1"), Code::BadCell, 8, 3),
        (file("N01", "Né1"), Code::BadCell, 8, 3),
        (file("1N0", "100"), Code::NoPlayer, 7, 1),
        (file("N01", "NS1"), Code::ManyPlayers, 8, 3),
        (file("N01", "N00"), Code::OpenMap, 8, 4),
        (file("1111", "11 1"), Code::OpenMap, 8, 3),
        (file("N01\n", "N01\n\n"), Code::OpenMap, 8, 2),
        (file("1111", &"1".repeat(8193)), Code::TooLarge, 7, 8193),
        (file("1111\n", &"1111\n".repeat(8192)), Code::TooLarge, 8199, 1),
        (" ".repeat(MAX_FILE_BYTES + 1), Code::TooLarge, 1, 1),
    ] {
        let refusal = strict(&text).unwrap_err();
        assert_eq!((refusal.code, refusal.line, refusal.column), (code, line, column), "{refusal}");
    }
}

#[test]
fn a_leak_is_marked_in_the_lines_around_it() {
    let excerpt = strict(&file("N01", "N00")).unwrap_err().excerpt().to_string();
    assert_eq!(excerpt, "6 | C 0,0,40\n7 | 1111\n8 | 1N00\n  |    ^\n9 | 1111\n");
}

#[test]
fn case_and_bonus_dialects_are_refused_with_an_offer_and_guessed_at_with_a_warning() {
    for (from, to, advice) in [
        ("NO", "no", "\"NO\""),
        ("1N0", "1n0", "\"N\""),
        ("N01", "NX1", "\"X\""),
        ("F 90", "DO door.xpm\nF 90", "\"DO\""),
        ("90,60,30", "floor.xpm", "texture"),
    ] {
        let refusal = strict(&file(from, to)).unwrap_err();
        assert!(refusal.lenient_accepts && refusal.message.contains(advice), "{refusal}");
        let warnings = Map::parse(file(from, to).as_bytes(), Strictness::Lenient).unwrap().warnings;
        assert_eq!(warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [refusal.line]);
    }
    assert!(!strict(&file("NO", "no").replace("N01", "N00")).unwrap_err().lenient_accepts);
}

#[test]
fn rows_may_be_ragged_and_what_cannot_be_reached_may_be_open() {
    let map = with_grid("  111\n111W1  00\n10001\n11111");
    assert_eq!((map.size(), map.start()), ((9, 4), (3, 1, 'W')));
    assert_eq!(Game::map(map).grid()[1], "###.###..");
}

#[test]
fn a_door_opens_and_a_sprite_stands_in_its_cell() {
    let mut game = Game::map(with_grid("111111\n1E0D21\n111111"));
    assert_eq!(game.grid()[1], "#..+.#");
    assert_eq!(game.scene().level.props[glam::IVec2::new(4, 1)], Some(crate::world::level::Prop::Ornament));
    game.hold(&[Action::Forward], 120);
    assert!(game.scene().player.position().x > 4.5);
}
