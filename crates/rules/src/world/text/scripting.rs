//! Builds a level's script from the letters of its grids.

mod decor;
mod roles;
mod settings;
mod waves;

use std::collections::BTreeMap;
use std::rc::Rc;

use super::art::Gallery;
use super::fault::{Code, TextError};
use super::letter::spelling;
use super::meaning::Meaning;
use super::vocabulary::Vocabulary;
use super::word::Word;
use crate::world::device::{SCRIPTED, Shift};
use crate::world::grid::Cell;
use crate::world::level::{Inscription, Level, Prop};
use crate::world::script::{Body, FinishId, Part, PartId, Role, RoleId, Script, Trigger};
use crate::world::tile::{DoorKind, Tile};
pub use settings::{NAMES, ScriptSettings};

const MOST_TRIGGERS: usize = 200;

type RoleAndFinish = (Option<RoleId>, Option<FinishId>);

pub struct ScriptBuilder<'a> {
    script: Script,
    vocabulary: Vocabulary<'a>,
    gallery: &'a Gallery,
    /// What each meaning has come to, in a wall and out of one.
    known: BTreeMap<(*const Meaning, bool), RoleAndFinish>,
    /// Each teleporter, with its meaning.
    teleporters: Vec<(usize, Rc<Meaning>)>,
}

impl<'a> ScriptBuilder<'a> {
    /// `wall` is what `#` stands for.
    pub fn new(
        vocabulary: Vocabulary<'a>,
        gallery: &'a Gallery,
        settings: &ScriptSettings,
        wall: Option<&Meaning>,
    ) -> Result<Self, TextError> {
        let script = settings.script();
        let mut builder =
            Self { script, vocabulary, gallery, known: BTreeMap::new(), teleporters: Vec::new() };
        builder.check_triggers(Word::FIRST)?;
        builder.take_surfaces(settings, wall)?;
        Ok(builder)
    }

    pub fn parts(&self) -> usize {
        self.script.parts.len()
    }

    /// Gives `cell` its finish, and its part. Returns its role, unless it needs none, and is still to be furnished.
    pub fn add(
        &mut self,
        level: &mut Level,
        meaning: &Rc<Meaning>,
        cell: Cell,
        word: Word,
    ) -> Result<Option<&Role>, TextError> {
        let wall = Some(level.tiles[cell]).filter(|tile| matches!(tile, Tile::Wall | Tile::Pillar));
        let (role, finish) = self.role_and_finish(meaning, wall, word)?;
        if finish.is_some() {
            level.terrain[cell].finish = finish;
        }
        let Some(role) = role else { return Ok(None) };
        let part = self.script.parts.len();
        self.script.parts.push(Part {
            role,
            cell,
            shift: None,
            finish: level.terrain[cell].finish,
            destination: None,
        });
        self.teleporters.extend(meaning.description.leads_to.is_some().then(|| (part, meaning.clone())));
        self.add_shifts(level, meaning, part);
        self.lay_down(level, meaning, part as PartId);
        Ok(Some(self.script.role(role)))
    }

    fn role_and_finish(
        &mut self,
        meaning: &Rc<Meaning>,
        wall: Option<Tile>,
        word: Word,
    ) -> Result<RoleAndFinish, TextError> {
        let key = (Rc::as_ptr(meaning), wall.is_some());
        let known = self.known.get(&key).copied().map_or_else(|| self.add_role(meaning, wall, word), Ok)?;
        self.known.insert(key, known);
        Ok(known)
    }

    fn add_role(
        &mut self,
        meaning: &Meaning,
        wall: Option<Tile>,
        word: Word,
    ) -> Result<RoleAndFinish, TextError> {
        let body = roles::body_of(meaning, wall, self.vocabulary);
        let finish = self.finish_of(meaning, body, word)?;
        let Some(mut role) = self.role_of(meaning, body, word)? else { return Ok((None, finish)) };
        self.script.register(&mut role.when);
        role.speech.iter_mut().for_each(|passage| self.script.register(&mut passage.when));
        self.script.roles.push(role);
        self.check_triggers(word)?;
        Ok((Some(self.script.roles.len() as RoleId - 1), finish))
    }

    fn check_triggers(&self, word: Word) -> Result<(), TextError> {
        if self.script.triggers.len() <= MOST_TRIGGERS {
            return Ok(());
        }
        Err(word.fault(
            Code::TooManyThings,
            format_args!("A level may have {MOST_TRIGGERS} different conditions at most."),
        ))
    }

    fn add_shifts(&mut self, level: &mut Level, meaning: &Meaning, part: usize) {
        let Part { role, cell, .. } = self.script.parts[part];
        if !self.script.role(role).moves_ground {
            if meaning.description.role.when.0.iter().all(Trigger::is_plain) && roles::shifts_alone(meaning) {
                meaning.add_shifts(level, cell);
            }
            return;
        }
        self.script.parts[part].shift = Some(level.shifts.len());
        for terrain in [meaning.reshape_fully(level.terrain[cell]), level.terrain[cell]] {
            level.shifts.push(Shift { cell, signal: SCRIPTED, floor: terrain.floor, ground: terrain.ground });
        }
    }

    /// Puts in the level what its size, its task and its wares depend on. The game does the rest as the level begins.
    fn lay_down(&self, level: &mut Level, meaning: &Meaning, part: PartId) {
        let (role, cell) = (self.script.role_of(part), self.script.part(part).cell);
        if meaning.is_start {
            level.start = cell;
        }
        if meaning.is_exit {
            level.exit = Some(cell);
        }
        match role.body {
            Body::Device(kind) => {
                level.add_device(kind, cell, meaning.signal);
                level.devices.last_mut().into_iter().for_each(|device| device.part = Some(part));
            }
            // So that the cell is given a ceiling.
            Body::Wall(_) if role.comes_and_goes() => level.tiles[cell] = Tile::Floor,
            Body::Door(DoorKind::Scripted) => level.tiles[cell] = Tile::shut_door(DoorKind::Scripted),
            _ => {}
        }
        let window = meaning.prop.filter(|&prop| prop == Prop::Window);
        if let Some(prop) = role.filling().or(window).filter(|_| !role.comes_and_goes()) {
            level.props[cell] = Some(prop);
        }
        if !role.comes_and_goes() {
            level.inscriptions.extend(role.says.clone().map(|text| Inscription { cell, text }));
        }
    }

    /// `letters` are the cells of all grids that a teleporter might lead to, in the order of the text.
    pub fn finish(mut self, letters: &[(&str, Cell)]) -> Result<Script, TextError> {
        for (index, meaning) in std::mem::take(&mut self.teleporters) {
            let Some((letter, word)) = &meaning.description.leads_to else { continue };
            let (from, letter) = (self.script.parts[index].cell, spelling(letter));
            let cells = letters.iter().filter(|(other, _)| spelling(other) == letter).map(|found| found.1);
            // The next in reading order, so that two of one letter lead to each other.
            let next = cells
                .filter(|&cell| cell != from)
                .min_by_key(|cell| ((cell.y, cell.x) < (from.y, from.x), cell.y, cell.x));
            let fault = || {
                word.fault(Code::BadValue, format_args!("The level has no such letter for this to lead to."))
            };
            self.script.parts[index].destination = Some(next.ok_or_else(fault)?);
        }
        Ok(self.script)
    }
}
