use super::limits::*;
use super::*;
use crate::world::text::{LONGEST_SIDE, MOST_THINGS};

#[track_caller]
fn fault(text: &str) -> TextError {
    Dungeon::read(text).err().expect(text)
}

/// A start, and then `count` of `letter`, a hundred to a row.
fn crowd(letter: &str, count: usize) -> String {
    let row = |first: usize| letter.repeat((count - first).min(100)) + "\n";
    format!("L: lever\n!: says hi\nG: group\n@>\n{}", (0..count).step_by(100).map(row).collect::<String>())
}

#[test]
fn a_fault_has_a_code_and_a_place_and_a_sentence() {
    for (text, place, sentence) in [
        ("", "1:1 no-grid", "There is no grid."),
        ("@>\nlevel: Two\nz: rat", "2:8 no-grid", "There is no grid."),
        ("\n\n  #..>#", "3:3 no-start", "put an @"),
        ("@.>\n\n\t@.>", "3:2 second-start", "\"level:\""),
        ("\r\n\r\n  #@é>#", "3:5 unknown-letter", "\"é\" has no meaning"),
        ("@M>", "1:2 unknown-letter", "\"M\""),
        ("@L>", "1:2 unknown-letter", "\"L: statue\""),
        ("L = lever\n@>", "1:1 unknown-letter", "needs a colon"),
        ("# my map\n@>", "1:4 unknown-letter", "A comment begins with //"),
        ("z: sign, Hello\n@>", "1:10 unknown-word", "Put \"says\""),
        ("z: floor -0,3\n@>", "1:13 unknown-word", "A number needs"),
        ("@\t.\t>", "1:2 unknown-letter", "A tab"),
        ("@\u{1b}>", "1:2 unknown-letter", "\"U+001B\""),
        ("z: rat, aslep\n@>", "1:9 unknown-word", "\"aslep\""),
        ("z: ratratratratratratratratrat\n@>", "1:4 unknown-word", "ratrat…\""),
        ("# note: mine\n@>", "1:1 unknown-setting", "//"),
        ("level:\ntitle: Late\n@>", "2:1 unknown-setting", "before the first"),
        ("wibble: 3\nversion: 3\n@>", "2:10 newer-version", "newer version"),
        ("version: one\n@>", "1:10 bad-value", "version"),
        ("weapon: axe\n@>", "1:9 bad-value", "sword, pike"),
        ("difficulty:\n@>", "1:12 bad-value", "This needs easy"),
        ("z: floor 100\n@>", "1:10 bad-value", "-99 to 99"),
        ("z: floor .-5\n@>", "1:10 bad-value", "-99 to 99"),
        ("z: on 100\n@>", "1:7 bad-value", "a signal"),
        ("z: tree, statue\n@>", "1:10 bad-value", "only one such thing"),
        ("z: lever, frost\n@>", "1:4 bad-value", "can bear a ware"),
        ("everywhere: rat\n@>", "1:13 bad-value", "Only a ground"),
        ("everywhere: lava\n.@>", "2:2 bad-start", "safe ground"),
        ("everywhere: ceiling .9\n@>", "2:1 bad-start", "room to stand"),
        ("L: wall, lever\n@.L>", "2:3 bad-place", "inside a wall"),
        ("@.#>\nlayer:\n..s", "1:3 bad-place", "inside a wall"),
        ("@>\nlayer:\n...", "3:3 bad-layer", "larger"),
    ] {
        let fault = fault(text);
        assert_eq!(gist(&fault), place, "{text:?}");
        assert!(fault.message.contains(sentence), "{text:?}: {fault}");
    }
}

