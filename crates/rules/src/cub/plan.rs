//! The grid as it is written, and what each of its characters means.

use std::f32::consts::FRAC_PI_2;

use super::refusal::{Code, Fault};
use super::remarks::Remarks;
use super::text::{self, Spot};
use crate::world::grid::{CARDINALS, Cell};

/// In the order of rising angle.
const START_LETTERS: [u8; 4] = *b"ESWN";

/// The letter of a start that faces nearest to `heading`.
pub fn start_letter(heading: f32) -> u8 {
    START_LETTERS[((heading / FRAC_PI_2).round() as i32).rem_euclid(4) as usize]
}

pub fn is_cell(byte: u8) -> bool {
    matches!(byte, b' ' | b'0' | b'1' | b'2' | b'D' | b'N' | b'S' | b'E' | b'W')
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Void,
    Wall,
    Floor,
    Sprite,
    Door,
}

/// The ragged rows of the grid, borrowed from the file.
pub struct Rows<'a> {
    pub first_line: usize,
    pub texts: Vec<&'a str>,
}

impl Rows<'_> {
    fn byte(&self, cell: Cell) -> u8 {
        let row = self.texts.get(cell.y as usize);
        row.and_then(|row| row.as_bytes().get(cell.x as usize)).copied().unwrap_or(b' ')
    }

    fn spot(&self, cell: Cell) -> Spot {
        Spot { line: self.first_line + cell.y as usize, column: cell.x as usize + 1 }
    }
}

/// Rows that hold one byte a cell, and one start.
pub struct Plan<'a> {
    rows: Rows<'a>,
    pub size: Cell,
    pub start: Cell,
    pub first_sprite: Option<Cell>,
}

impl<'a> Plan<'a> {
    pub fn survey(rows: Rows<'a>, remarks: &mut Remarks) -> Result<Self, Fault> {
        let census = Census::take(&rows)?;
        let start = census.start.or_else(|| census.only_lower_case_start());
        for &(letter, cell) in &census.strangers {
            forgive_stranger(letter.into(), rows.spot(cell), Some(cell) == start, remarks);
        }
        let start = start.ok_or_else(|| {
            let message = format_args!("The grid has no start: put N, S, E or W on one floor cell.");
            Fault::new(Code::NoPlayer, rows.spot(Cell::ZERO), message)
        })?;
        let width = rows.texts.iter().map(|row| row.len()).max().unwrap_or(0);
        let size = Cell::new(width as i32, rows.texts.len() as i32);
        Ok(Self { rows, size, start, first_sprite: census.first_sprite })
    }

    pub fn heading(&self) -> f32 {
        let letter = self.rows.byte(self.start).to_ascii_uppercase();
        START_LETTERS.iter().take_while(|&&other| other != letter).count() as f32 * FRAC_PI_2
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.rows.spot(cell)
    }

    /// Everything beyond the rows is void.
    #[inline]
    pub fn content(&self, cell: Cell) -> Content {
        match self.rows.byte(cell) {
            b' ' => Content::Void,
            b'1' => Content::Wall,
            b'0' => Content::Floor,
            b'2' => Content::Sprite,
            b'D' | b'd' => Content::Door,
            _ => self.content_of_letter(cell),
        }
    }

    /// Dialects use the same letters for walls, pickups and enemies. This guess neither opens a
    /// map nor blocks a way through it.
    #[cold]
    fn content_of_letter(&self, cell: Cell) -> Content {
        let borders_void = CARDINALS.iter().any(|&step| self.rows.byte(cell + step) == b' ');
        if borders_void && cell != self.start { Content::Wall } else { Content::Floor }
    }
}

/// What one pass over the rows finds.
struct Census {
    start: Option<Cell>,
    first_sprite: Option<Cell>,
    /// The first of each character that is not a cell, but could be one in a dialect.
    strangers: Vec<(u8, Cell)>,
    /// By byte. Walls, floor and void are left out, for speed.
    counts: [usize; 256],
}

impl Census {
    fn take(rows: &Rows) -> Result<Self, Fault> {
        let mut census = Self { start: None, first_sprite: None, strangers: Vec::new(), counts: [0; 256] };
        for (row, y) in rows.texts.iter().zip(0..) {
            for (x, byte) in row.bytes().enumerate().filter(|(_, byte)| !matches!(byte, b'0' | b'1' | b' ')) {
                let cell = Cell::new(x as i32, y);
                if !byte.is_ascii_graphic() {
                    return Err(never_a_cell(row[x..].chars().next().unwrap_or_default(), rows.spot(cell)));
                }
                if START_LETTERS.contains(&byte)
                    && let Some(first) = census.start.replace(cell)
                {
                    let Spot { line, column } = rows.spot(first);
                    let message = format_args!("There is already a start at line {line}, column {column}.");
                    return Err(Fault::new(Code::ManyPlayers, rows.spot(cell), message));
                }
                if byte == b'2' {
                    census.first_sprite.get_or_insert(cell);
                }
                let count = &mut census.counts[usize::from(byte)];
                *count += 1;
                if *count == 1 && !is_cell(byte) {
                    census.strangers.push((byte, cell));
                }
            }
        }
        Ok(census)
    }

    fn only_lower_case_start(&self) -> Option<Cell> {
        let letters = START_LETTERS.map(|letter| letter.to_ascii_lowercase());
        let total: usize = letters.iter().map(|&letter| self.counts[usize::from(letter)]).sum();
        self.strangers
            .iter()
            .find(|(letter, _)| total == 1 && letters.contains(letter))
            .map(|&(_, cell)| cell)
    }
}

fn never_a_cell(character: char, spot: Spot) -> Fault {
    let (shown, number) = (text::visible(character), u32::from(character));
    if character == '\t' {
        Fault::new(Code::BadCell, spot, format_args!("A tab is not a cell: line the rows up with spaces."))
    } else {
        Fault::new(Code::BadCell, spot, format_args!("\"{shown}\" (U+{number:04X}) is not a cell: {CELLS}."))
    }
}

const CELLS: &str = "use 0, 1, 2, D, a space, or N, S, E or W for the start";

fn forgive_stranger(letter: char, spot: Spot, is_start: bool, remarks: &mut Remarks) {
    if is_start || letter == 'd' {
        let written = letter.to_string();
        remarks.forgive_case(Code::BadCell, spot, &written, &written.to_ascii_uppercase());
    } else {
        remarks.forgive(
            Code::BadCell,
            spot,
            format_args!("\"{letter}\" is not a cell"),
            format_args!("{CELLS}"),
            format_args!("each is read as a wall beside the void, and as floor elsewhere"),
        );
    }
}
