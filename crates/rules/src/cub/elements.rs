//! The lines above the grid, which name textures and colours.

use enum_map::EnumMap;
use serde::Serialize;

use super::colour;
use super::refusal::{Code, Fault};
use super::remarks::Remarks;
use super::text::{BLANKS, Line, Quoted, Spot};
use crate::world::theme::{Rgb, Surface};

/// For a floor or ceiling that a bonus dialect gives a texture.
const GUESSED_FLOOR: Rgb = [84, 76, 68];
const GUESSED_CEILING: Rgb = [40, 44, 56];

/// Where a map says that a texture is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TexturePath {
    /// As the map spells it.
    pub path: String,
    /// The line that names it, counted from 1.
    pub line: usize,
}

#[derive(Default)]
pub struct Elements {
    pub paths: EnumMap<Surface, Option<TexturePath>>,
    pub floor: Rgb,
    pub ceiling: Rgb,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    North,
    South,
    West,
    East,
    Floor,
    Ceiling,
    Sprite,
    /// The size of the window, which means nothing here.
    Resolution,
}

struct Element {
    kind: Kind,
    identifier: &'static str,
    /// What its value is, for messages.
    gives: &'static str,
}

const ELEMENTS: [Element; 8] = [
    Element { kind: Kind::North, identifier: "NO", gives: "the path of the north texture" },
    Element { kind: Kind::South, identifier: "SO", gives: "the path of the south texture" },
    Element { kind: Kind::West, identifier: "WE", gives: "the path of the west texture" },
    Element { kind: Kind::East, identifier: "EA", gives: "the path of the east texture" },
    Element { kind: Kind::Floor, identifier: "F", gives: "the colour of the floor" },
    Element { kind: Kind::Ceiling, identifier: "C", gives: "the colour of the ceiling" },
    Element { kind: Kind::Sprite, identifier: "S", gives: "the path of the sprite" },
    Element { kind: Kind::Resolution, identifier: "R", gives: "the size of the window" },
];

/// A line, split into its first word and the rest.
pub struct Entry<'a> {
    line: Line<'a>,
    word: &'a str,
    value: &'a str,
}

impl<'a> Entry<'a> {
    pub fn split(line: Line<'a>) -> Self {
        let text = line.unindented();
        let (word, rest) = text.split_at(text.find([' ', '\t', ':']).unwrap_or(text.len()));
        let rest = rest.trim_start_matches(BLANKS);
        Self { line, word, value: rest.strip_prefix(':').unwrap_or(rest).trim_start_matches(BLANKS) }
    }

    pub fn is_element(&self) -> bool {
        self.element().is_some()
    }

    fn element(&self) -> Option<&'static Element> {
        ELEMENTS.iter().find(|element| element.identifier.eq_ignore_ascii_case(self.word))
    }

    fn path(&self) -> TexturePath {
        TexturePath { path: self.value.into(), line: self.line.number }
    }

    fn names_a_picture(&self) -> bool {
        let extension = self.value.rsplit_once('.').map_or("", |(_, extension)| extension);
        ["xpm", "xpm42", "png"].iter().any(|known| known.eq_ignore_ascii_case(extension))
    }
}

/// The elements read so far.
#[derive(Default)]
pub struct Draft {
    elements: Elements,
    /// The line that gave each kind.
    given_on: [Option<usize>; ELEMENTS.len()],
    /// The kinds that have a guess to fall back on.
    guessed: [bool; ELEMENTS.len()],
}

