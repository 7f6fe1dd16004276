//! The words for each thing in a level.

use std::fmt::Write;

use crate::world::device::{NO_SIGNAL, Signal};
use crate::world::grid::{Cell, cell_at};
use crate::world::lamps;
use crate::world::level::{Level, Light, Prop};
use crate::world::terrain::{Ground, Height};
use crate::world::text::values::signal_name;
use crate::world::text::vocabulary::{Legend, TILES};
use crate::world::tile::Tile;

/// The letters that need no line of their own, with their phrases.
pub fn ready_made(legend: &Legend) -> Vec<(char, String)> {
    let mut letters = vec![('@', "start".into()), ('>', "exit".into())];
    for &(name, tile) in &TILES {
        letters.push((tile.letter(), name.into()));
    }
    for &(letter, name) in legend {
        letters.push((letter, name.into()));
    }
    letters
}

/// A phrase for each thing, and its cell. What matters most to a reader comes first.
pub fn of(level: &Level, usual: Ground, is_plan: bool) -> Vec<(Cell, String)> {
    let mut phrases = vec![(level.start, String::from("start"))];
    phrases.extend(level.exit.map(|exit| (exit, "exit".into())));
    for spawn in &level.spawns {
        let mut phrase = String::from(spawn.name);
        phrase += if spawn.asleep { ", asleep" } else { "" };
        phrase += if spawn.elite { ", elite" } else { "" };
        add_signal(&mut phrase, "on", spawn.signal);
        phrases.push((spawn.cell, phrase));
    }
    for device in &level.devices {
        let mut phrase = String::from(<&str>::from(device.kind));
        add_signal(&mut phrase, "signal", device.signal);
        phrases.push((device.cell, phrase));
    }
    for cell in level.tiles.cells() {
        let (tile, ground) = (level.tiles[cell].letter(), level.terrain[cell].ground);
        let tile = TILES.iter().find(|entry| entry.1.letter() == tile).map(|entry| entry.0);
        let prop = level.props[cell].filter(|&prop| prop != Prop::Stand && !is_plan).map(<&str>::from);
        let ground = (ground != usual).then(|| <&str>::from(ground));
        // What is rare is one phrase, so that its line says all there is to say of the cell.
        let (mut phrase, sequel) = (String::new(), sequel(level, cell));
        for word in [tile, prop, ground].into_iter().flatten() {
            if sequel.is_empty() {
                phrases.push((cell, word.into()));
            } else {
                _ = write!(phrase, ", {word}");
            }
        }
        phrases.extend((phrase + &sequel).get(2..).map(|phrase| (cell, phrase.into())));
    }
    for &light in level.lights.iter().filter(|_| !is_plan) {
        let cell = cell_at(light.position.truncate());
        phrases.push((cell, light_words(light, lamps::light_in(level, cell, light.fixture, light.colour))));
    }
    phrases
}

/// What becomes of `cell` on each signal, and what is written there. Each part begins with a comma.
fn sequel(level: &Level, cell: Cell) -> String {
    let (mut words, mut before) = (String::new(), level.terrain[cell]);
    for shift in level.shifts.iter().filter(|shift| shift.cell == cell) {
        add_signal(&mut words, "on", shift.signal);
        if (shift.ground, shift.floor) != (before.ground, before.floor) || level.tiles[cell] == Tile::Floor {
            _ = write!(words, ", {}, floor {}", <&str>::from(shift.ground), decimal(shift.floor));
        }
        (before.ground, before.floor) = (shift.ground, shift.floor);
    }
    if let Some(inscription) = level.inscriptions.iter().find(|inscription| inscription.cell == cell) {
        _ = write!(words, ", says {}", inscription.text);
    }
    words
}

fn add_signal(phrase: &mut String, word: &str, signal: Signal) {
    if signal != NO_SIGNAL {
        _ = write!(phrase, ", {word} {}", signal_name(signal));
    }
}

/// It leaves out what the `usual` light of that kind in that cell has too.
fn light_words(light: Light, usual: Light) -> String {
    let [red, green, blue] = light.colour;
    let mut phrase =
        light.fixture.map_or(String::new(), |fixture| String::from(<&str>::from(fixture)) + ", ");
    _ = write!(phrase, "light {:06X}", u32::from_be_bytes([0, red, green, blue]));
    for (word, own, usual) in
        [("height", light.position.z, usual.position.z), ("reach", light.reach, usual.reach)]
    {
        if Height::of(own) != Height::of(usual) {
            _ = write!(phrase, ", {word} {}", decimal(Height::of(own)));
        }
    }
    phrase
}

pub fn decimal(Height(hundredths): Height) -> String {
    (f64::from(hundredths) / 100.0).to_string()
}
