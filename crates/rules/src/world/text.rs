//! The text form of a level, which docs/levels.md describes.

mod fault;
mod meaning;

use std::f32::consts::FRAC_PI_2;

use super::grid::{Cell, Grid};
use super::layer::Layer;
use super::level::Level;
use super::theme::Theme;
use super::tile::Tile;
pub use fault::TextError;
use fault::Word;
use meaning::{Meaning, Meanings};

const VERSION: &str = "1";
const LONGEST_SIDE: usize = 512;
/// In the order of rising angle.
const HEADINGS: [&str; 4] = ["east", "south", "west", "north"];

/// The letter and the name of each thing that can be spawned.
pub type Legend = [(char, &'static str)];

/// Reads a whole level.
pub fn read(text: &str, legend: &Legend) -> Result<Level, TextError> {
    let (level, starts) = Draft::read(text, legend)?.build()?;
    match starts[..] {
        [_] => Ok(level),
        [] => Err(Word::FIRST.fault(format_args!("There is no start: put an @ on the floor."))),
        [_, second, ..] => Err(second.fault(format_args!("There is already a start."))),
    }
}

/// Reads a part of a level, which needs no start.
pub fn read_piece(text: &str, legend: &Legend) -> Result<Level, TextError> {
    Ok(Draft::read(text, legend)?.build()?.0)
}

/// A text whose lines are sorted, and whose grids are yet to be read.
struct Draft<'a> {
    meanings: Meanings<'a>,
    everywhere: Meaning,
    theme: Theme,
    heading: Option<f32>,
    /// Rows of letters. Each later grid is laid over the first.
    grids: Vec<Vec<Word<'a>>>,
}

impl<'a> Draft<'a> {
    fn read(text: &'a str, legend: &'a Legend) -> Result<Self, TextError> {
        let mut draft = Self {
            meanings: Meanings::new(legend),
            everywhere: Meaning::default(),
            theme: Theme::Scenery(super::theme::Scenery::default()),
            heading: None,
            grids: vec![Vec::new()],
        };
        for line in Word::lines(text).filter(|line| !line.text.is_empty() && !line.text.starts_with("//")) {
            match line.split_once(':') {
                Some((key, value)) => draft.set(key, value)?,
                None => draft.grids.last_mut().expect("there is always a first grid").push(line),
            }
        }
        Ok(draft)
    }

    fn set(&mut self, key: Word<'a>, value: Word<'a>) -> Result<(), TextError> {
        if let Ok(letter) = key.text.parse() {
            return self.meanings.define(letter, value);
        }
        match key.keyword().as_str() {
            "version" if value.text == VERSION => {}
            "version" => return Err(value.is_not("a version that this game reads")),
            "theme" => {
                self.theme = Theme::Scenery(value.keyword().parse().map_err(|_| value.is_not("a theme"))?);
            }
            "facing" => {
                let quarters = HEADINGS.iter().position(|&name| name == value.keyword());
                self.heading = Some(
                    quarters.ok_or_else(|| value.is_not("north, south, east or west"))? as f32 * FRAC_PI_2,
                );
            }
            "everywhere" => self.everywhere = self.meanings.parse(value)?,
            "layer" => self.grids.push(Vec::new()),
            _ => return Err(key.is_not("version, theme, facing, everywhere, layer or one letter")),
        }
        Ok(())
    }

    /// The level, and each letter that gives it a start.
    fn build(self) -> Result<(Level, Vec<Word<'a>>), TextError> {
        let size = size_of(&self.grids[0])?;
        let mut level = Level::new(Grid::filled(size, Tile::Wall), Cell::ZERO, self.theme);
        level.terrain = Layer::uniform(size, self.everywhere.reshape(level.terrain[Cell::ZERO]));
        let (mut starts, mut furnishings) = (Vec::new(), Vec::new());
        for (layer, rows) in self.grids.iter().enumerate() {
            for (row, y) in rows.iter().zip(0..) {
                for ((letter, word), x) in row.letters().zip(0..) {
                    let cell = Cell::new(x, y);
                    if !level.tiles.contains(cell) {
                        return Err(word.fault(format_args!("This layer is larger than the first grid.")));
                    }
                    let meaning =
                        self.meanings.of(letter).ok_or_else(|| word.is_not("a letter with a meaning"))?;
                    if layer == 0 {
                        level.tiles[cell] = Tile::Floor;
                    }
                    meaning.shape(&mut level, cell);
                    starts.extend(meaning.is_start.then_some(word));
                    furnishings.push((meaning, cell));
                }
            }
        }
        // Only now is it known where the floors and the walls are.
        for (meaning, cell) in furnishings {
            meaning.furnish(&mut level, cell);
        }
        level.heading = self.heading.unwrap_or_else(|| level.tiles.most_open_heading(level.start));
        Ok((level, starts))
    }
}

fn size_of(rows: &[Word]) -> Result<Cell, TextError> {
    let width = |row: &Word| row.text.chars().count();
    if let Some(row) = rows.get(LONGEST_SIDE).or(rows.iter().find(|row| width(row) > LONGEST_SIDE)) {
        return Err(row.fault(format_args!("The grid is larger than {LONGEST_SIDE} cells a side.")));
    }
    let widest =
        rows.iter().map(width).max().ok_or_else(|| Word::FIRST.fault(format_args!("There is no grid.")))?;
    Ok(Cell::new(widest as i32, rows.len() as i32))
}

/// A level drawn for a test: it faces east, and spawns nothing.
#[cfg(test)]
pub fn sketch(drawing: &str) -> Level {
    read(&format!("facing: east\n{drawing}"), &[]).unwrap()
}

#[cfg(test)]
mod tests;
