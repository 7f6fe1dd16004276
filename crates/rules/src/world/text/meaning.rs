//! What a letter of a drawn level stands for.

use super::Legend;
use super::fault::{TextError, Word};
use crate::world::device::{
    DeviceKind, LAST_OWN_SIGNAL, NO_SIGNAL, Post, PostKind, Shift, Signal, TASK_DONE, stage_signal,
};
use crate::world::grid::Cell;
use crate::world::lamps;
use crate::world::level::{Fixture, Inscription, Level, Prop, Spawn};
use crate::world::terrain::{Ground, Height, Terrain};
use crate::world::theme::Rgb;
use crate::world::tile::{DoorKind, LETTERS, Tile};

const TILES: [(&str, Tile); 6] = [
    ("wall", Tile::Wall),
    ("pillar", Tile::Pillar),
    ("door", Tile::shut_door(DoorKind::Plain)),
    ("locked-door", Tile::shut_door(DoorKind::Locked)),
    ("secret-door", Tile::shut_door(DoorKind::Secret)),
    ("gate", Tile::shut_door(DoorKind::Gate)),
];
/// Cells, up or down.
const HIGHEST: i16 = 99;

#[derive(Clone, Copy)]
enum Shape {
    Ground(Ground),
    Floor(Height),
    Ceiling(Option<Height>),
    Roof(Height),
}

/// What is absent is left as it is, so that layers add up.
#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a word of its own")]
pub struct Meaning {
    pub is_start: bool,
    is_exit: bool,
    tile: Option<Tile>,
    /// Each with the signal that brings it about, if it waits for one.
    shapes: Vec<(Signal, Shape)>,
    /// Those that the words have named after `on`.
    awaited: Vec<Signal>,
    device: Option<DeviceKind>,
    /// What its device gives.
    signal: Signal,
    post: Option<PostKind>,
    prop: Option<Prop>,
    fixture: Option<Fixture>,
    light: Option<Rgb>,
    spawn: Option<&'static str>,
    asleep: bool,
    elite: bool,
    says: Option<String>,
}

impl Meaning {
    pub fn reshape(&self, terrain: Terrain) -> Terrain {
        self.reshape_on(NO_SIGNAL, terrain)
    }

    fn add_shape(&mut self, shape: Shape) {
        self.shapes.push((self.awaited.last().copied().unwrap_or(NO_SIGNAL), shape));
    }

    fn reshape_on(&self, signal: Signal, mut terrain: Terrain) -> Terrain {
        for &(_, shape) in self.shapes.iter().filter(|entry| entry.0 == signal) {
            match shape {
                Shape::Ground(ground) => terrain.ground = ground,
                Shape::Floor(height) => terrain.floor = height,
                Shape::Ceiling(height) => terrain.ceiling = height,
                Shape::Roof(height) => terrain.roof = Some(height),
            }
        }
        terrain
    }

    /// Gives `cell` its tile and its heights.
    pub fn shape(&self, level: &mut Level, cell: Cell) {
        if let Some(tile) = self.tile {
            level.tiles[cell] = tile;
        }
        if !self.shapes.is_empty() {
            level.terrain[cell] = self.reshape(level.terrain[cell]);
        }
    }

    /// Adds what stands, hangs or is written in `cell`.
    pub fn furnish(&self, level: &mut Level, cell: Cell) {
        if self.is_start {
            level.start = cell;
        }
        if self.is_exit {
            level.exit = Some(cell);
        }
        if self.prop.is_some() {
            level.props[cell] = self.prop;
        }
        if self.fixture.is_some() || self.light.is_some() {
            level.lights.push(lamps::light_in(level, cell, self.fixture, self.light.unwrap_or(lamps::FIRE)));
        }
        if let Some(kind) = self.device {
            level.add_device(kind, cell, self.signal);
        }
        let mut terrain = level.terrain[cell];
        for &signal in &self.awaited {
            terrain = self.reshape_on(signal, terrain);
            let is_reshaped = self.shapes.iter().any(|entry| entry.0 == signal);
            if is_reshaped || level.tiles[cell] == Tile::shut_door(DoorKind::Gate) {
                level.shifts.push(Shift { cell, signal, floor: terrain.floor, ground: terrain.ground });
            }
        }
        let signal = self.awaited.first().copied().unwrap_or(NO_SIGNAL);
        level.posts.extend(self.post.map(|kind| Post { kind, cell, signal }));
        level.spawns.extend(self.spawn.map(|name| Spawn {
            name,
            cell,
            asleep: self.asleep,
            elite: self.elite,
            signal,
        }));
        level.inscriptions.extend(self.says.clone().map(|text| Inscription { cell, text }));
    }
}

/// The letters that a text may use.
pub struct Meanings<'a> {
    legend: &'a Legend,
    /// A later one replaces an earlier.
    letters: Vec<(char, Meaning)>,
}

