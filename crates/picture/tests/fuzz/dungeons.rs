//! No text makes the reader panic, and none that it accepts breaks play, drawing or saving.

use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use strum::VariantArray;
use voidwalker_picture::html::HtmlEncoder;
use voidwalker_picture::render::{Look, Renderer};
use voidwalker_rules::game::Game;
use voidwalker_rules::game::custom::{Dungeon, TextError, glossary, samples};
use voidwalker_rules::game::time::LAST_TICK;
use voidwalker_rules::input::Action::{
    Back, Cast, Dash, Forward, Guard, Interact, Left, Map, NextSpell, RestartLevel, TurnLeft, TurnRight,
};
use voidwalker_rules::input::{Command, Request};
use voidwalker_rules::world::seed::{Random, test_random};
use voidwalker_rules::world::terrain::Ground;

const SCRAPS: &[&str] = &[
    "☠\u{fe0f}",
    "\u{301}",
    "\u{200d}",
    " # a trap",
    "\n",
    "\r",
    " ",
    "\t",
    ":",
    ",",
    "//",
    "@",
    ">",
    "#",
    "…",
    "é",
    "𝔸",
    "\0",
    "\u{feff}",
    "\u{a0}",
    "-",
    ".",
    "9",
    "99999999999",
    "\nlevel:\n",
    "\nlayer:\n",
    "says ",
    "speaks ",
    "|",
    "\"",
    " then ",
    "\nfigure z:\n",
    "on 1 ",
    "floor ",
    "price ",
    "\noutside: void\n",
    "\neverywhere: ",
    "<b>",
    "\n@.>\n",
];
const PHRASES: [&str; 31] = [
    "floor 99",
    "floor -99",
    "floor .3",
    "floor -1",
    "floor 2",
    "ceiling 99",
    "ceiling -99",
    "ceiling 1",
    "ceiling 0",
    "sky",
    "roof -99",
    "roof 99",
    "roof 0",
    "on 1",
    "on 2",
    "on done",
    "on stage-2",
    "signal 1",
    "signal 2",
    "signal done",
    "asleep",
    "elite",
    "foe",
    "group",
    "perch",
    "loot",
    "light 000000",
    "reach 12",
    "height -99",
    "price 1 hearts",
    "says <b>&amp; 𝔸",
];
const SETTINGS: [&str; 16] = [
    "region: ruins",
    "region: mines",
    "region: ossuary",
    "region: void",
    "region: sanctum",
    "region: labyrinth",
    "outside: void",
    "outside: lava, sky",
    "everywhere: sky",
    "everywhere: oil",
    "everywhere: water, floor -99",
    "everywhere: floor 99",
    "lights: own",
    "difficulty: easy",
    "weapon: crossbow",
    "weapon: maul",
];

/// `TIMES_AS_MANY=50` asks for a longer run.
fn cases(usual: u32) -> u32 {
    usual * std::env::var("TIMES_AS_MANY").map_or(1, |times| times.parse().unwrap())
}

/// Unless many texts are accepted and many are not, they are poor tests.
fn fuzz(usual_cases: u32, make_text: impl Fn(&mut Random) -> String + Sync) {
    let cases = cases(usual_cases);
    let accepted = (0..cases).into_par_iter().filter(|&case| {
        let text = make_text(&mut test_random(case));
        let outcome = std::panic::catch_unwind(|| read_and_play(&text, &mut test_random(case)));
        outcome.unwrap_or_else(|_| panic!("case {case}:\n{text}"))
    });
    let share = accepted.count() as f64 / f64::from(cases);
    assert!((0.05..0.95).contains(&share), "{share} of the texts were accepted");
}

fn assert_is_within(remark: &TextError, text: &str) {
    let line =
        text.replace("\r\n", "\n").split(['\r', '\n']).nth(remark.line - 1).map(|line| line.chars().count());
    assert!(
        (1..=line.unwrap() + 1).contains(&remark.column) && !remark.message.contains(char::is_control),
        "{remark}"
    );
}

