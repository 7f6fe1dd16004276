//! Turns samples into text. It is the only place where colours become runs and glyphs are chosen.
//!
//! A change of colour costs the browser a span, and a change of glyph costs nothing. So each row is
//! cut into the few runs that lose least colour, and each glyph then gives back the brightness and
//! the shape that its run's one ink left out.

mod column_set;
mod cuts;
mod glyphs;
mod inks;
mod sharpen;

use std::ops::Range;

use glam::Vec3;

use super::owner::Owner;
use super::samples::Samples;
use crate::render::frame::{COLUMNS, Frame, ROWS};
use cuts::{Cuts, RowCutter};
use glyphs::GlyphChooser;
use inks::IdealInk;

/// The least loss of colour that is worth a span, however few there are.
const LEAST_PRICE: f32 = 0.002;
/// A layer is small and seldom drawn, so it has no budget.
const LAYER_PRICE: f32 = 1.0;
/// A still finds its price in this many halvings.
const SEARCH_STEPS: usize = 8;
const HIGHEST_PRICE: f32 = 40.0;
/// Runs beyond those that must be cut, however many those are. With fewer, floors would run into walls in a crowd.
const LEAST_SPARE_RUNS: usize = 90;
/// How much readier a row is to go on from the one above if it did in the last frame, and less if not.
const JOIN_LOYALTY: f32 = 0.3;

pub struct Typesetter {
    cutters: Vec<RowCutter>,
    cuts: [Cuts; ROWS],
    chooser: GlyphChooser,
    /// Whether each row began in the ink that the one above ended in.
    goes_on: [bool; ROWS],
    /// What a span must save, as of the latest live frame. A still leaves nothing to follow on from.
    price: Option<f32>,
    /// That of the latest frame.
    budget: usize,
}

impl Default for Typesetter {
    fn default() -> Self {
        Self {
            cutters: (0..ROWS).map(|_| RowCutter::default()).collect(),
            cuts: [Cuts::default(); ROWS],
            chooser: GlyphChooser::default(),
            goes_on: [false; ROWS],
            price: None,
            budget: 0,
        }
    }
}

impl Typesetter {
    /// Sets the whole frame in about `budget` runs. A live frame has a `grip`, from 0 to 1, on the
    /// cuts and inks that `frame` holds, so that colours do not flicker.
    pub fn set(
        &mut self,
        samples: &mut Samples,
        frame: &mut Frame,
        backdrop: Vec3,
        budget: usize,
        grip: Option<f32>,
    ) {
        let (before, is_live, grip) = (grip.and(self.price), grip.is_some(), grip.unwrap_or(0.0));
        for (row, cutter) in self.cutters.iter_mut().enumerate() {
            cutter.measure(
                &samples.patches[row],
                &samples.owners[row],
                if before.is_some() { &self.cuts[row] } else { &Cuts::NONE },
                grip,
                row,
            );
        }
        // Following takes several frames to spend much more, and a view that has just stopped has only one.
        let has_jumped = 2 * budget > 3 * std::mem::replace(&mut self.budget, budget);
        let budget =
            budget.max(self.cutters.iter().map(RowCutter::fewest_runs).sum::<usize>() + LEAST_SPARE_RUNS);
        let price = match before {
            Some(price) if !has_jumped => self.follow_price(price, budget),
            _ => self.search_for_price(budget),
        };
        self.price = is_live.then_some(price);
        let mut last = None;
        for row in 0..ROWS {
            for run in self.cuts[row].runs() {
                let middle = run.start.midpoint(run.end);
                let (owners, own) = (&samples.owners[row][run.clone()], samples.owners[row][middle]);
                let above = row
                    .checked_sub(1)
                    .filter(|&above| matches!(own, Owner::Surface(_)) && samples.owners[above][middle] == own)
                    .and_then(|above| frame.rows[above][middle].ink.blend());
                let ideal = IdealInk::of(&samples.patches[row][run.clone()], owners, backdrop);
                let mut blend = ideal.ink(before.and(frame.rows[row][middle].ink.blend()), grip, above);
                if run.start == 0 {
                    let leeway =
                        if self.goes_on[row] { 1.0 + JOIN_LOYALTY * grip } else { 1.0 - JOIN_LOYALTY * grip };
                    let joined = last.filter(|&last| ideal.puts_up_with(blend, last, leeway));
                    (blend, self.goes_on[row]) = (joined.unwrap_or(blend), joined.is_some());
                }
                self.chooser.ink(run, blend, backdrop);
                last = Some(blend);
            }
            self.chooser.set(samples, &mut frame.rows[row], row, 0..COLUMNS);
        }
        samples.print_stamps(frame);
    }

    /// Sets the cells of `area` in which something was drawn, and leaves all the rest clear.
    pub fn set_layer(&mut self, samples: &Samples, layer: &mut Frame, [columns, rows]: [Range<usize>; 2]) {
        layer.clear();
        for row in rows.filter(|_| !columns.is_empty()) {
            let mut end = columns.start;
            for part in samples.owners[row][columns.clone()].chunk_by(|a, b| a == b) {
                let start = end;
                end += part.len();
                if part[0] != Owner::Sky {
                    self.cutters[row].measure(&samples.patches[row][start..end], part, &Cuts::NONE, 0.0, row);
                    for run in self.cutters[row].cut(LAYER_PRICE).runs() {
                        let run = start + run.start..start + run.end;
                        let ideal = IdealInk::of(
                            &samples.patches[row][run.clone()],
                            &samples.owners[row][run.clone()],
                            Vec3::ZERO,
                        );
                        self.chooser.ink(run, ideal.ink(None, 0.0, None), Vec3::ZERO);
                    }
                    self.chooser.set(samples, &mut layer.rows[row], row, start..end);
                }
            }
        }
    }

    /// Returns the number of runs.
    fn cut_at(&mut self, price: f32) -> usize {
        for (cuts, cutter) in self.cuts.iter_mut().zip(&self.cutters) {
            *cuts = cutter.cut(price);
        }
        self.cuts.iter().map(Cuts::count).sum()
    }

    fn search_for_price(&mut self, budget: usize) -> f32 {
        let (mut low, mut high) = (LEAST_PRICE, HIGHEST_PRICE);
        for _ in 0..SEARCH_STEPS {
            let middle = (low * high).sqrt();
            *(if self.cut_at(middle) > budget { &mut low } else { &mut high }) = middle;
        }
        self.cut_at(high);
        high
    }

    /// Cuts at the last price, and returns the next. Near the budget it stays, so that a still view is still.
    fn follow_price(&mut self, price: f32, budget: usize) -> f32 {
        match self.cut_at(price) as f32 / budget as f32 {
            1.3.. => self.search_for_price(budget),
            share @ 1.03.. => (price * share * share).min(HIGHEST_PRICE),
            share @ ..0.9 => (price * (0.1 + share)).max(LEAST_PRICE),
            _ => price,
        }
    }
}
