use super::limits::*;
use super::*;
use crate::world::text::{LONGEST_SIDE, MOST_THINGS};

fn gist(remark: &TextError) -> String {
    format!("{}:{} {}", remark.line, remark.column, remark.code)
}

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
        ("# my map\n@>", "1:4 unknown-letter", "a comment begins"),
        ("z: sign, Hello\n@>", "1:10 unknown-word", "Put \"says\""),
        ("z: floor -0,3\n@>", "1:13 unknown-word", "A number needs"),
        ("@\t.\t>", "1:2 unknown-letter", "A tab"),
        ("@\u{1b}>", "1:2 unknown-letter", "\"U+001B\""),
        ("z: rat, aslep\n@>", "1:9 unknown-word", "\"aslep\""),
        ("z: ratratratratratratratratrat\n@>", "1:4 unknown-word", "ratrat…\""),
        ("# note: mine\n@>", "1:1 unknown-setting", "//"),
        ("level:\ntitle: Late\n@>", "2:1 unknown-setting", "before the first"),
        ("wibble: 3\nversion: 2\n@>", "2:10 newer-version", "newer version"),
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
fn a_warning_tells_of_what_will_not_work_and_of_nothing_that_will() {
    const LETTERS: &str = "L: lever, signal 1\nG: gate, on 1\n-: void, on 1, bridge\nR: beacon\nT: altar, signal 2\n\
                           U: gate, on 2\nE: gate, on done\nS: gate, on stage-2\n!: says 你好\nY: key, on 1\n";
    for (grid, expected) in [
        ("@.>", &[][..]),
        ("@#>", &["11:3 exit-unreachable"]),
        ("@_>", &[]),
        ("@__>", &["11:4 exit-unreachable"]),
        ("@.2>", &["11:4 exit-unreachable"]),
        ("@12>", &[]),
        ("@?.+>", &[]),
        ("@|>", &["11:3 exit-unreachable"]),
        ("k@=>", &[]),
        ("@=k>", &["11:3 key-unreachable", "11:4 exit-unreachable"]),
        ("@=>", &["11:2 no-key", "11:3 exit-unreachable"]),
        ("L@G--k=>", &[]),
        ("@G>L", &["11:3 exit-unreachable"]),
        ("L@>", &["11:1 idle-signal"]),
        ("L@z>\nz: bridge, on 1", &["11:3 idle-signal"]),
        ("L@z>\nz: door, on 1", &["11:3 idle-signal"]),
        ("@>G", &["11:3 idle-signal"]),
        ("L@GY>", &["11:4 idle-signal"]),
        ("R@E>", &[]),
        ("R#@E>", &["11:1 task-unreachable", "11:5 exit-unreachable"]),
        (">@xx.O\nO: idol\nx: on done, void", &["11:1 exit-unreachable"]),
        (">@x..O\nO: idol\nx: on done, void", &[]),
        ("@rE>", &[]),
        ("@U.U>\n##T", &[]),
        ("W@S>", &[]),
        ("T@W>", &["11:1 second-task"]),
        ("@..", &["11:1 no-exit"]),
        ("@.r", &[]),
        (">@>", &["11:1 second-exit"]),
        ("@!>", &["11:2 unshown-letter"]),
        ("@>\nlevel:\n  @#>", &["13:5 exit-unreachable"]),
    ] {
        let warnings = dungeon(&format!("{LETTERS}{grid}")).warnings();
        assert_eq!(warnings.iter().map(gist).collect::<Vec<_>>(), expected, "{grid}");
    }
}
