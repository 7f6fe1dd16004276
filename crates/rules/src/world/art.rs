//! Figures and patterns as their texts give them. The picture turns them into texels.
//! docs/contributors/art.md gives the format of shapes.

pub mod figure_file;
pub mod shapes;
pub mod syntax;

use super::grid::Grid;
use super::script::Text;
use super::theme::Rgb;
use figure_file::FigureFile;

/// A figure or a pattern that a dungeon's author drew.
#[derive(Debug, PartialEq)]
pub struct Art {
    pub name: Text,
    pub form: Form,
}

#[derive(Debug, PartialEq)]
pub enum Form {
    /// Rows of characters. The frames take turns.
    Ascii(Vec<AsciiFrame>),
    Shapes(FigureFile),
}

/// Each character, with its colour if it has one of its own. A space is clear.
pub type AsciiFrame = Grid<(char, Option<Rgb>)>;