#[test]
fn each_limit_can_be_met_and_not_passed() {
    type Limit<'a> = (usize, &'a dyn Fn(usize) -> String, &'a str);
    let limits: [Limit; 15] = [
        (Dungeon::MAX_BYTES, &|size| format!("@>{}", " ".repeat(size - 2)), "1:1 too-large"),
        (LONGEST_SIDE, &|side| format!("@\n{}", ".".repeat(side)), "2:1 too-large"),
        (LONGEST_SIDE, &|side| format!("@\n{}.", " ".repeat(side - 1)), "2:257 too-large"),
        (LONGEST_SIDE, &|side| format!("@{}", "\n.".repeat(side - 1)), "257:1 too-large"),
        (MOST_LEVELS, &|levels| "level:\n@>\n".repeat(levels), "41:7 too-many-levels"),
        (MOST_SETTINGS, &|lines| "z: rat\n".repeat(lines) + "@>", "2001:1 too-large"),
        (16, &|layers| format!("@>{}", "\nlayer:\n.".repeat(layers)), "1:1 too-large"),
        (24, &|words| format!("z: {}\n@>", "ash ".repeat(words)), "1:100 too-large"),
        (60, &|length| format!("title: {}\n@>", "𝔸".repeat(length)), "1:68 too-large"),
        (MOST_CREATURES, &|count| crowd("r", count), "7:1 too-many-creatures"),
        (MOST_CREATURES / 8, &|count| crowd("G", count), "5:26 too-many-creatures"),
        (MOST_DEVICES, &|count| crowd("L", count), "6:1 too-many-things"),
        (MOST_SIGNS, &|count| crowd("!", count), "6:1 too-many-things"),
        (MOST_LAVA, &|count| crowd("%", count), "45:1 too-many-things"),
        (MOST_THINGS, &|count| crowd("$", count), "25:1 too-many-things"),
    ];
    for (most, text, place) in limits {
        dungeon(&text(most));
        assert_eq!(gist(&fault(&text(most + 1))), place);
    }
}

#[test]
fn a_hash_comment_that_is_refused_is_named_and_mended() {
    for (text, mended) in [
        ("# my map\n@>", "// my map"),
        ("  ## Étage 1\n@>", "  // Étage 1"),
        ("### Upper floor ###\n@>", "// Upper floor ###"),
        ("#todo\n@>", "// todo"),
        ("# note: mine\n@>", "// note: mine"),
        ("#@>#  # the exit", "#@>#  // the exit"),
        ("z: rat # a big one\n@z>", "z: rat // a big one"),
        ("region: mines # for now\n@>", "region: mines // for now"),
    ] {
        let fault = fault(text);
        assert!(fault.message.contains("A comment begins with //"), "{fault}");
        assert_eq!(fault.mended_line.as_deref(), Some(mended));
        assert_eq!(dungeon(&text.replacen(text.lines().next().unwrap(), mended, 1)).warnings(), []);
    }
    for text in ["# @ Z > #", "#Z.@>#", "z: light #ffa040, wibble\n@>", "z: wibble # the big one\n@>"] {
        assert_eq!(fault(text).mended_line, None, "{text}");
    }
}

#[test]
fn a_file_is_read_as_utf_8_or_marked_utf_16_and_never_guessed_at() {
    const TEXT: &str = "title: Zoë 𝔸\r\né: rat\r\nè: treasure\r\n@.éè>";
    let utf_16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{TEXT}");
    for bytes in [
        TEXT.into(),
        marked.clone().into(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
    ] {
        assert_eq!(Dungeon::read_bytes(&bytes).unwrap().text(), TEXT);
    }
    for (bytes, place) in [
        (b"title: Own\r\n\xe9: rat\n\xe8: treasure\n@.\xe9\xe8>".into(), "2:1"),
        (b"@.>\n// caf\xc3".into(), "2:7"),
        (utf_16("@.>", u16::to_le_bytes), "1:1"),
        (b"\xff\xfe@\0\0\xd8>\0".into(), "1:2"),
    ] {
        let fault = Dungeon::read_bytes(&bytes).err().unwrap();
        assert_eq!(gist(&fault), format!("{place} not-utf-8"));
        assert!(fault.message.contains("Save it again as UTF-8"));
    }
    assert_eq!(text::decode(b"caf\xc3", true).unwrap(), "caf");
    let long = utf_16(&format!("\u{feff}@>{}", " ".repeat(Dungeon::MAX_BYTES / 2)), u16::to_le_bytes);
    assert_eq!(Dungeon::read_bytes(&long).err().unwrap().code, "too-large");
}
