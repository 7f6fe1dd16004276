//! Words that are known, and do nothing where they stand.

use super::Report;
use crate::game::bestiary::{Sleep, Species};
use crate::game::legend::Thing;
use crate::rulesets::LATEST_ABYSS;
use crate::world::grid::Cell;
use crate::world::level::Prop;
use crate::world::script::Trigger;
use crate::world::text::{Code, Drawn, Meaning};
use crate::world::tile::{DoorKind, Tile};

const NO_CREATURE: &str = "It needs the name of a creature in the same letter.";
const ONLY_DEVICES: &str = "Only a device, such as a lever, gives a signal.";
/// A letter has one value of each.
const SINGLE: [&str; 16] = [
    "floor", "ceiling", "roof", "signal", "light", "height", "reach", "price", "name", "id", "colour",
    "size", "figure", "pattern", "pace", "link",
];

pub fn check(Drawn { level, meanings, .. }: &Drawn, report: &mut Report) {
    for meaning in meanings {
        for (index, &(_, word)) in meaning.words.iter().enumerate() {
            let Some(reason) = why_ignored(meaning, index, report.is_first_version) else { continue };
            let message = format!("\"{}\" does nothing here. {reason}", meaning.words[index].0);
            if reason == ONLY_DEVICES {
                report.needs_version_2(word, Code::IgnoredWord, &message);
            } else {
                report.at_word(word, Code::IgnoredWord, &message);
            }
        }
        check_prose(meaning, report);
    }
    let is_adrift =
        |&cell: &Cell| level.props[cell] == Some(Prop::Window) && level.tiles[cell] == Tile::Floor;
    if let Some(cell) = level.tiles.cells().find(is_adrift) {
        report.at_cell(cell, Code::IgnoredWord, "This window has no wall to be in. Write \"wall, window\".");
    }
}

fn creatures(meaning: &Meaning) -> impl Iterator<Item = &'static Species> {
    Thing::all().filter(|thing| meaning.spawns.contains(&thing.name())).filter_map(|thing| match thing {
        Thing::Creature(kind) => LATEST_ABYSS.combat.species(kind),
        _ => None,
    })
}

/// `says` and `speaks` take the rest of their line, with any words that were meant for the letter.
fn check_prose(meaning: &Meaning, report: &mut Report) {
    let Some((keyword, word)) =
        meaning.words.last().filter(|last| last.0.starts_with("says") || last.0.starts_with("speaks"))
    else {
        return;
    };
    let speech = meaning.description.role.speech.first().and_then(|passage| passage.pages.last());
    let last_clause =
        meaning.says.as_ref().or(speech).and_then(|text| text.rsplit_once(", ")).map(|parts| parts.1);
    if let Some(("signal" | "on" | "while" | "until" | "id" | "link" | "colour", value)) =
        last_clause.and_then(|clause| clause.split_once(' '))
        && (value.parse::<u8>().is_ok() || value.starts_with("http") || ["win", "lose"].contains(&value))
    {
        let message = format!(
            "All that follows \"{keyword}\" is text, to the end of the line. Put other words before it."
        );
        report.at_word(*word, Code::IgnoredWord, &message);
    }
}

fn why_ignored(meaning: &Meaning, index: usize, is_first_version: bool) -> Option<&'static str> {
    let (word, has_creature) = (meaning.words[index].0.as_str(), creatures(meaning).next().is_some());
    let is_gate = meaning.tile == Some(Tile::shut_door(DoorKind::Gate));
    let (description, is_door) = (&meaning.description, matches!(meaning.tile, Some(Tile::Door(_))));
    let role = &description.role;
    let has_figure = !meaning.spawns.is_empty()
        || meaning.device.is_some()
        || meaning.prop.is_some()
        || meaning.is_exit
        || description.is_pushable
        || (description.figure.is_some() && meaning.tile.is_none());
    Some(match word {
        "signal" if meaning.device.is_none() && is_gate => {
            "To open a gate by a signal, write \"on\" and its number."
        }
        "signal" if meaning.post.is_some() => "To wait until the enemies are slain, write \"on done\".",
        "signal" if meaning.device.is_none() && is_first_version => ONLY_DEVICES,
        "signal" if is_door && !role.when.is_empty() => "A door that signals open gives none.",
        "signal" if meaning.is_exit || meaning.spawns == ["spikes"] => {
            "An exit or a trap gives no signal. Put one in a layer over it."
        }
        "all" if role.gives | role.ends == 0 => "It goes with a signal, as in \"all signal 1\".",
        // Alone, it is an item.
        "health" if role.traits.health.is_none() => return None,
        "health" | "damage" | "pace" | "friendly" | "follows" | "asleep" | "elite" if !has_creature => {
            NO_CREATURE
        }
        "damage" | "pace" if description.is_friendly && !description.follows => {
            "A friendly creature stands still, unless it follows."
        }
        "says" if description.is_friendly && role.speech.is_empty() => {
            "It only writes in the air. To be talked to, it needs \"speaks\"."
        }
        "pushable" if !meaning.spawns.is_empty() || meaning.device.is_some() || meaning.tile.is_some() => {
            "Only a prop or a figure can be pushed."
        }
        "size" | "figure" | "colour" if meaning.prop == Some(Prop::Cask) && !description.is_pushable => {
            "A cask must look like one, since it explodes."
        }
        "size" if !has_figure => "Only what is drawn as a figure has a size.",
        "asleep" if role.when.0.iter().any(|trigger| !trigger.is_inverted) => {
            "A creature that waits for a signal comes awake."
        }
        "asleep" if creatures(meaning).all(|row| matches!(row.sleep, Sleep::Never | Sleep::Rarely)) => {
            "This creature never sleeps."
        }
        "on" if (has_creature || meaning.post.is_some()) && role.when.0.iter().all(Trigger::is_plain) => {
            let nth = meaning.words[..index].iter().filter(|(other, _)| other == "on").count();
            if nth == 0 || meaning.is_reshaped_on(meaning.awaited[nth]) {
                return None;
            }
            "A creature waits only for its first signal."
        }
        _ if is_replaced(meaning, index) => "A later word of this letter takes its place.",
        _ if meaning.device.is_some() && word.parse::<Prop>().is_ok() => "The device takes the whole cell.",
        _ => return None,
    })
}

/// Only a floor can be another after each condition.
fn is_replaced(meaning: &Meaning, index: usize) -> bool {
    let mut words =
        meaning.words[index..].iter().map(|(word, _)| if word == "sky" { "ceiling" } else { word.as_str() });
    let own = words.next().filter(|own| SINGLE.contains(own));
    own.is_some_and(|own| {
        words
            .take_while(|&word| own != "floor" || !["on", "while", "until", "unless"].contains(&word))
            .any(|word| word == own)
    })
}
