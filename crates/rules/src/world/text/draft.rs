//! Makes levels of the sections of a text, one after another.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::drawn::{Drawn, Setting};
use super::fault::{Code, TextError};
use super::letter::is_letter;
use super::lifting;
use super::meaning::{Letters, Meaning};
use super::outline::{Row, Section, Sheet};
use super::values;
use super::vocabulary::Vocabulary;
use super::word::Word;
use crate::world::dressing::UNFITTED;
use crate::world::grid::{Cell, Grid};
use crate::world::layer::Layer;
use crate::world::level::Level;
use crate::world::terrain::{Ground, Terrain};
use crate::world::theme::Theme;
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
}

impl<'a> Draft<'a> {
    pub fn new(vocabulary: Vocabulary<'a>) -> Self {
        let letters = Letters::new(vocabulary.legend);
        Self { vocabulary, letters, is_dressed: false, common: None, setting: Setting::default() }
    }

    /// For players' dungeons, which have these letters too.
    pub fn dressed(vocabulary: Vocabulary<'a>, letters: &[(char, &str)]) -> Self {
        let mut draft = Self { is_dressed: true, ..Self::new(vocabulary) };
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
                    self.set(key, value.without_comment())?;
                } else if layer == 0 {
                    self.letters.define(key.text, self.vocabulary.parse(value)?);
                }
            }
        }
        // The way that a first level faces is its own affair.
        let heading = self.setting.heading.filter(|_| section.sheets[0].rows.is_empty());
        self.common.get_or_insert_with(|| Setting { heading, ..self.setting.clone() });
        Ok(())
    }

    fn set(&mut self, key: Word, value: Word) -> Result<(), TextError> {
        let setting = &mut self.setting;
        match (key.keyword().as_str(), value.keyword().as_str()) {
            ("version", "1") => {}
            ("version", _) => return Err(value.is_not("a version that this game reads")),
            ("region" | "theme", name) => {
                setting.scenery = name.parse().map_err(|_| {
                    value.is_not("cellars, ruins, mines, ossuary, void, sanctum or labyrinth")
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
                return Err(key.fault(
                    Code::UnknownSetting,
                    format_args!("{key} is neither one letter nor a setting, such as title, region, weapon or level. A comment begins with //."),
                ));
            }
        }
        Ok(())
    }

    /// The level of the section that was taken in last.
    pub fn draw(&self, section: &Section<'a>) -> Result<Drawn<'a>, TextError> {
        let (mut drawn, inside) = self.lay_ground(section)?;
        let (level, mut furnishings) = (&mut drawn.level, Vec::new());
        let mut footings = Grid::filled(level.tiles.size(), self.setting.everywhere.footing());
        for (layer, sheet) in section.sheets.iter().enumerate() {
            let (letters, mut met) = (self.letters_of(sheet, layer)?, BTreeSet::new());
            for (row, y) in sheet.rows.iter().zip(0..) {
                for (x, letter, word) in row.cells() {
                    let (cell, meaning) =
                        (Cell::new(x, y), letters.meaning_of(letter).ok_or_else(|| unknown(word, row))?);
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
                    if meaning.furnishes() {
                        furnishings.push((meaning.clone(), cell, word));
                    }
                }
            }
        }
        if self.is_dressed {
            drawn.lifted = lifting::lift(level, &footings);
        }
        // Only now is it known where the floors and the walls are.
        let mut props = 0;
        for (meaning, cell, word) in furnishings {
            props += usize::from(meaning.prop.is_some());
            drawn.furnish(&meaning, cell, word);
            if drawn.things() + props > MOST_THINGS {
                return Err(word.fault(
                    Code::TooManyThings,
                    format_args!("A level may hold {MOST_THINGS} things at most."),
                ));
            }
        }
        Ok(drawn)
    }

    /// A level that is all outside, and the terrain that a cell of its grid begins with.
    fn lay_ground(&self, section: &Section<'a>) -> Result<(Drawn<'a>, Terrain), TextError> {
        let (rows, setting) = (&section.sheets[0].rows, self.setting.clone());
        let Some(first_row) = rows.first().map(|row| row.letters) else {
            return Err(section
                .name
                .fault(Code::NoGrid, format_args!("There is no grid. Draw one, such as #@..>#")));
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
    fn letters_of(&self, sheet: &Sheet, layer: usize) -> Result<Letters, TextError> {
        let mut letters = self.letters.clone();
        for &(key, value) in &sheet.settings {
            if layer > 0 && is_letter(key.text) {
                letters.define(key.text, self.vocabulary.parse(value)?);
            }
        }
        Ok(letters)
    }
}

fn terrain_words(vocabulary: Vocabulary, words: Word) -> Result<Rc<Meaning>, TextError> {
    let meaning = vocabulary.parse(words)?;
    if meaning.furnishes() || meaning.tile.is_some() {
        return Err(words.fault(Code::BadValue, format_args!("Only a ground and heights can be given here.")));
    }
    Ok(Rc::new(meaning))
}

fn unknown(letter: Word, row: &Row) -> TextError {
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
    letter.fault(Code::UnknownLetter, format_args!("{letter} has no meaning. {advice}"))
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
