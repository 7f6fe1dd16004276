//! Makes levels of the sections of a text, one after another.

use std::collections::BTreeSet;
use std::rc::Rc;

use strum::VariantArray;

use super::art::Gallery;
use super::drawn::{Drawn, Setting};
use super::fault::{Code, TextError};
use super::letter::is_letter;
use super::lifting;
use super::meaning::{Letters, Meaning};
use super::outline::{Row, Section, Sheet};
use super::scripting::{self, ScriptBuilder};
use super::values;
use super::vocabulary::Vocabulary;
use super::word::Word;
use super::{speech, spelling};
use crate::world::device::NO_SIGNAL;
use crate::world::dressing::UNFITTED;
use crate::world::grid::{Cell, Grid};
use crate::world::layer::Layer;
use crate::world::level::Level;
use crate::world::terrain::{Ground, Terrain};
use crate::world::theme::{Scenery, Theme};
use crate::world::tile::Tile;

pub const LONGEST_SIDE: usize = 256;
/// Of all that stands, hangs, moves or is written in one level.
pub const MOST_THINGS: usize = 2000;
const MOST_LAYERS: usize = 16;

pub struct Draft<'a> {
    vocabulary: Vocabulary<'a>,
    letters: Letters,
    /// Whether a level is given the heights and the lights that its author left out.
    is_dressed: bool,
    /// What the first section said, which holds for every level.
    common: Option<Setting>,
    setting: Setting,
    /// What the text draws, if it is of version 2.
    gallery: Option<&'a Gallery>,
}

impl<'a> Draft<'a> {
    pub fn new(vocabulary: Vocabulary<'a>) -> Self {
        let letters = Letters::new(vocabulary.legend);
        Self {
            vocabulary,
            letters,
            is_dressed: false,
            common: None,
            setting: Setting::default(),
            gallery: None,
        }
    }

    /// For players' dungeons, which have these letters too. With a `gallery`, levels are given scripts.
    pub fn dressed(
        vocabulary: Vocabulary<'a>,
        letters: &[(char, &str)],
        gallery: Option<&'a Gallery>,
    ) -> Self {
        let mut draft = Self { is_dressed: true, gallery, ..Self::new(vocabulary) };
        // A figure whose name is one letter needs no line of its own.
        for (art, place) in
            gallery.iter().flat_map(|gallery| &gallery.0).filter(|(art, _)| is_letter(&art.name))
        {
            let mut meaning = Meaning::default();
            meaning.description.figure = Some((art.name.clone(), *place));
            draft.letters.define(&art.name, meaning);
        }
        for &(letter, text) in letters {
            draft.letters.define(
                &letter.to_string(),
                vocabulary.parse(Word { text, ..Word::FIRST }).unwrap_or_default(),
            );
        }
        draft
    }

    /// Takes in the next section. Its letters keep their meanings in those that follow.
    pub fn take_settings(&mut self, section: &Section) -> Result<(), TextError> {
        self.setting = self.common.clone().unwrap_or_default();
        for (layer, sheet) in section.sheets.iter().enumerate() {
            for &(key, value) in &sheet.settings {
                if !is_letter(key.text) {
                    if layer == 0 || speaker(key).is_none() {
                        self.set(key, value, section.name)?;
                    }
                } else if layer == 0 {
                    define(&mut self.letters, key, self.vocabulary.parse(value)?);
                }
            }
        }
        self.common.get_or_insert_with(|| match self.setting.clone() {
            setting if section.sheets[0].rows.is_empty() => setting,
            // The way that a first level faces, and how it is won, are its own affair.
            setting => Setting { heading: None, script: setting.script.for_other_levels(), ..setting },
        });
        Ok(())
    }

