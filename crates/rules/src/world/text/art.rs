//! Reads the figures and the patterns that a text draws.

use std::rc::Rc;

use unicode_normalization::UnicodeNormalization;

use super::fault::{Code, TextError};
use super::outline::Block;
use super::values::{colour, lettering};
use super::word::{Word, is_blank};
use crate::world::art::figure_file::{FigureFile, Limits};
use crate::world::art::syntax::ArtError;
use crate::world::art::{Art, AsciiFrame, Form};
use crate::world::grid::{Cell, Grid};
use crate::world::theme::Rgb;

/// Frames and poses, in one text. Each is turned into texels when it is first seen.
const MOST_DRAWINGS: usize = 64;
/// Columns and rows.
const LARGEST_FRAME: Cell = Cell::new(64, 32);
const LONGEST_NAME: usize = 40;
const SHAPES: Limits = Limits { shapes: 60, points: 16, groups: 16, reach: 150.0 };
const LARGEST_SCALE: f32 = 4.0;

/// All that one text draws, each with the place of its heading.
#[derive(Default)]
pub struct Gallery(pub Vec<(Rc<Art>, Word<'static>)>);

impl Gallery {
    /// Blocks of ASCII art that have one name are the frames of one figure.
    pub fn read(blocks: &[Block]) -> Result<Self, TextError> {
        let (mut all, mut drawings) = (Vec::<(Art, Word)>::new(), 0);
        for block in blocks {
            let (name, form) = (lettering(block.name, LONGEST_NAME)?, form_of(block)?);
            drawings += if let Form::Shapes(file) = &form { file.poses().count() } else { 1 };
            if drawings > MOST_DRAWINGS {
                let limit =
                    format_args!("A dungeon may draw {MOST_DRAWINGS} figures, patterns and poses at most.");
                return Err(block.name.fault(Code::TooManyThings, limit));
            }
            match (all.iter_mut().find(|(art, _)| art.name == name).map(|(art, _)| &mut art.form), form) {
                (None, form) => all.push((Art { name, form }, block.name.place())),
                (Some(Form::Ascii(frames)), Form::Ascii(more)) => frames.extend(more),
                _ => {
                    return Err(block
                        .name
                        .fault(Code::BadValue, format_args!("{} is drawn twice.", block.name)));
                }
            }
        }
        Ok(Self(all.into_iter().map(|(art, place)| (Rc::new(art), place)).collect()))
    }

    /// Letter case counts only between two that differ in nothing else.
    pub fn find(&self, name: &str) -> Option<&Rc<Art>> {
        let mut all = self.0.iter().map(|(art, _)| art);
        all.clone()
            .find(|art| *art.name == *name)
            .or_else(|| all.find(|art| art.name.to_lowercase() == name.to_lowercase()))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(art, _)| &*art.name)
    }
}

fn form_of(block: &Block) -> Result<Form, TextError> {
    let Some(&(_, first_line)) = block.rows.first() else {
        return Err(block
            .name
            .fault(Code::BadValue, format_args!("Draw {} on the lines below it.", block.name)));
    };
    if !block.is_shapes() {
        return Ok(Form::Ascii(vec![ascii_frame(block)?]));
    }
    let text = block.rows.iter().map(|row| row.0).collect::<Vec<_>>().join("\n");
    let file = FigureFile::parse(&text, SHAPES).and_then(|file| {
        let is_fit = file.scale <= LARGEST_SCALE && !file.paints.is_empty();
        is_fit.then_some(file).ok_or_else(|| ArtError::of_file("its size is over 400"))
    });
    file.map(Form::Shapes).map_err(|ArtError { line, message }| {
        let place = line.map_or(block.name, |line| Word { text: "", line: first_line + line - 1, column: 1 });
        let message: String = message.chars().filter(|character| !character.is_control()).take(120).collect();
        place.fault(Code::BadValue, format_args!("In the figure {}, {message}.", block.name))
    })
}

fn ascii_frame(block: &Block) -> Result<AsciiFrame, TextError> {
    let colours = colours(block.value.without_comment())?;
    let colour_of = |character: char| {
        let own = colours.iter().rfind(|(characters, _)| characters.contains(character));
        own.or_else(|| colours.iter().rfind(|(characters, _)| characters.is_empty())).map(|entry| entry.1)
    };
    let characters = |row: &str| -> Vec<char> {
        let plain = row.trim_end_matches(is_blank).replace('…', "...");
        plain.nfc().map(|character| if is_blank(character) { ' ' } else { character }).collect()
    };
    let rows: Vec<_> = block.rows.iter().map(|row| characters(row.0)).collect();
    let margin = rows.iter().map(|row| row.iter().take_while(|&&character| character == ' ').count()).min();
    let margin = margin.unwrap_or(0);
    let size =
        Cell::new(rows.iter().map(|row| row.len() - margin).max().unwrap_or(0) as i32, rows.len() as i32);
    if size.cmpgt(LARGEST_FRAME).any() {
        let (Cell { x, y }, advice) = (LARGEST_FRAME, "A blank line ends it.");
        return Err(block.name.fault(
            Code::TooLarge,
            format_args!("A drawing may be {x} by {y} characters at most. {advice}"),
        ));
    }
    let mut frame = Grid::filled(size, (' ', None));
    for (row, y) in rows.iter().zip(0..) {
        for (&character, x) in row[margin..].iter().zip(0..) {
            frame[Cell::new(x, y)] = (character, colour_of(character));
        }
    }
    Ok(frame)
}

/// Such as `pink, i yellow`. The colour of all the rest has no characters.
fn colours(mut words: Word<'_>) -> Result<Vec<(&str, Rgb)>, TextError> {
    let mut colours = Vec::new();
    while !words.text.is_empty() {
        // A comma may itself be among the characters.
        let length = words.text.split(", ").next().map_or(0, str::len);
        let item = words.take_bytes(length);
        let at = item.text.rfind(is_blank).unwrap_or(0);
        let characters = Some(item.part(0, at).text).filter(|word| !["colour", "color"].contains(word));
        if characters.is_some_and(|word| ["light", "dark", "pale", "bright"].contains(&word)) {
            return Err(item.is_not("a colour that has a name. Write it in hex, such as 90ff90"));
        }
        colours.push((characters.unwrap_or(""), colour(item.part(at, item.text.len()))?));
    }
    Ok(colours)
}
