//! Sorts the lines of a text into levels, grids and settings, and lines up the rows. It finds no
//! faults, so an editor can use it on any text.

use super::word::{Word, is_blank};
use crate::world::grid::Cell;

pub struct Outline<'a> {
    /// What comes before the first `level:`, and then what follows each.
    pub sections: Vec<Section<'a>>,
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
}

impl<'a> Outline<'a> {
    pub fn of(text: &'a str) -> Self {
        let (mut sections, mut sheets, mut sheet) = (Vec::new(), Vec::new(), Sheet::default());
        let (mut rest, mut name) = (text.trim_start_matches('\u{feff}'), Word::FIRST);
        for number in 1.. {
            let (raw, end) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
            let line = Word::whole_line(raw, number);
            match line.split_at_colon() {
                Some((key, value)) => match key.keyword().as_str() {
                    "layer" => sheets.push(std::mem::take(&mut sheet)),
                    key if begins_level(key) => {
                        sheets.push(std::mem::take(&mut sheet));
                        sections.push(Section::new(
                            std::mem::replace(&mut name, value),
                            std::mem::take(&mut sheets),
                        ));
                    }
                    _ => sheet.settings.push((key, value)),
                },
                None => sheet.rows.extend(Row::of(raw, line.without_comment())),
            }
            let Some(next) = end.strip_prefix("\r\n").or(end.get(1..)) else { break };
            rest = next;
        }
        sheets.push(sheet);
        sections.push(Section::new(name, sheets));
        Self { sections }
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

/// `level`, with or without a number.
fn begins_level(key: &str) -> bool {
    key.strip_prefix("level")
        .is_some_and(|rest| rest.bytes().all(|byte| byte == b'-' || byte.is_ascii_digit()))
}

impl<'a> Section<'a> {
    fn new(name: Word<'a>, mut sheets: Vec<Sheet<'a>>) -> Self {
        for (layer, sheet) in sheets.iter_mut().enumerate() {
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
        (!letters.text.is_empty()).then_some(Self { letters, indent, is_tabbed })
    }

    /// Each cell's x, its letter, and where that is. A blank is floor, and so are the three dots that
    /// an editor has made into an ellipsis.
    pub fn cells(&self) -> impl Iterator<Item = (i32, char, Word<'a>)> + use<'a> {
        let letters = self.letters.letters().flat_map(|(letter, word)| match letter {
            '…' => std::iter::repeat_n(('.', word), 3),
            _ if letter != '\t' && letter.is_whitespace() => std::iter::repeat_n(('.', word), 1),
            _ => std::iter::repeat_n((letter, word), 1),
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
