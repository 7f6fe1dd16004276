//! Sorts the lines of a text into levels, grids and settings, and lines up the rows. It finds no
//! faults, so an editor can use it on any text.

use std::collections::BTreeSet;

use super::word::{Word, is_blank, lines};
use crate::world::grid::Cell;

pub struct Outline<'a> {
    /// What comes before the first `level:`, and then what follows each.
    pub sections: Vec<Section<'a>>,
    /// They hold for the whole text, wherever they stand.
    pub blocks: Vec<Block<'a>>,
}

/// A line such as `figure cake:`, and the drawing below it.
pub struct Block<'a> {
    pub name: Word<'a>,
    /// What follows the colon.
    pub value: Word<'a>,
    /// Each whole line, and its number.
    pub rows: Vec<(&'a str, usize)>,
}

pub struct Section<'a> {
    /// What follows `level:`.
    pub name: Word<'a>,
    /// The first grid, and then each layer.
    pub sheets: Vec<Sheet<'a>>,
}

/// A grid, and the settings that stand with it.
#[derive(Default)]
pub struct Sheet<'a> {
    /// Each key, and its value.
    pub settings: Vec<(Word<'a>, Word<'a>)>,
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub letters: Word<'a>,
    /// The cells to the left of its first letter.
    pub indent: usize,
    is_tabbed: bool,
    /// Whether each character is a cell, even one that would join the one before it.
    is_by_character: bool,
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut sections, mut sheets, mut sheet) = (Vec::new(), Vec::new(), Sheet::default());
        let (mut name, mut own) = (Word::FIRST, BTreeSet::new());
        let (mut blocks, mut is_drawing) = (Vec::<Block>::new(), false);
        for (raw, number) in lines(text) {
            let line = Word::whole_line(raw, number);
            is_drawing = is_drawing && blocks.last_mut().is_some_and(|block| block.take(raw, line));
            if is_drawing {
                continue;
            }
            if let Some(block) = Block::begun_by(line) {
                blocks.push(block);
                is_drawing = true;
                continue;
            }
            match line.split_at_colon() {
                Some((key, value)) => match key.keyword().as_str() {
                    "layer" => sheets.push(std::mem::take(&mut sheet)),
                    key if begins_level(key) => {
                        sheets.push(std::mem::take(&mut sheet));
                        sections.push(Section::new(
                            std::mem::replace(&mut name, value),
                            std::mem::take(&mut sheets),
                            &own,
                        ));
                    }
                    _ => {
                        own.extend(key.text.parse::<char>());
                        sheet.settings.push((key, value));
                    }
                },
                None => sheet.rows.extend(Row::of(raw, line.without_comment())),
            }
        }
        sheets.push(sheet);
        sections.push(Section::new(name, sheets, &own));
        Self { sections, blocks }
    }

    /// What comes before the first `level:` is a level only if it has a grid, or if nothing else is.
    pub fn levels(&self) -> &[Section<'a>] {
        let is_preamble =
            self.sections.len() > 1 && self.sections[0].sheets.iter().all(|sheet| sheet.rows.is_empty());
        &self.sections[usize::from(is_preamble)..]
    }

    /// Each key and value, in order.
    pub fn settings(&self) -> Vec<(Word<'a>, Word<'a>)> {
        let mut settings = Vec::new();
        for section in &self.sections {
            section.sheets.iter().for_each(|sheet| settings.extend_from_slice(&sheet.settings));
        }
        settings
    }
}

impl<'a> Block<'a> {
    fn begun_by(line: Word<'a>) -> Option<Self> {
        let (mut name, value) = line.split_at_colon()?;
        name.take_one_of(&["figure", "pattern"]).filter(|_| !name.text.is_empty())?;
        Some(Self { name, value, rows: Vec::new() })
    }

    /// Whether it is in the format of the game's own figures, and not ASCII art.
    pub fn is_shapes(&self) -> bool {
        let first = self.rows.first().map_or("", |row| row.0.trim_start_matches(is_blank));
        first.starts_with("paint ") || first.starts_with("size ")
    }

    /// Adds a line, unless it has ended. A setting ends it, a blank line ends ASCII art, and a grid ends shapes.
    fn take(&mut self, raw: &'a str, line: Word<'a>) -> bool {
        let is_word = |text: &str, least| text.bytes().take_while(u8::is_ascii_lowercase).count() >= least;
        let is_setting = line.split_at_colon().is_some_and(|(key, value)| {
            let is_spaced = line.text.contains(": ") || value.text.is_empty();
            is_spaced
                && (is_word(&key.keyword(), 3) && !is_picture(key.text)
                    || is_word(value.text, 3)
                    || key.text.contains(" speaks"))
        });
        let goes_on = match line.text {
            "" if self.rows.is_empty() => return true,
            "" => self.is_shapes(),
            text if self.is_shapes() => text.starts_with("//") || (!is_setting && is_word(text, 2)),
            _ => !is_setting,
        };
        self.rows.extend(goes_on.then_some((raw, line.line)));
        goes_on
    }
}

