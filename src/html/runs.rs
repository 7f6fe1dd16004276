//! Cuts a frame into runs of one ink, and merges near colours until there are few enough.

use glam::Vec3;

use crate::render::Frame;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::ink::{Ink, rgb};

pub const MOST_SPANS: usize = 700;
/// The harm of a merge is a distance between colours, times the cells that change.
const UNSEEN_HARM: f32 = 0.25;
/// The most harm that a merge may do to come down to each number of spans. Beyond these, thin
/// things such as the sword take the colour of the wall.
const BUDGETS: [(f32, usize); 2] = [(1.4, 250), (2.8, 400)];
const HARM_STEP: f32 = 1.4;
/// What is added to the distance between an ink with a wash and a bare one.
const WASH_DISTANCE: f32 = 0.3;
/// Symbols and the minimap mean something by their colour, so they are the last to lose it.
const EXACT_WEIGHT: f32 = 30.0;

#[derive(Clone, Copy)]
pub struct Run {
    pub row: usize,
    pub start: usize,
    pub end: usize,
    pub ink: Ink,
    colour: Vec3,
    /// The cells in which its ink shows.
    inked: f32,
}

impl Run {
    fn weight(&self) -> f32 {
        if self.ink.is_exact() { self.inked * EXACT_WEIGHT } else { self.inked }
    }

    /// Takes in the run that follows, if that does no more than `tolerance` of harm.
    fn absorb(&mut self, next: &Self, tolerance: f32) -> bool {
        let (major, minor) = if self.weight() >= next.weight() { (*self, *next) } else { (*next, *self) };
        let mut harm = major.colour.distance_squared(minor.colour).sqrt() * minor.weight();
        if major.ink.is_washed() != minor.ink.is_washed() {
            harm += WASH_DISTANCE * (minor.end - minor.start) as f32;
        }
        let merges = self.row == next.row && harm <= tolerance;
        if merges {
            *self = Self { start: self.start, end: next.end, inked: major.inked + minor.inked, ..major };
        }
        merges
    }
}

pub struct Runs(Vec<Run>);

impl Default for Runs {
    fn default() -> Self {
        Self(Vec::with_capacity(ROWS * COLUMNS))
    }
}

impl Runs {
    /// In reading order.
    pub fn of(&mut self, frame: &Frame) -> &[Run] {
        let runs = &mut self.0;
        runs.clear();
        for (row, marks) in frame.rows.iter().enumerate() {
            let mut end = 0;
            for run in marks.chunk_by(|a, b| a.ink == b.ink) {
                let (start, ink) = (end, run[0].ink);
                end += run.len();
                let inked = run.iter().filter(|mark| ink.is_washed() || mark.glyph != ' ').count() as f32;
                runs.push(Run { row, start, end, ink, colour: rgb(ink.colour()), inked });
            }
        }
        let mut tolerance = UNSEEN_HARM;
        loop {
            runs.dedup_by(|next, run| run.absorb(next, tolerance));
            tolerance *= HARM_STEP;
            let budget = BUDGETS.iter().find(|(harm, _)| tolerance <= *harm);
            if runs.len() <= budget.map_or(MOST_SPANS, |&(_, spans)| spans) {
                return runs;
            }
        }
    }
}