    fn set(&mut self, key: Word, whole: Word, section: Word) -> Result<(), TextError> {
        let (setting, value) = (&mut self.setting, whole.without_comment());
        if self.gallery.is_some()
            && (setting.script.set(key, whole, section)?
                || add_speech(&mut self.letters, key, whole, section)?)
        {
            return Ok(());
        }
        match (key.keyword().as_str(), value.keyword().as_str()) {
            ("version", "1") => {}
            ("version", "2") if self.gallery.is_some() => {}
            ("version", _) => return Err(value.is_not("a version that this game reads")),
            ("region" | "theme", name) => {
                setting.scenery = name.parse().map_err(|_| {
                    let fault =
                        value.is_not("cellars, ruins, mines, ossuary, library, void, sanctum or labyrinth");
                    spelling::suggest(fault, value, Scenery::VARIANTS.iter().map(<&str>::from))
                })?;
            }
            ("facing", _) => setting.heading = Some(values::heading(value)?),
            ("everywhere", _) => setting.everywhere = terrain_words(self.vocabulary, value)?,
            ("outside", "wall") => setting.outside = None,
            ("outside", _) => setting.outside = Some(terrain_words(self.vocabulary, value)?),
            ("lights", choice @ ("own" | "auto")) => setting.has_only_own_lights = choice == "own",
            ("lights", _) => return Err(value.is_not("auto or own")),
            // These are the whole dungeon's, and the game reads them.
            ("title" | "weapon" | "difficulty" | "seed", _) if self.common.is_none() => {}
            ("title" | "weapon" | "difficulty" | "seed", _) => {
                return Err(key.fault(
                    Code::UnknownSetting,
                    format_args!("{key} must come before the first \"level:\"."),
                ));
            }
            _ => {
                return Err(unknown_setting(key));
            }
        }
        Ok(())
    }

