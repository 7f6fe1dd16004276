//! Words that are known, and do nothing where they stand.

use super::Report;
use crate::game::bestiary::{Sleep, Species};
use crate::game::legend::Thing;
use crate::rulesets::LATEST_ABYSS;
use crate::world::grid::Cell;
use crate::world::level::Prop;
use crate::world::text::{Code, Drawn, Meaning};
use crate::world::tile::{DoorKind, Tile};

/// A letter has one value of each.
const SINGLE: [&str; 8] = ["floor", "ceiling", "roof", "signal", "light", "height", "reach", "price"];

pub fn check(Drawn { level, meanings, .. }: &Drawn, report: &mut Report) {
    for meaning in meanings {
        for (index, &(_, word)) in meaning.words.iter().enumerate() {
            if let Some(reason) = why_ignored(meaning, index) {
                report.at_word(
                    word,
                    Code::IgnoredWord,
                    &format!("\"{}\" does nothing here. {reason}", meaning.words[index].0),
                );
            }
        }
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

fn why_ignored(meaning: &Meaning, index: usize) -> Option<&'static str> {
    let (word, has_creature) = (meaning.words[index].0.as_str(), creatures(meaning).next().is_some());
    let is_gate = meaning.tile == Some(Tile::shut_door(DoorKind::Gate));
    Some(match word {
        "signal" if meaning.device.is_none() && is_gate => {
            "To open a gate by a signal, write \"on\" and its number."
        }
        "signal" if meaning.device.is_none() && (has_creature || meaning.post.is_some()) => {
            "Only a device, such as a lever, gives a signal. To wait until the enemies are slain, write \"on done\"."
        }
        "signal" if meaning.device.is_none() => "Only a device, such as a lever, gives a signal.",
        "asleep" | "elite" if !has_creature => "It needs the name of a creature in the same letter.",
        "asleep" if !meaning.awaited.is_empty() => "A creature that waits for a signal comes awake.",
        "asleep" if creatures(meaning).all(|row| matches!(row.sleep, Sleep::Never | Sleep::Rarely)) => {
            "This creature never sleeps."
        }
        "on" if has_creature || meaning.post.is_some() => {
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

/// Only a floor can be another after each `on`.
fn is_replaced(meaning: &Meaning, index: usize) -> bool {
    let mut words =
        meaning.words[index..].iter().map(|(word, _)| if word == "sky" { "ceiling" } else { word.as_str() });
    let own = words.next().filter(|own| SINGLE.contains(own));
    own.is_some_and(|own| words.take_while(|&word| own != "floor" || word != "on").any(|word| word == own))
}