/// Whether the text was accepted.
fn read_and_play(text: &str, random: &mut Random) -> bool {
    match Dungeon::read(text) {
        Ok(dungeon) => dungeon.warnings().iter().for_each(|warning| assert_is_within(warning, text)),
        Err(fault) => {
            assert_is_within(&fault, text);
            return false;
        }
    }
    let dungeon = Dungeon::read(text).unwrap();
    let mut game = Game::custom_from(dungeon.clone(), random.random_range(1..=dungeon.level_count()), None);
    game.scene_mut().tick = *[0, 0, 0, LAST_TICK - 500].choose(random).unwrap();
    let mut renderer = Renderer::new(*[Look::Lit, Look::Lit, Look::Classic].choose(random).unwrap());
    for bout in 0..40 {
        let actions = [
            Forward, Forward, Forward, Back, Left, Interact, Interact, TurnLeft, TurnRight, Dash, Cast,
            Guard, NextSpell, Map,
        ];
        let held: Vec<_> = actions.into_iter().filter(|_| random.random_ratio(1, 4)).collect();
        game.hold(&held, random.random_range(1..30));
        let (signal, id) = (random.random_range(1..4), random.random_range(0..3));
        let request = [Request::Give(signal), Request::End(signal), Request::GoTo(id)]
            .get(random.random_range(0..12))
            .copied();
        game.tick(Command::from_iter(random.random_ratio(1, 40).then_some(RestartLevel)).asking(request));
        if let Some(save) = game.save() {
            game = Game::restore(&save).unwrap();
        }
        if bout % 13 == 0 {
            assert!(!HtmlEncoder::default().encode(renderer.draw(&game)).contains("<b>"));
        }
        _ = (game.status(), game.state());
        let player = &mut game.scene_mut().player;
        player.hp = if player.hp > 0 && bout < 30 { player.max_hp } else { player.hp };
    }
    true
}

#[test]
fn a_mangled_text_is_refused_or_played() {
    let mut originals = samples::snippets();
    originals.push(samples::read("tests/fixtures/dungeon-1.txt"));
    fuzz(100, |random| {
        let mut text: Vec<_> = originals.choose(random).unwrap().chars().collect();
        for _ in 0..random.random_range(1..4) {
            let start = random.random_range(0..=text.len());
            let end = text.len().min(start + random.random_range(0..4));
            text.splice(start..end, SCRAPS.choose(random).unwrap().chars());
        }
        text.into_iter().collect()
    });
}

#[test]
fn a_jumble_of_every_word_is_refused_or_played() {
    let entries = glossary::entries();
    let words: Vec<_> = entries
        .iter()
        .filter(|entry| entry.name != "start" && entry.group != "relic")
        .map(|entry| entry.name)
        .collect();
    let letters: Vec<_> =
        entries.iter().filter_map(|entry| entry.letter).filter(|&letter| letter != '@').collect();
    fuzz(50, |random| {
        let mut lines: Vec<String> =
            SETTINGS.into_iter().filter(|_| random.random_ratio(1, 8)).map(String::from).collect();
        for letter in "EFGJ".chars() {
            let mut parts = vec![*words.choose(random).unwrap()];
            parts.extend((0..random.random_range(0..4)).map(|_| PHRASES.choose(random).unwrap()));
            lines.push(format!("{letter}: {}", parts.join(", ")));
        }
        let (width, height) = (random.random_range(1..9), random.random_range(1..7));
        let mut cells: Vec<_> = (0..width * height)
            .map(|_| match random.random_range(0..4) {
                0 => *letters.choose(random).unwrap(),
                1 => *['E', 'F', 'G', 'J'].choose(random).unwrap(),
                _ => '.',
            })
            .collect();
        cells[random.random_range(0..width * height)] = '@';
        lines.extend(cells.chunks(width).map(String::from_iter));
        lines.join("\n")
    });
}