impl Draft {
    pub fn add(&mut self, entry: &Entry, remarks: &mut Remarks) -> Result<(), Fault> {
        let Some(&Element { kind, identifier, gives }) = entry.element() else {
            self.add_unknown(entry, remarks);
            return Ok(());
        };
        let &Entry { line, word, value } = entry;
        if word != identifier {
            remarks.forgive_case(Code::UnknownLine, line.start(), word, identifier);
        }
        if value.is_empty() && kind != Kind::Resolution {
            let message = format_args!("{identifier} must be followed by {gives}.");
            return Err(Fault::new(Code::MissingElement, line.end(), message));
        }
        let is_colour = matches!(kind, Kind::Floor | Kind::Ceiling);
        match self.given_on[kind as usize] {
            _ if is_colour && entry.names_a_picture() => self.guess_colour(kind, entry, remarks),
            None => self.set(kind, entry)?,
            Some(_) if kind == Kind::Resolution => {}
            Some(earlier) if is_colour => {
                let message =
                    format_args!("{identifier} was already given on line {earlier}: keep only one.");
                return Err(Fault::new(Code::DuplicateElement, line.start(), message));
            }
            Some(earlier) => remarks.forgive(
                Code::DuplicateElement,
                line.start(),
                format_args!("{identifier} was already given on line {earlier}"),
                format_args!("keep only one"),
                format_args!("this line is ignored"),
            ),
        }
        Ok(())
    }

    /// `grid` is where the grid begins, and so where anything missing was last expected.
    pub fn finish(self, grid: Spot) -> Result<Elements, Fault> {
        let is_missing = |kind| {
            let is_optional = matches!(kind, Kind::Sprite | Kind::Resolution);
            !is_optional && self.given_on[kind as usize].is_none() && !self.guessed[kind as usize]
        };
        match ELEMENTS.iter().find(|element| is_missing(element.kind)) {
            Some(Element { identifier, gives, .. }) => {
                let message = format_args!("There is no {identifier} line above the grid to give {gives}.");
                Err(Fault::new(Code::MissingElement, grid, message))
            }
            None => Ok(self.elements),
        }
    }

    fn set(&mut self, kind: Kind, entry: &Entry) -> Result<(), Fault> {
        let (Elements { paths, floor, ceiling }, &Entry { line, value, .. }) = (&mut self.elements, entry);
        let mut name = |surface: Surface| paths[surface] = Some(entry.path());
        match kind {
            Kind::North => name(Surface::North),
            Kind::South => name(Surface::South),
            Kind::West => name(Surface::West),
            Kind::East => name(Surface::East),
            Kind::Sprite => name(Surface::Sprite),
            Kind::Floor => *floor = colour::read(line, value)?,
            Kind::Ceiling => *ceiling = colour::read(line, value)?,
            Kind::Resolution => {}
        }
        self.given_on[kind as usize] = Some(line.number);
        Ok(())
    }

    fn guess_colour(&mut self, kind: Kind, entry: &Entry, remarks: &mut Remarks) {
        remarks.forgive(
            Code::BadColour,
            entry.line.spot_of(entry.value),
            format_args!("This is a texture where a colour belongs"),
            format_args!("write a colour like 220,100,0"),
            format_args!("a plain colour is used"),
        );
        self.guessed[kind as usize] = true;
        match kind {
            _ if self.given_on[kind as usize].is_some() => {}
            Kind::Floor => self.elements.floor = GUESSED_FLOOR,
            _ => self.elements.ceiling = GUESSED_CEILING,
        }
    }

    fn add_unknown(&mut self, entry: &Entry, remarks: &mut Remarks) {
        let door = &mut self.elements.paths[Surface::Door];
        let is_door = ["D", "DO"].iter().any(|known| known.eq_ignore_ascii_case(entry.word));
        let guess = if is_door && door.is_none() && entry.names_a_picture() {
            *door = Some(entry.path());
            "it is taken to name the texture of the doors"
        } else {
            "this line is ignored"
        };
        let capitals = entry.word.bytes().take_while(u8::is_ascii_uppercase).count();
        let advice = if ELEMENTS.iter().any(|element| element.identifier == &entry.word[..capitals]) {
            "put a space between an identifier and its value"
        } else {
            "a line above the grid begins with NO, SO, WE, EA, F or C"
        };
        remarks.forgive(
            Code::UnknownLine,
            entry.line.start(),
            format_args!("{} is not an identifier", Quoted(entry.word)),
            format_args!("{advice}"),
            format_args!("{guess}"),
        );
    }
}
