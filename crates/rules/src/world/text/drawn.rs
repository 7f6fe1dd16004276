//! A level that has been read, and what is still to be done to it.

use std::rc::Rc;

use super::fault::{Code, TextError};
use super::meaning::{Meaning, Offer};
use super::scripting::ScriptSettings;
use super::word::Word;
use crate::world::dressing;
use crate::world::grid::Cell;
use crate::world::lamps::Lamp;
use crate::world::level::Level;
use crate::world::theme::Scenery;

/// The settings of a level.
#[derive(Clone, Default)]
pub(super) struct Setting {
    pub scenery: Scenery,
    pub heading: Option<f32>,
    pub everywhere: Rc<Meaning>,
    pub outside: Option<Rc<Meaning>>,
    pub has_only_own_lights: bool,
    pub script: ScriptSettings,
}

/// A level as far as its text goes.
pub struct Drawn<'a> {
    /// It has no lights yet, and its ceilings may be [`dressing::UNFITTED`].
    pub level: Level,
    /// The letters that give a start, and those that give an exit.
    pub starts: Vec<Word<'a>>,
    pub exits: Vec<Word<'a>>,
    pub offers: Vec<Offer>,
    /// The first letter whose `on` has nothing to bring about.
    pub idle: Option<(Word<'a>, Cell)>,
    /// What the letters in its grids stand for, and `everywhere` and `outside`.
    pub meanings: Vec<Rc<Meaning>>,
    /// The cells that were given no floor, and rose to that beside them.
    pub lifted: Vec<Cell>,
    first_row: Word<'a>,
    lamps: Vec<(Lamp, Cell)>,
    setting: Setting,
    is_dressed: bool,
}

impl<'a> Drawn<'a> {
    pub(super) fn new(level: Level, first_row: Word<'a>, setting: Setting, is_dressed: bool) -> Self {
        let (starts, exits, offers, idle, lifted, lamps) = Default::default();
        let meanings = setting.outside.iter().chain([&setting.everywhere]).cloned().collect();
        Self { level, starts, exits, offers, idle, meanings, lifted, first_row, lamps, setting, is_dressed }
    }

    /// How many it holds, without its props.
    pub(super) fn things(&self) -> usize {
        let Level { spawns, posts, devices, shifts, inscriptions, .. } = &self.level;
        spawns.len() + posts.len() + devices.len() + shifts.len() + inscriptions.len() + self.lamps.len()
    }

    pub(super) fn furnish(&mut self, meaning: &Meaning, cell: Cell, word: Word<'a>) {
        let shifts = self.level.shifts.len();
        meaning.furnish(&mut self.level, cell);
        let brings_about =
            self.level.shifts.len() > shifts || meaning.post.is_some() || !meaning.spawns.is_empty();
        self.idle = self.idle.or((!meaning.awaited.is_empty() && !brings_about).then_some((word, cell)));
        self.note(meaning, cell, word, true);
    }

    /// Keeps what is to be checked or finished of a cell. Its light is hung unless a script is to do that.
    pub(super) fn note(&mut self, meaning: &Meaning, cell: Cell, word: Word<'a>, hangs_light: bool) {
        self.starts.extend(meaning.is_start.then_some(word));
        self.exits.extend(meaning.is_exit.then_some(word));
        self.lamps.extend(meaning.lamp.filter(|_| hangs_light).map(|lamp| (lamp, cell)));
        if meaning.ware.is_some() || meaning.price.is_some() {
            self.offers.push(Offer { cell, ware: meaning.ware, price: meaning.price });
        }
    }

    pub fn require_one_start(&self) -> Result<(), TextError> {
        match self.starts[..] {
            [_] => Ok(()),
            [] => Err(self
                .first_row
                .fault(Code::NoStart, format_args!("There is no start: put an @ on the floor."))),
            [_, second, ..] => Err(second.fault(
                Code::SecondStart,
                format_args!(
                    "There is already a start. To begin another level, put the line \"level:\" above it."
                ),
            )),
        }
    }

    /// Hangs its lights, and turns the player to face into it.
    pub fn finish(self) -> Level {
        let Self { mut level, lamps, setting, is_dressed, .. } = self;
        let heading = if is_dressed {
            dressing::inviting_heading(&level)
        } else {
            level.tiles.most_open_heading(level.start)
        };
        level.heading = setting.heading.unwrap_or(heading);
        if is_dressed {
            // Of the exits that an author draws, only the last counts.
            level.second_exit = None;
            dressing::fit_heights(&mut level);
        }
        for (lamp, cell) in lamps {
            level.lights.push(lamp.hung_in(&level, cell));
        }
        if is_dressed && !setting.has_only_own_lights {
            dressing::light_what_is_dark(&mut level);
        }
        level
    }
}