/// Unlike a jumble, these are all accepted, and are open enough for the player to meet what is in them.
#[test]
fn every_ground_under_and_round_a_crowded_level_is_played() {
    const THINGS: [&str; 14] = [
        "cask",
        "cask, oil",
        "lever, signal 1",
        "idol, signal 2",
        "beacon",
        "altar, signal 2",
        "gate, on 2",
        "locked door",
        "key",
        "growth, on 1, fire",
        "on 1, void",
        "floor -2, on 2, floor 3",
        "group, on 2",
        "hoard, spikes",
    ];
    let entries = glossary::entries();
    let named = |groups: &[&str]| -> Vec<_> {
        entries.iter().filter(|entry| groups.contains(&entry.group)).map(|entry| entry.name).collect()
    };
    let (creatures, wares) = (named(&["creature", "boss"]), named(&["relic", "weapon", "spell"]));
    let grounds: Vec<&str> = Ground::VARIANTS.iter().map(Into::into).collect();
    (0..cases(2 * grounds.len() as u32)).into_par_iter().for_each(|case| {
        let random = &mut test_random(case);
        let (ground, setting) =
            (grounds[case as usize / 2 % grounds.len()], ["everywhere", "outside"][case as usize % 2]);
        let mut lines =
            vec![format!("{setting}: {ground}"), "difficulty: easy\nfacing: east\n@: start, firm".into()];
        lines.extend(SETTINGS[..6].choose(random).map(|&region| region.into()));
        lines.push(format!("P: {}", wares.choose(random).unwrap()));
        for letter in "EFG".chars() {
            lines.push(format!("{letter}: {}", THINGS.choose(random).unwrap()));
        }
        for letter in "JL".chars() {
            lines.push(format!(
                "{letter}: {}, {}",
                creatures.choose(random).unwrap(),
                ["elite", "asleep", "on 1", ""].choose(random).unwrap()
            ));
        }
        let (width, height) = (random.random_range(3..12), *[1, 3, 5, 8, 36].choose(random).unwrap());
        let mut cells: Vec<_> = (0..width * height)
            .map(|_| char::from(*b"EFGJL%_~2#..............".choose(random).unwrap()))
            .collect();
        let start = height / 2 * width + random.random_range(0..width - 1);
        (cells[start], cells[start + 1]) = ('@', 'P');
        lines.extend(cells.chunks(width).map(String::from_iter));
        let text = lines.join("\n");
        let outcome = std::panic::catch_unwind(|| read_and_play(&text, &mut test_random(case)));
        assert!(outcome.is_ok_and(|is_accepted| is_accepted), "case {case}:\n{text}");
    });
}

/// Each letter is one thing, with any look, speech and logic, so that most texts are accepted.
#[test]
fn a_jumble_of_looks_and_logic_is_refused_or_played() {
    const DRAWINGS: &str = "figure f: red, < blue\n<b>𝔸\n ☃ é\n\nfigure f:\nx\n\npattern p:\n<b>\n\n\
                            figure s:\npaint a ff0000 name\npose idle\nball a 0,0 150,150\n\n";
    const BODIES: [&str; 22] = [
        "rat",
        "knight, follows",
        "mimic, friendly",
        "warden",
        "monster",
        "thief",
        "bloat, elite",
        "key",
        "hoard",
        "cask",
        "pushable",
        "plate",
        "switch",
        "lever",
        "pedestal",
        "leads to E",
        "gate",
        "locked door",
        "wall",
        "exit",
        "spikes",
        "sign, link https://<b>",
    ];
    const WORDS: [&str; 28] = [
        "name \"<b>山\"",
        "id a",
        "id b",
        "colour red",
        "size 4",
        "size .2",
        "figure f",
        "figure s",
        "figure king",
        "pattern p",
        "health 1",
        "damage 20",
        "pace 4",
        "pace 0",
        "signal 1",
        "signal 2 and 3",
        "signal win",
        "signal lose",
        "ends 1",
        "all",
        "on 1",
        "while 2",
        "unless 1",
        "until 3",
        "on 1 then 2, for 1",
        "while prize",
        "while 1, void",
        "speaks <b> | 𝔸",
    ];
    const LINES: [&str; 12] = [
        "weapon: none",
        "difficulty: easy",
        "signal 1: unless 1",
        "signal 2: on 1, for 1",
        "lose: on 3 and 2",
        "map: on",
        "walls: pattern p",
        "sky: red\neverywhere: sky",
        "E speaks on 1, ends 1: <b>",
        "wave: 30 of rb, prize\nrepeat: 1",
        "score: kill 1000, chain 30",
        "outside: void",
    ];
    fuzz(120, |random| {
        let mut lines = vec![DRAWINGS.to_owned()];
        for letter in "EFGJL".chars() {
            let mut parts = vec![*BODIES.choose(random).unwrap()];
            parts.extend((0..random.random_range(1..4)).map(|_| WORDS.choose(random).unwrap()));
            lines.push(format!("{letter}: {}", parts.join(", ")));
        }
        lines.extend(LINES.into_iter().filter(|_| random.random_ratio(1, 4)).map(String::from));
        let mut cells: Vec<_> =
            (0..30).map(|_| char::from(*b"EFGJL_.......".choose(random).unwrap())).collect();
        cells[14] = '@';
        lines.extend(cells.chunks(6).map(String::from_iter));
        lines.join("\n")
    });
}
