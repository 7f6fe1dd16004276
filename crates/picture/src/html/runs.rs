//! Finds a frame's runs of one ink. The lit look chooses few; the classic look may need some merged.

use crate::render::Frame;
use crate::render::frame::{COLUMNS, ROWS};
use crate::render::ink::{Ink, rgb};

pub const MOST_SPANS: usize = 1200;
/// The harm of a merge is a distance between colours, times the cells that change.
const LEAST_HARM: f32 = 0.25;
const HARM_STEP: f32 = 1.4;

#[derive(Clone, Copy)]
pub struct Run {
    pub row: usize,
    pub start: usize,
    pub end: usize,
    pub ink: Ink,
}

impl Run {
    fn length(&self) -> usize {
        self.end - self.start
    }

    /// Takes in the run that follows, if that does no more than `tolerance` of harm.
    fn absorb(&mut self, next: &Self, tolerance: f32) -> bool {
        if self.row != next.row || self.ink == Ink::CLEAR || next.ink == Ink::CLEAR {
            return false;
        }
        let (major, minor) = if self.length() >= next.length() { (*self, *next) } else { (*next, *self) };
        let merges =
            rgb(major.ink.colour()).distance(rgb(minor.ink.colour())) * minor.length() as f32 <= tolerance;
        if merges {
            *self = Self { start: self.start, end: next.end, ..major };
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
        for (row, glyphs) in frame.rows.iter().enumerate() {
            let mut end = 0;
            for run in glyphs.chunk_by(|a, b| a.ink == b.ink) {
                let start = end;
                end += run.len();
                runs.push(Run { row, start, end, ink: run[0].ink });
            }
        }
        // No harm is greater than the last of these.
        for tolerance in std::iter::successors(Some(LEAST_HARM), |harm| Some(harm * HARM_STEP)).take(22) {
            if runs.len() <= MOST_SPANS {
                break;
            }
            runs.dedup_by(|next, run| run.absorb(next, tolerance));
        }
        runs
    }
}
