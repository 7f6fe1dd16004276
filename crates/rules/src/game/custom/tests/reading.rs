//! A text reads alike however it was typed or saved.

use super::*;

const KEEP: &str = "\
title: The Keep
region: mines
weapon: pike
L: lever, signal 1
-: lava, floor -.3, on 1, bridge, floor 0
!: sign, says Mind: the gap // please
P: pedestal, phoenix-egg
   #####
####L.P######
#@.!.--..s.>#
######.######
     ###
layer:
.
....1
level: Below
#@k=>#
";

/// All that the text gives the game.
fn contents(text: &str) -> impl PartialEq + std::fmt::Debug {
    let dungeon = dungeon(text);
    let levels =
        (1..=dungeon.level_count()).map(|depth| (dungeon.level(RULES, depth), dungeon.status(depth).name));
    (dungeon.title().to_owned(), dungeon.options(), dungeon.seed().clone(), levels.collect::<Vec<_>>())
}

fn with_each_line(change: impl Fn(usize, &str) -> String) -> String {
    KEEP.lines().enumerate().map(|(index, line)| change(index, line) + "\n").collect()
}

#[test]
fn a_text_as_people_type_and_save_it_reads_as_a_clean_one() {
    for text in [
        format!("\u{feff}{KEEP}"),
        format!("\n \n\t\n{KEEP}\n\n  "),
        KEEP.trim_end().into(),
        KEEP.replace('\n', "\r\n"),
        KEEP.replace('\n', "\r"),
        KEEP.replace('\n', "\n\n"),
        KEEP.replace('\n', " \t\u{a0}\n"),
        KEEP.replace(' ', "\u{a0}"),
        with_each_line(|_, line| format!("      {line}")),
        with_each_line(|_, line| format!("\t\t{line}")),
        with_each_line(|_, line| format!("\u{a0} \u{a0} {line}\u{200b}")),
        with_each_line(|index, line| format!("{}{line}", ["\t", "    "][index % 2])),
        with_each_line(|_, line| format!("  {line}")).trim().into(),
        KEEP.replace("region: mines", "REGION : Mines")
            .replace("lever, signal", "Lever Signal")
            .replace("level:", "LEVEL 2:"),
        KEEP.replace("phoenix-egg", "Phoenix Egg")
            .replace("pedestal, ", "")
            .replace("says", "says:")
            .replace("-.3", "–0.30"),
        KEEP.replace("pike", "pike // long: yes")
            .replace("s.>#", "s.>#  // note: the exit")
            .replace("floor 0", "floor 0 // up"),
        KEEP.replace("--..s.", "--  s ").replace("....1", "….1"),
        format!("version: 1\n// A comment: with a colon\n{KEEP}"),
    ] {
        assert_eq!(contents(&text), contents(KEEP), "{text:?}");
    }
}

#[test]
fn spaces_before_a_row_keep_its_place() {
    assert_eq!(
        plan(KEEP),
        ["#############", "####...######", "#...........#", "######.######", "#############"]
    );
    assert_eq!(plan("@..\n  ..>"), ["...##", "##..."]);
    assert_eq!(plan("\t  ..>\n\t@.."), ["##...", "...##"]);
}

#[test]
fn a_walled_rectangle_is_one_however_its_rows_are_indented() {
    for text in ["#####\n      #@.>#\n      #####", "\n  #####\n\t#@.>#\n     #####", " #####\n#@.>#\n#####"]
    {
        assert_eq!(plan(text), ["#####", "#...#", "#####"], "{text:?}");
    }
}

#[test]
fn a_ragged_grid_that_lost_its_first_indentation_keeps_its_shape() {
    assert_eq!(plan("####\n    #@.###\n    #...>#\n    ######"), ["######", "#..###", "#....#", "######"]);
}

