//! Reading the words of version 2.

use super::*;
use crate::rulesets::{ABYSS, LATEST_ABYSS};

#[track_caller]
fn fault(text: &str) -> TextError {
    Dungeon::read(text).err().unwrap_or_else(|| panic!("no fault in\n{text}"))
}

#[test]
fn a_text_is_of_the_lowest_version_that_has_its_words() {
    let rules = |text: &str| dungeon(text).playable_under(ABYSS[0]).number;
    assert_eq!(
        ["@.s>", "version: 2\n@.s>", "z: rat, name Bob\n@.z>", "goal: Go\n@>"].map(rules),
        [1, 2, 2, 2]
    );
}

#[test]
fn what_version_1_ignored_stays_ignored_until_the_text_asks() {
    let text = "L: lever, signal 1\nG: gate, on 1\nT: treasure, on 1\nL@TG>";
    assert_eq!([text, &format!("version: 2\n{text}")].map(|text| game(text).scene().items.len()), [1, 0]);
    let warning = &dungeon(text).warnings()[0];
    assert_eq!((gist(warning), warning.remedy.as_deref()), ("4:3 idle-signal".into(), Some("Add that line")));
}

#[test]
fn a_misspelt_word_is_mended() {
    for (line, mended) in [
        ("z: skul, asleep", "z: skull, asleep"),
        ("z: rat, freindly", "z: rat, friendly"),
        ("z: plaet, signal 1", "z: plate, signal 1"),
        ("endign: Well done", "ending: Well done"),
        ("z: figure fontain", "z: figure fountain"),
        ("z: wall, pattern brik", "z: wall, pattern brick"),
    ] {
        let fault = fault(&format!("{line}\n@z>"));
        assert!(fault.message.contains("Did you mean"), "{fault}");
        assert_eq!(fault.mended_line.as_deref(), Some(mended));
    }
}

#[test]
fn a_link_is_to_a_site_and_cannot_hide_which() {
    for link in [
        "javascript:alert(1)",
        "data:text/html,x",
        "//example.org",
        "https://",
        "https://bank.org@evil.org",
        "file:///a",
    ] {
        assert_eq!(gist(&fault(&format!("z: sign, link {link}\n@z>"))), "1:15 bad-value", "{link}");
    }
    let script = level("z: sign, link HTTPS://example.org/a//b?c=1,2#d, says Hi\n@z>").script;
    assert_eq!(script.roles[0].link.as_deref(), Some("HTTPS://example.org/a//b?c=1,2#d"));
}

#[test]
fn a_long_page_is_split_at_a_sentence() {
    let sentence = "Привет, this sentence has about fifty characters. ";
    let script = level(&format!("z: statue, speaks {} | Bye\n@z>", sentence.repeat(3))).script;
    let pages: Vec<_> =
        script.roles[0].speech[0].pages.iter().map(std::string::ToString::to_string).collect();
    assert_eq!(pages, [sentence.repeat(2).trim(), sentence.trim(), "Bye"]);
}

#[test]
fn each_limit_is_reached_and_one_more_is_refused() {
    let letters = |count: usize| (0..count as u32).map(|index| char::from_u32(0x4e00 + index).unwrap());
    let each = |count, words: &dyn Fn(usize) -> String| {
        let lines = letters(count).enumerate().map(|(index, letter)| format!("{letter}: {}\n", words(index)));
        lines.chain(["@".into(), letters(count).collect(), ">".into()]).collect::<String>()
    };
    let cases: [(usize, &dyn Fn(usize) -> String); 17] = [
        (40, &|count| format!("z: rat, name {}\n@z>", "é".repeat(count))),
        (492, &|count| format!("z: sign, link https://{}\n@z>", "a".repeat(count))),
        (2000, &|count| format!("z: statue, speaks {}\n@z>", "a".repeat(count))),
        (40, &|count| format!("z: statue, speaks {}\n@z>", "a|".repeat(count))),
        (16, &|count| {
            (1..=count).map(|signal| format!("goal on {signal}: Go\n")).chain(["@>".into()]).collect()
        }),
        (16, &|count| format!("win: on 1{}\n@>", " then 2".repeat(count - 1))),
        (8, &|count| format!("win: {}\n@>", "on 1 ".repeat(count))),
        (100, &|count| format!("{}@>", "signal 1: on 2\n".repeat(count))),
        (100, &|count| format!("{}@..", "wave: r\n".repeat(count))),
        (30, &|count| format!("wave: {}\n@..", "r".repeat(count))),
        (200, &|count| each(count, &|index| format!("gate, on 1, for {}", index + 1))),
        (100, &|count| each(count, &|index| format!("id p{index}"))),
        (100, &|count| format!("O: pushable\n@{}>", "O".repeat(count))),
        (64, &|count| each(count, &|index| format!("wall, colour {index:06}"))),
        (64, &|count| format!("{}@>", "figure f:\nx\n\n".repeat(count))),
        (64, &|count| format!("figure f:\n{}\n\n@>", "x".repeat(count))),
        (32, &|count| format!("figure f:\n{}\n@>", "x\n".repeat(count))),
    ];
    for (most, text) in cases {
        dungeon(&text(most));
        let fault = fault(&text(most + 1));
        assert!(matches!(fault.code, "too-large" | "too-many-things"), "{fault}");
    }
}

#[test]
fn a_drawing_is_no_grid_and_no_setting_whatever_it_holds() {
    let dungeon = dungeon("figure z: red\n @:>#\n // <b>\n\n@>z");
    let level = dungeon.level(LATEST_ABYSS, 1).0;
    assert_eq!((level.script.parts.len(), dungeon.warnings()), (1, vec![]));
}

#[test]
fn a_likely_mistake_is_told_what_to_write() {
    for (line, advice) in [
        ("z: rat, name Bob health 3", "Put a comma before \"health\""),
        ("z: rat, hp 3", "\"health 3\""),
        ("wave 1: rr", "\"wave: rrs\""),
        ("wave: 2 rats", "\"wave: 2 of r\""),
        ("Bob speaks: Hi", "\"B speaks: Hello\""),
        ("figure f: light green\nx\n", "in hex"),
        ("figure f:\n/x\n\n/x", "a blank line has ended"),
        ("z: monster\nwave: z", "give it a health"),
        ("z: rat, signal 1\nwave: z", "The wave can give a signal"),
    ] {
        let fault = fault(&format!("{line}\n@>"));
        assert!(fault.message.contains(advice), "{fault}");
    }
    assert_eq!(level("z: crate\n@z.>"), level("z: pushable\n@z.>"));
}
