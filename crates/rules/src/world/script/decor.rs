//! The colours and patterns that an author gives to walls, floors and the sky.

use std::num::NonZeroU8;
use std::rc::Rc;

use crate::world::art::Art;
use crate::world::theme::Rgb;

/// Those of the game's own that a text can name.
pub const MATERIALS: [&str; 17] = [
    "ashlar",
    "bone",
    "brick",
    "chequers",
    "cobbles",
    "flagstones",
    "gravel",
    "lattice",
    "obsidian",
    "paving",
    "planks",
    "plaster",
    "rock",
    "script",
    "shelves",
    "spines",
    "stone",
];

/// A place in [`Decor::finishes`], counted from 1 so that a cell's terrain is no larger for having one.
pub type FinishId = NonZeroU8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decor {
    pub finishes: Vec<Finish>,
    /// For the cells that have none of their own.
    pub walls: Option<FinishId>,
    pub floors: Option<FinishId>,
    pub ceilings: Option<FinishId>,
    pub sky: Option<Rgb>,
}

/// How a surface looks. What is absent is as the region has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finish {
    pub colour: Option<Rgb>,
    pub pattern: Option<Pattern>,
    /// It hangs on each face of a wall.
    pub picture: Option<Rc<Art>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Pattern {
    /// One of [`MATERIALS`].
    Material(&'static str),
    Own(Rc<Art>),
    /// The mark of a plate or a teleporter, by its material's name. It must catch the eye.
    Mark(&'static str),
}

impl Decor {
    pub const MOST_FINISHES: usize = 64;

    /// Nothing if there are too many others.
    pub fn add(&mut self, finish: Finish) -> Option<FinishId> {
        let index = self.finishes.iter().position(|other| *other == finish).unwrap_or_else(|| {
            self.finishes.push(finish);
            self.finishes.len() - 1
        });
        FinishId::new(index as u8 + 1).filter(|_| index < Self::MOST_FINISHES)
    }

    pub fn get(&self, finish: FinishId) -> Option<&Finish> {
        self.finishes.get(usize::from(finish.get()) - 1)
    }
}
