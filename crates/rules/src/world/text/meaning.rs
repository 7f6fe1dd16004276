//! What a letter of a drawn level stands for.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::description::Description;
use super::letter::spelling;
use super::lifting::Footing;
use super::vocabulary::Legend;
use super::word::Word;
use crate::world::device::{DeviceKind, NO_SIGNAL, Post, PostKind, Shift, Signal};
use crate::world::grid::Cell;
use crate::world::lamps::{self, Lamp};
use crate::world::level::{Inscription, Level, Prop, Spawn};
use crate::world::script::Text;
use crate::world::terrain::{Ground, Height, Terrain};
use crate::world::tile::{DoorKind, LETTERS, Tile};

#[derive(Clone, Copy)]
pub enum Shape {
    Ground(Ground),
    Floor(Height),
    Ceiling(Option<Height>),
    Roof(Height),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Treasure(u32),
    Hearts(u32),
    Embers(u32),
}

/// What an author has said of the ware in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub cell: Cell,
    /// An index into the vocabulary's wares.
    pub ware: Option<usize>,
    pub price: Option<Price>,
}

/// What is absent is left as it is, so that layers add up.
#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a word of its own")]
pub struct Meaning {
    pub is_start: bool,
    pub is_exit: bool,
    pub tile: Option<Tile>,
    /// Each with the signal that brings it about, if it waits for one.
    shapes: Vec<(Signal, Shape)>,
    /// Those that the words have named after `on`.
    pub awaited: Vec<Signal>,
    pub device: Option<DeviceKind>,
    /// What its device gives.
    pub signal: Signal,
    pub ware: Option<usize>,
    pub price: Option<Price>,
    pub post: Option<PostKind>,
    pub prop: Option<Prop>,
    pub lamp: Option<Lamp>,
    pub spawns: Vec<&'static str>,
    pub asleep: bool,
    pub elite: bool,
    pub says: Option<Text>,
    pub description: Description,
    /// Whether it has a word that version 1 of the text lacks.
    pub is_new: bool,
    /// Each word as a keyword, without its value, and where it stands.
    pub words: Vec<(String, Word<'static>)>,
}

impl Meaning {
    pub fn light(&mut self) -> &mut Lamp {
        self.lamp.get_or_insert(Lamp { fixture: None, colour: lamps::FIRE, height: None, reach: None })
    }

    /// Only a ground and a floor can wait for a signal.
    pub fn add_shape(&mut self, shape: Shape) {
        let signal = self.awaited.last().filter(|_| matches!(shape, Shape::Ground(_) | Shape::Floor(_)));
        self.shapes.push((signal.copied().unwrap_or(NO_SIGNAL), shape));
    }

    pub fn reshape(&self, terrain: Terrain) -> Terrain {
        self.reshape_on(NO_SIGNAL, terrain)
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

    /// With every change that follows a condition.
    pub fn reshape_fully(&self, terrain: Terrain) -> Terrain {
        self.awaited.iter().fold(terrain, |terrain, &signal| self.reshape_on(signal, terrain))
    }

    pub fn is_ever_reshaped(&self) -> bool {
        self.shapes.iter().any(|entry| entry.0 != NO_SIGNAL)
    }

    pub fn is_reshaped_on(&self, signal: Signal) -> bool {
        self.shapes.iter().any(|entry| entry.0 == signal)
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

    /// Whether it says more than a tile, a ground and heights.
    pub fn furnishes(&self) -> bool {
        let stands =
            self.device.is_some() || self.post.is_some() || self.prop.is_some() || !self.spawns.is_empty();
        let Description { is_plate, leads_to, figure, .. } = &self.description;
        let stands = stands || *is_plate || leads_to.is_some() || figure.is_some();
        self.is_start
            || self.is_exit
            || stands
            || self.lamp.is_some()
            || self.says.is_some()
            || !self.awaited.is_empty()
    }

    pub fn footing(&self) -> Footing {
        if self.shapes.iter().any(|entry| matches!(entry.1, Shape::Floor(_))) {
            Footing::Given
        } else if self.furnishes() || self.tile.is_some() {
            Footing::Loose
        } else {
            Footing::Bare
        }
    }

    /// Adds what stands or is written in `cell`, and what is to become of it.
    pub fn furnish(&self, level: &mut Level, cell: Cell) {
        if self.is_start {
            level.start = cell;
        }
        if self.is_exit {
            level.second_exit = level.exit.replace(cell).filter(|&other| other != cell);
        }
        if self.prop.is_some() {
            level.props[cell] = self.prop;
        }
        if let Some(kind) = self.device {
            level.add_device(kind, cell, self.signal);
        }
        self.add_shifts(level, cell);
        let signal = self.awaited.first().copied().unwrap_or(NO_SIGNAL);
        level.posts.extend(self.post.map(|kind| Post { kind, cell, signal }));
        for &name in &self.spawns {
            level.spawns.push(Spawn { name, cell, asleep: self.asleep, elite: self.elite, signal });
        }
        level.inscriptions.extend(self.says.clone().map(|text| Inscription { cell, text }));
    }

    /// Adds what is to become of `cell` on each signal.
    pub fn add_shifts(&self, level: &mut Level, cell: Cell) {
        let mut terrain = level.terrain[cell];
        for &signal in &self.awaited {
            terrain = self.reshape_on(signal, terrain);
            if self.is_reshaped_on(signal) || level.tiles[cell] == Tile::shut_door(DoorKind::Gate) {
                level.shifts.push(Shift { cell, signal, floor: terrain.floor, ground: terrain.ground });
            }
        }
    }
}

/// The letters that a text may use, each by its one spelling.
#[derive(Clone)]
pub struct Letters(BTreeMap<String, Rc<Meaning>>);

impl Letters {
    pub fn new(legend: &Legend) -> Self {
        let (mut letters, plain) = (Self(BTreeMap::new()), Meaning::default);
        let mut define = |letter: char, meaning| letters.define(&letter.to_string(), meaning);
        for (letter, tile) in LETTERS {
            define(letter, Meaning { tile: Some(tile).filter(|&tile| tile != Tile::Floor), ..plain() });
        }
        define('@', Meaning { is_start: true, ..plain() });
        define('>', Meaning { is_exit: true, ..plain() });
        for &(letter, name) in legend {
            define(letter, Meaning { spawns: vec![name], ..plain() });
        }
        letters
    }

    pub fn meaning_of(&self, letter: &str) -> Option<&Rc<Meaning>> {
        self.0.get(&*spelling(letter))
    }

    /// It takes the place of any meaning that the letter had.
    pub fn define(&mut self, letter: &str, meaning: Meaning) {
        self.0.insert(spelling(letter).into(), Rc::new(meaning));
    }
}
