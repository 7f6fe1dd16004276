use super::*;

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
        ("@!>", &[]),
        ("figure z:\n☃\n\n@>z", &["11:8 unshown-letter"]),
        ("@>\nlevel:\n  @#>", &["13:5 exit-unreachable"]),
    ] {
        let warnings = dungeon(&format!("{LETTERS}{grid}")).warnings();
        assert_eq!(warnings.iter().map(gist).collect::<Vec<_>>(), expected, "{grid}");
    }
}

const OWN: &str = "L: lever, signal 1\nG: gate, on 1\nR: beacon\nE: gate, on done\nu: floor -1\nq: key, floor -1\n\
                   X: exit, floor -1\nj: rat, floor -1\nC: cask\n";

/// Each warning as its code, the letter that it points at, and its sentence.
fn warnings_of(text: &str) -> Vec<String> {
    let text = format!("{OWN}{text}");
    let describe = |TextError { code, line, column, message, .. }: TextError| {
        let letter = text.lines().nth(line - 1).unwrap().chars().nth(column - 1).unwrap();
        format!("{code} {letter} {message}")
    };
    dungeon(&text).warnings().into_iter().map(describe).collect()
}

/// Each case has the start and a part of each warning that it expects.
#[track_caller]
fn assert_warns(cases: &[(&str, &[(&str, &str)])]) {
    let is_wrong = |&&(text, expected): &&(&str, &[(&str, &str)])| {
        let found = warnings_of(text);
        let is_alike = |(found, (start, part)): (&String, &(&str, &str))| {
            found.starts_with(start) && found.contains(part)
        };
        found.len() != expected.len() || !found.iter().zip(expected).all(is_alike)
    };
    let wrong: Vec<_> = cases.iter().filter(is_wrong).map(|case| (case.0, warnings_of(case.0))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_key_opens_one_door() {
    assert_warns(&[
        ("@k.=.=>", &[("too-few-keys =", "No key is left")]),
        ("@kk.=.=>", &[]),
        ("@k=k=>", &[]),
        ("@k=.=kk>", &[("too-few-keys =", "No key is left")]),
        ("@k=>\n..=.", &[]),
        ("$=..k@..=>", &[("too-few-keys =", "can be spent")]),
        ("k=..k@..=>", &[]),
        ("@k=.>=$", &[]),
    ]);
    assert_eq!(gist(&dungeon("@k.=.=>").warnings()[0]), "1:6 too-few-keys");
}

#[test]
fn an_enemy_that_must_be_slain_can_be_reached_or_shot() {
    assert_warns(&[
        ("@.>#W", &[("task-unreachable W", "the wall at line 10, column 4")]),
        ("@.r#r", &[("task-unreachable r", "neither reached nor shot")]),
        ("@.E>#r", &[("task-unreachable r", "wall"), ("exit-unreachable >", "never given")]),
        ("@.>#r", &[]),
        ("@.|r", &[]),
        ("@.|.\n###.\n###.\n###r", &[]),
        ("@.|.#\n###.#\n###|#\n###.r", &[("task-unreachable r", "never opens")]),
        ("@___r", &[]),
        ("z: rat, lava\n@.r#z", &[]),
        ("L@.GW>", &[]),
        ("z: rat, on 1\n@.z#L", &[("task-unreachable z", "waits for the lever at line 11, column 5")]),
        ("z: rat, on 1\nL@.z", &[]),
        ("z: foe\n@.......#z", &[("task-unreachable z", "wall")]),
        ("z: foe\n@.z", &[("no-exit @", "")]),
    ]);
}

#[test]
fn a_player_can_be_stranded_by_a_drop_or_a_floor_that_moves() {
    assert_warns(&[
        ("quu@.=>", &[("stranded u", "cannot be won")]),
        ("z: beacon, floor -1\nzuu@.>", &[("stranded u", "cannot be won")]),
        ("uu@.>", &[("stranded u", "can be stranded")]),
        ("R@.uuX", &[("stranded u", "can be stranded")]),
        ("@.uuX", &[]),
        ("@.>uu", &[]),
        ("y: floor -.7\nz: floor -.35\nquu@.=>\n#yz.", &[]),
        ("z: bridge, on 1, void\nL@zz>", &[("stranded L", "Once this lever is used")]),
        (
            "z: bridge, on 1, void\nL@zzG>",
            &[("exit-unreachable >", "once the lever at line 11, column 1 is used")],
        ),
        // It is won by riding the lift, and lost by stepping off.
        ("z: floor 0, on 1, floor 2\ny: exit, floor 2\nLzy\n#@", &[("stranded @", "can be stranded")]),
        // Only one order works.
        (
            "z: bridge, on 1, void\nM: lever, signal 2\nU: gate, on 2\nMzzz@U.G>\n####L",
            &[("stranded L", "can strand")],
        ),
    ]);
}

#[test]
fn what_cannot_be_reached_is_told_with_its_cause() {
    assert_warns(&[
        ("@.#>", &[("exit-unreachable >", "the wall at line 10, column 3 is in the way")]),
        ("@.|>", &[("exit-unreachable >", "the gate at line 10, column 3 has no \"on\"")]),
        ("@.G>L", &[("exit-unreachable >", "waits for the lever at line 10, column 5")]),
        ("@_.%%>", &[("exit-unreachable >", "the lava at line 10, column 4")]),
        ("@.3.>", &[("exit-unreachable >", "rises by 0.9, and a step climbs only 0.35")]),
        ("z: ceiling .5\n@z>", &[("exit-unreachable >", "the ceiling at line 11, column 2")]),
        ("z: statue\n@z>", &[("exit-unreachable >", "the statue at line 11, column 2")]),
        ("z: exit, lava\n@.z", &[("exit-unreachable z", "it is in the lava")]),
        (
            "z: floor 1.5, on 1, floor 0\nL@.z>",
            &[("exit-unreachable >", "line 11, column 5 was given no floor, so it was lifted to 1.5")],
        ),
        ("z: floor 1.5, on 1, floor 0\ny: exit, floor 0\nL@.zy", &[]),
        ("R#\n#@>", &[("task-unreachable R", "wall")]),
        ("@C>", &[]),
    ]);
}

#[test]
fn a_device_that_cannot_give_its_signal_opens_nothing() {
    assert_warns(&[
        (
            "version: 1\nz: pedlar, signal 1\nz@G>",
            &[("idle-signal z", "pedlar only talks"), ("idle-signal G", ""), ("exit-unreachable >", "")],
        ),
        (
            "z: frost, price 40, signal 1\nz@HG>",
            &[("too-dear z", "at most 30 treasure"), ("exit-unreachable >", "")],
        ),
        ("z: frost, price 40, signal 1\n@$>\nlevel:\nz@HG>", &[]),
        ("z: frost, price 40, signal 1\nz@BG>", &[]),
        ("z: stall, signal 1\nz@G>", &[("too-dear z", "at most 0 treasure"), ("exit-unreachable >", "")]),
        ("z: frost, price 7 embers\nz@>", &[("too-dear z", "at most 6 embers")]),
        ("z: frost, price 7 hearts\nz@>", &[("too-dear z", "at most 6 hearts")]),
    ]);
}

#[test]
fn a_word_that_does_nothing_is_pointed_at_once() {
    assert_warns(&[
        ("z: crown of thorns\nz@>", &[]),
        ("z: key, signal 1\nz@>", &[("ignored-word s", "Only a device")]),
        ("z: rat, signal 1\nzz@>\nlevel:\nz@>", &[("ignored-word s", "\"version: 2\"")]),
        ("z: floor .1, signal 1\nz@>", &[("ignored-word s", "Only a device")]),
        ("z: gate, signal 1\nz@>", &[("ignored-word s", "write \"on\"")]),
        ("everywhere: signal 1\n@>", &[("ignored-word s", "Only a device")]),
        ("z: key, signal 1\n@>", &[]),
        ("z: lever, signal 2, signal 1\nz@G>", &[("ignored-word s", "A later word")]),
        ("z: ceiling 2, sky\nz@>", &[("ignored-word c", "A later word")]),
        ("z: treasure, elite\nz@>", &[("ignored-word e", "name of a creature")]),
        ("z: skull, asleep\nz@>", &[("ignored-word a", "never sleeps")]),
        ("z: rat, asleep, on 1\nL@z>", &[("ignored-word a", "comes awake")]),
        ("z: rat, on 1, on 2\nL@z>", &[("ignored-word o", "its first signal")]),
        ("z: rat, asleep, elite\nz@>", &[]),
        ("z: campfire, tree\nz@>", &[("ignored-word t", "whole cell")]),
        ("z: window\nz@>", &[("ignored-word z", "wall, window")]),
        ("\u{fffd}: rat\n@\u{fffd}>", &[("lost-letter \u{fffd}", "UTF-8")]),
    ]);
}

#[test]
fn a_comment_that_reads_as_a_row_stays_one_and_is_warned_of() {
    for (line, mended) in
        [("# a crab", "// a crab"), ("#map", "// map"), ("# v1", "// v1"), ("start", "// start")]
    {
        let warnings = dungeon(&format!("{line}\n########\n#@....>#")).warnings();
        assert_eq!(warnings.iter().map(gist).collect::<Vec<_>>(), ["1:1 comment-as-row"]);
        assert_eq!(warnings[0].mended_line.as_deref(), Some(mended));
    }
    assert_eq!(level("# a crab\n#@....>#").spawns.len(), 5);
    for row in ["# r  r #", "#rat...#", "# rrrr #", "#  #  r#", "#ara", "#      #"] {
        assert_eq!(dungeon(&format!("{row}\n#@....>#")).warnings(), [], "{row}");
    }
}

#[test]
fn a_level_with_too_many_orders_to_try_is_told_only_what_is_sure() {
    let letters: Vec<_> = ('Ā'..).take(80).collect();
    let (levers, bridges) = letters.split_at(40);
    let meaning = |n: usize| {
        format!("{}: lever, signal {n}\n{}: void, on {n}, bridge\n", levers[n - 1], bridges[n - 1])
    };
    let text = |end: &str| {
        let (levers, bridges) = (String::from_iter(levers), String::from_iter(bridges));
        format!("{}{levers}\n@{}{bridges}{end}", (1..=40).map(meaning).collect::<String>(), ".".repeat(40))
    };
    assert_eq!(dungeon(&text(">")).warnings().iter().map(gist).collect::<Vec<_>>(), ["82:1 unchecked"]);
    assert_eq!(
        dungeon(&text("#>")).warnings().iter().map(gist).collect::<Vec<_>>(),
        ["82:83 exit-unreachable"]
    );
}