#[test]
fn the_first_settings_hold_for_all_levels_and_letters_carry_on() {
    let dungeon =
        dungeon("region: mines\nlevel: A\nregion: ruins\nz: rat\n@z>\nlevel:\n@z>\nlevel: C\nz: bat\n@z>");
    let gist = |depth| {
        let level = dungeon.level(RULES, depth).0;
        format!(
            "{} {:?} {}",
            dungeon.status(depth).name.as_str(),
            level.theme.scenery(),
            level.spawns[0].name
        )
    };
    assert_eq!([1, 2, 3].map(gist), ["A Ruins rat", " Mines rat", "C Mines bat"]);
}

#[test]
fn a_grid_above_the_first_level_line_is_a_level_whose_facing_is_its_own() {
    let dungeon = dungeon("facing: west\n@.>\nlevel:\n@.>");
    assert_eq!([1, 2].map(|depth| dungeon.level(RULES, depth).0.heading), [std::f32::consts::PI, 0.0]);
}

#[test]
fn a_letter_of_a_layer_means_that_there_alone() {
    let level = level("@s.>\nlayer:\ns: floor .2\n..s\nlayer:\n...s");
    assert_eq!(level.spawns.iter().map(|spawn| spawn.cell.x).collect::<Vec<_>>(), [1, 3]);
    assert_eq!(level.terrain[Cell::new(2, 0)].floor, Height(20));
}

#[test]
fn an_authors_words_stay_as_they_are_but_for_what_cannot_be_shown() {
    let dungeon = dungeon("title: <b>Éa</b>\u{1b}[0m \t // ☠\n!: sign, says “Café” <i>\n@!>");
    assert_eq!(dungeon.title(), "<b>Éa</b> [0m // ☠");
    assert_eq!(&*dungeon.level(RULES, 1).0.inscriptions[0].text, "“Café” <i>");
}

#[test]
fn every_word_of_the_glossary_is_read_and_means_what_its_letter_does() {
    for entry in glossary::entries().into_iter().filter(|entry| entry.name != "start") {
        let value = if entry.name == "leads to" { " @" } else { "" };
        let named = level(&format!("é: {}{value}\n@.é", entry.name));
        if let Some(letter) = entry.letter.filter(|letter| !"~%".contains(*letter)) {
            assert_eq!(named, level(&format!("@.{letter}")), "{entry:?}");
        }
        let is_usual = ["floor", "firm"].contains(&entry.name);
        assert_eq!(named == level("@.."), is_usual, "{entry:?}");
    }
}

#[test]
fn a_letter_is_what_its_author_sees_as_one() {
    let plain = level("@.s.>\n#####");
    for (defined, drawn) in [
        ("☠\u{fe0f}", "☠\u{fe0f}"),
        ("☠", "☠\u{fe0f}"),
        ("☠\u{fe0f}", "☠"),
        ("é", "e\u{301}"),
        ("e\u{301}", "é"),
        ("🧟\u{200d}♂\u{fe0f}", "🧟\u{200d}♂\u{fe0f}"),
        ("👊🏽", "👊🏽"),
        ("🇫🇷", "🇫🇷"),
        ("1\u{fe0f}\u{20e3}", "1\u{fe0f}\u{20e3}"),
        ("कि", "कि"),
    ] {
        assert_eq!(level(&format!("{defined}: skull\n@.{drawn}.>\n#####")), plain, "{defined}");
        assert_eq!(level(&format!("@...>\n#####\nlayer:\n{defined}: skull\n..{drawn}")), plain, "{defined}");
    }
    let fault = Dungeon::read("☠: skull\n@☠\u{fe0f}❤\u{fe0f}>").err().unwrap();
    assert!(fault.to_string().starts_with("2:4: \"❤\u{fe0f}\" has no meaning"), "{fault}");
}

#[test]
fn characters_that_each_have_a_meaning_are_a_cell_each_though_they_would_join() {
    assert_eq!(level("🇫: skull\n🇷: rat\n@🇫🇷>"), level("@sr>"));
    assert_eq!(level("☠: skull\n\u{fe0f}: floor\n@☠\u{fe0f}>"), level("@s.>"));
}