impl<'a> Meanings<'a> {
    pub fn new(legend: &'a Legend) -> Self {
        let plain = Meaning::default;
        let tiles = LETTERS.map(|(letter, tile)| {
            (letter, Meaning { tile: Some(tile).filter(|&tile| tile != Tile::Floor), ..plain() })
        });
        let ends =
            [('@', Meaning { is_start: true, ..plain() }), ('>', Meaning { is_exit: true, ..plain() })];
        let things = legend.iter().map(|&(letter, name)| (letter, Meaning { spawn: Some(name), ..plain() }));
        Self { legend, letters: tiles.into_iter().chain(ends).chain(things).collect() }
    }

    pub fn of(&self, letter: char) -> Option<&Meaning> {
        self.letters.iter().rfind(|entry| entry.0 == letter).map(|entry| &entry.1)
    }

    pub fn define(&mut self, letter: char, words: Word) -> Result<(), TextError> {
        self.letters.push((letter, self.parse(words)?));
        Ok(())
    }

    pub fn parse(&self, mut rest: Word) -> Result<Meaning, TextError> {
        let mut meaning = Meaning::default();
        while !rest.text.is_empty() {
            let word = take_word(&mut rest);
            match word.keyword().as_str() {
                "start" => meaning.is_start = true,
                "exit" => meaning.is_exit = true,
                "asleep" => meaning.asleep = true,
                "elite" => meaning.elite = true,
                "sky" => meaning.add_shape(Shape::Ceiling(None)),
                "floor" => meaning.add_shape(Shape::Floor(height(take_word(&mut rest))?)),
                "ceiling" => meaning.add_shape(Shape::Ceiling(Some(height(take_word(&mut rest))?))),
                "roof" => meaning.add_shape(Shape::Roof(height(take_word(&mut rest))?)),
                "signal" => meaning.signal = signal(take_word(&mut rest))?,
                "on" => meaning.awaited.push(signal(take_word(&mut rest))?),
                "light" => meaning.light = Some(colour(take_word(&mut rest))?),
                "says" => meaning.says = Some(std::mem::take(&mut rest.text).into()),
                name => self
                    .add_named(&mut meaning, name)
                    .ok_or_else(|| word.is_not("a word that a level knows"))?,
            }
        }
        Ok(meaning)
    }

    fn add_named(&self, meaning: &mut Meaning, name: &str) -> Option<()> {
        if let Some(&(_, tile)) = TILES.iter().find(|entry| entry.0 == name) {
            meaning.tile = Some(tile);
        } else if let Ok(ground) = name.parse::<Ground>() {
            meaning.add_shape(Shape::Ground(ground));
        } else if let Ok(prop) = name.parse::<Prop>() {
            meaning.prop = Some(prop);
        } else if let Ok(fixture) = name.parse::<Fixture>() {
            meaning.fixture = Some(fixture);
        } else if let Ok(device) = name.parse::<DeviceKind>() {
            meaning.device = Some(device);
        } else if let Ok(post) = name.parse::<PostKind>() {
            meaning.post = Some(post);
        } else {
            meaning.spawn = Some(self.legend.iter().find(|entry| entry.1 == name)?.1);
        }
        Some(())
    }
}

fn take_word<'a>(words: &mut Word<'a>) -> Word<'a> {
    let (first, rest) = words.split_first();
    *words = rest;
    first
}

/// Read as a whole number of hundredths: a reader of floats would add 10 KB to the download.
fn height(word: Word) -> Result<Height, TextError> {
    let (whole, fraction) = word.text.split_once('.').unwrap_or((word.text, ""));
    let is_number = fraction.len() <= 2 && word.text.contains(|character: char| character.is_ascii_digit());
    let hundredths = format!("{whole}{fraction:0<2}").parse::<i16>().ok();
    let hundredths =
        hundredths.filter(|hundredths| is_number && (-HIGHEST * 100..=HIGHEST * 100).contains(hundredths));
    hundredths.map(Height).ok_or_else(|| word.is_not("a height from -99 to 99, such as 1.25"))
}

fn signal(word: Word) -> Result<Signal, TextError> {
    let named = match word.keyword().as_str() {
        "done" => Some(TASK_DONE),
        "stage-2" => Some(stage_signal(2)),
        "stage-3" => Some(stage_signal(3)),
        number => number.parse().ok().filter(|number| (1..=LAST_OWN_SIGNAL).contains(number)),
    };
    named.ok_or_else(|| word.is_not("a signal: 1 to 99, done, stage-2 or stage-3"))
}

fn colour(word: Word) -> Result<Rgb, TextError> {
    let is_hex = word.text.len() == 6 && word.text.bytes().all(|digit| digit.is_ascii_hexdigit());
    let number = u32::from_str_radix(word.text, 16).ok().filter(|_| is_hex);
    number.map(lamps::rgb).ok_or_else(|| word.is_not("a colour such as ffb040"))
}