/// Unlike a word, a row of a picture such as `ooo` repeats one letter.
fn is_picture(text: &str) -> bool {
    text.bytes().take(3).all(|letter| Some(letter) == text.bytes().next())
}

/// `level`, with or without a number.
fn begins_level(key: &str) -> bool {
    key.strip_prefix("level")
        .is_some_and(|rest| rest.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit()))
}

impl<'a> Section<'a> {
    /// `own` are the single characters that the text has given a meaning.
    fn new(name: Word<'a>, mut sheets: Vec<Sheet<'a>>, own: &BTreeSet<char>) -> Self {
        // A cluster whose characters each have a meaning is that many cells, as it was when every letter was one character.
        let has_meaning =
            |part: char| part.is_ascii() || part.is_whitespace() || part == '…' || own.contains(&part);
        let is_several =
            |letter: Word| letter.text.parse::<char>().is_err() && letter.text.chars().all(has_meaning);
        for (layer, sheet) in sheets.iter_mut().enumerate() {
            for row in &mut sheet.rows {
                row.is_by_character = row.letters.text.is_ascii() || row.letters.letters().any(is_several);
            }
            line_up(&mut sheet.rows, layer > 0);
        }
        Self { name, sheets }
    }

    /// The letter of the first grid that is `cell`.
    pub fn letter_at(&self, cell: Cell) -> Word<'a> {
        let row = self.sheets[0].rows.get(cell.y as usize);
        let found = row.and_then(|row| row.cells().find(|found| found.0 == cell.x).map(|found| found.2));
        found.or(row.map(|row| row.letters)).unwrap_or(self.name)
    }
}

impl<'a> Row<'a> {
    fn of(line: &str, letters: Word<'a>) -> Option<Self> {
        let (mut indent, mut is_tabbed) = (0, false);
        for blank in line.chars().take_while(|&character| is_blank(character)) {
            // How wide a tab is cannot be known, so it is only ever indentation.
            indent = if blank == '\t' { 0 } else { indent + usize::from(blank.is_whitespace()) };
            is_tabbed |= blank == '\t';
        }
        (!letters.text.is_empty()).then_some(Self { letters, indent, is_tabbed, is_by_character: false })
    }

    /// Each cell's x, its letter, and where that is. A blank is floor, and so are the three dots that
    /// an editor has made into an ellipsis.
    pub fn cells(&self) -> impl Iterator<Item = (i32, &'a str, Word<'a>)> + use<'a> {
        let words: Box<dyn Iterator<Item = Word<'a>>> = if self.is_by_character {
            Box::new(self.letters.characters())
        } else {
            Box::new(self.letters.letters())
        };
        let letters = words.flat_map(|word| match word.text {
            "…" => std::iter::repeat_n((".", word), 3),
            blank if blank != "\t" && blank.chars().all(char::is_whitespace) => {
                std::iter::repeat_n((".", word), 1)
            }
            letter => std::iter::repeat_n((letter, word), 1),
        });
        letters.zip(self.indent as i32..).map(|((letter, word), x)| (x, letter, word))
    }

    pub fn length(&self) -> usize {
        self.cells().count()
    }
}

/// Takes off the indentation that the rows share. What is left of it is part of the drawing.
fn line_up(rows: &mut [Row], is_layer: bool) {
    let Some(first) = rows.first() else { return };
    let (length, is_walled) = (first.length(), first.letters.text.bytes().all(|letter| letter == b'#'));
    let is_rectangle = (is_walled || is_layer) && rows.iter().all(|row| row.length() == length);
    // A text that was trimmed, or copied from its first letter, has lost that line's indentation.
    let is_trimmed = is_walled && (first.letters.line, first.letters.column) == (1, 1);
    let mut margins = [usize::MAX; 2];
    for row in &rows[usize::from(is_trimmed)..] {
        let margin = &mut margins[usize::from(row.is_tabbed)];
        *margin = row.indent.min(*margin);
    }
    for row in rows {
        row.indent =
            if is_rectangle { 0 } else { row.indent.saturating_sub(margins[usize::from(row.is_tabbed)]) };
    }
}