    /// The level of the section that was taken in last.
    pub fn draw(&self, section: &Section<'a>) -> Result<Drawn<'a>, TextError> {
        let (mut drawn, inside) = self.lay_ground(section)?;
        let (level, mut furnishings, mut targets) = (&mut drawn.level, Vec::new(), Vec::new());
        let mut footings = Grid::filled(level.tiles.size(), self.setting.everywhere.footing());
        for (layer, sheet) in section.sheets.iter().enumerate() {
            let (letters, mut met) = (self.letters_of(sheet, layer, section.name)?, BTreeSet::new());
            for (row, y) in sheet.rows.iter().zip(0..) {
                for (x, letter, word) in row.cells() {
                    let (cell, meaning) = (
                        Cell::new(x, y),
                        letters.meaning_of(letter).ok_or_else(|| unknown(word, row, self.has_art()))?,
                    );
                    if !level.tiles.contains(cell) {
                        return Err(word.fault(
                            Code::BadLayer,
                            format_args!("This layer is larger than the first grid."),
                        ));
                    }
                    if layer == 0 {
                        level.tiles[cell] = Tile::Floor;
                        if level.terrain[cell] != inside {
                            level.terrain[cell] = inside;
                        }
                    }
                    if met.insert(Rc::as_ptr(meaning)) {
                        drawn.meanings.push(meaning.clone());
                    }
                    meaning.shape(level, cell);
                    footings[cell] = footings[cell].max(meaning.footing());
                    if meaning.furnishes() || meaning.is_new || meaning.signal != NO_SIGNAL {
                        furnishings.push((meaning.clone(), cell, word));
                    }
                    targets.extend(self.gallery.map(|_| (letter, cell)));
                }
            }
        }
        if self.is_dressed {
            drawn.lifted = lifting::lift(level, &footings);
        }
        // Only now is it known where the floors and the walls are.
        self.furnish(&mut drawn, &furnishings, &targets)?;
        Ok(drawn)
    }

    /// `letters` are all the cells of the level, for teleporters to lead to.
    fn furnish(
        &self,
        drawn: &mut Drawn<'a>,
        cells: &[(Rc<Meaning>, Cell, Word<'a>)],
        letters: &[(&str, Cell)],
    ) -> Result<(), TextError> {
        let wall = self.letters.meaning_of("#").map(Rc::as_ref).filter(|wall| wall.tile == Some(Tile::Wall));
        let builder = self
            .gallery
            .map(|gallery| ScriptBuilder::new(self.vocabulary, gallery, &self.setting.script, wall));
        let (mut builder, mut props) = (builder.transpose()?, 0);
        for &(ref meaning, cell, word) in cells {
            let role = builder.as_mut().map(|builder| builder.add(&mut drawn.level, meaning, cell, word));
            if let Some(role) = role.transpose()?.flatten() {
                drawn.note(meaning, cell, word, !role.comes_and_goes());
            } else {
                props += usize::from(meaning.prop.is_some());
                drawn.furnish(meaning, cell, word);
            }
            if drawn.things() + props + builder.as_ref().map_or(0, ScriptBuilder::parts) > MOST_THINGS {
                return Err(word.fault(
                    Code::TooManyThings,
                    format_args!("A level may hold {MOST_THINGS} things at most."),
                ));
            }
        }
        if let Some(mut builder) = builder {
            builder.add_waves(&self.setting.script.waves, &self.letters)?;
            drawn.level.script = Rc::new(builder.finish(letters)?);
        }
        Ok(())
    }

    fn has_art(&self) -> bool {
        self.gallery.is_some_and(|gallery| !gallery.0.is_empty())
    }

    /// A level that is all outside, and the terrain that a cell of its grid begins with.
    fn lay_ground(&self, section: &Section<'a>) -> Result<(Drawn<'a>, Terrain), TextError> {
        let (rows, setting) = (&section.sheets[0].rows, self.setting.clone());
        let Some(first_row) = rows.first().map(|row| row.letters) else {
            let advice =
                if self.has_art() { " Leave a blank line between a figure and the grid." } else { "" };
            return Err(section
                .name
                .fault(Code::NoGrid, format_args!("There is no grid. Draw one, such as #@..>#{advice}")));
        };
        if section.sheets.len() > 1 + MOST_LAYERS {
            return Err(first_row
                .fault(Code::TooLarge, format_args!("A level may have {MOST_LAYERS} layers at most.")));
        }
        let size = size_of(rows)?;
        let usual = Terrain::default();
        let inside = setting
            .everywhere
            .reshape(Terrain { ceiling: if self.is_dressed { UNFITTED } else { usual.ceiling }, ..usual });
        let outside = setting.outside.as_ref().map(|meaning| meaning.reshape(inside));
        let is_void = outside.is_some_and(|terrain| terrain.ground == Ground::Void);
        let tiles = Grid::filled(size, if is_void { Tile::Floor } else { Tile::Wall });
        let mut level = Level::new(tiles, Cell::ZERO, Theme::Scenery(setting.scenery));
        level.terrain = Layer::uniform(size, outside.unwrap_or(inside));
        Ok((Drawn::new(level, first_row, setting, self.is_dressed), inside))
    }

    /// A letter that is given a meaning in a layer has it there alone.
    fn letters_of(&self, sheet: &Sheet, layer: usize, section: Word) -> Result<Letters, TextError> {
        let mut letters = self.letters.clone();
        for &(key, value) in &sheet.settings {
            if layer > 0 && is_letter(key.text) {
                define(&mut letters, key, self.vocabulary.parse(value)?);
            } else if layer > 0 {
                add_speech(&mut letters, key, value, section)?;
            }
        }
        Ok(letters)
    }
}

/// The letter that a teleporter leads to is floor, unless it is given another meaning.
fn define(letters: &mut Letters, letter: Word, meaning: Meaning) {
    if let Some((target, _)) =
        meaning.description.leads_to.as_ref().filter(|to| letters.meaning_of(&to.0).is_none())
    {
        letters.define(target, Meaning::default());
    }
    letters.define(letter.text, meaning);
}

/// The letter of a key such as `P speaks on 2`, and what follows `speaks`.
fn speaker(mut key: Word) -> Option<(Word, Word)> {
    let letter = key.take_word();
    key.take_one_of(&["speaks"]).filter(|_| is_letter(letter.text)).map(|_| (letter, key))
}

/// False if the line is no letter's speech.
fn add_speech(letters: &mut Letters, key: Word, text: Word, section: Word) -> Result<bool, TextError> {
    let Some((letter, condition)) = speaker(key) else { return Ok(false) };
    let Some(mut meaning) = letters.meaning_of(letter.text).map(|known| Meaning::clone(known)) else {
        let advice = format_args!("{letter} has no meaning yet. Say what it is on a line above this one.");
        return Err(letter.fault(Code::UnknownLetter, advice));
    };
    speech::add(&mut meaning.description.role.speech, speech::passage(condition, text, true)?, section)?;
    meaning.is_new = true;
    letters.define(letter.text, meaning);
    Ok(true)
}

fn unknown_setting(key: Word) -> TextError {
    const NAMES: [&str; 14] = [
        "version",
        "title",
        "weapon",
        "difficulty",
        "seed",
        "level",
        "region",
        "facing",
        "everywhere",
        "outside",
        "lights",
        "layer",
        "figure",
        "pattern",
    ];
    let mut rest = key;
    let first = rest.take_word();
    let advice = match first.keyword().as_str() {
        "figure" | "pattern" => "It needs a name, as in \"figure cake:\".",
        _ if is_letter(first.text) && rest.take_one_of(&["on", "while", "says", "speak"]).is_some() => {
            "What a letter says later is written as in \"P speaks on 2: Thank you\"."
        }
        "wave" => "A wave has no number, as in \"wave: rrs\".",
        _ if key.text.contains(" speaks") => "A speaker goes by its one letter, as in \"B speaks: Hello\".",
        _ => "A comment begins with //.",
    };
    let message = format_args!(
        "{key} is neither one letter nor a setting, such as title, region, weapon or level. {advice}"
    );
    spelling::suggest(
        key.fault(Code::UnknownSetting, message),
        first,
        NAMES.into_iter().chain(scripting::NAMES),
    )
}

fn terrain_words(vocabulary: Vocabulary, words: Word) -> Result<Rc<Meaning>, TextError> {
    let meaning = vocabulary.parse(words)?;
    if meaning.is_new {
        let advice = "A colour or a pattern goes in a line such as \"floors: green\" or \"walls: white\".";
        return Err(words
            .fault(Code::BadValue, format_args!("Only a ground and heights can be given here. {advice}")));
    }
    if meaning.furnishes() || meaning.tile.is_some() {
        return Err(words.fault(Code::BadValue, format_args!("Only a ground and heights can be given here.")));
    }
    Ok(Rc::new(meaning))
}

fn unknown(letter: Word, row: &Row, has_art: bool) -> TextError {
    let is_prose = row.letters.text.contains(' ')
        && row.letters.text.as_bytes().windows(3).any(|run| run.iter().all(u8::is_ascii_lowercase));
    let example = if letter.text.bytes().all(|byte| byte.is_ascii_graphic()) { letter.text } else { "z" };
    let advice = match letter.text {
        "\t" => "A tab cannot stand inside a row: each cell is one letter.".into(),
        "`" if row.letters.text.starts_with("```") => {
            "Leave out the lines of ``` round a copied text.".into()
        }
        _ if is_prose => {
            "If this line is not a row: a setting needs a colon, and a comment begins with //.".into()
        }
        _ => {
            format!("Give it one on a line of its own, as in \"{example}: statue\". A letter's case counts.")
        }
    };
    let on_art = if has_art { " If it belongs to a drawing, a blank line has ended that." } else { "" };
    letter.fault(Code::UnknownLetter, format_args!("{letter} has no meaning. {advice}{on_art}"))
}

fn size_of(rows: &[Row]) -> Result<Cell, TextError> {
    let mut widest = 0;
    for (y, row) in rows.iter().enumerate() {
        widest = widest.max(row.indent + row.length());
        if widest > LONGEST_SIDE || y == LONGEST_SIDE {
            return Err(row.letters.fault(
                Code::TooLarge,
                format_args!("The grid is larger than {LONGEST_SIDE} cells a side."),
            ));
        }
    }
    Ok(Cell::new(widest as i32, rows.len() as i32))
}
