//! Which enemies a player can slay from some cells: those that can come there, or into sight of there.

use super::puzzle::{Act, Progress, Puzzle, Step};
use crate::world::footing;
use crate::world::grid::{CARDINALS, Cell, Grid, centre_of};
use crate::world::level::Level;
use crate::world::rect::Rect;
use crate::world::terrain::Ground;
use crate::world::tile::{DoorKind, Tile};

/// Cells that a bolt flies.
const BOLT_RANGE: i32 = 24;
/// Cells that are tried as a place to shoot from. An enemy that is still in doubt then is taken as slain.
const MOST_TRIES: usize = 100_000;

#[derive(Clone, Copy)]
enum Traveller {
    Bolt,
    Walker,
    Flyer,
}

/// Which enemies can be slain from the cells that `holds` is true of.
pub struct Range<'a> {
    level: &'a Level,
    holds: &'a dyn Fn(Cell) -> bool,
    /// For each kind of traveller, whether one that sets out from a cell was found to be in the player's reach.
    known: [Grid<Option<bool>>; 3],
    tries: usize,
}

/// The steps of the enemies that are there and can be slain by a player who may stand where `holds`.
/// Adds the cells that it visited to `work`.
pub fn slayable(
    puzzle: &Puzzle,
    progress: &Progress,
    level: &Level,
    holds: &dyn Fn(Cell) -> bool,
    work: &mut usize,
) -> Vec<usize> {
    let (mut range, mut slain) = (None, Vec::new());
    for (index, &Step { act, cell, signal, .. }) in puzzle.steps.iter().enumerate() {
        let Act::Slay { is_boss, flies } = act else { continue };
        if progress.taken[index] || !progress.has(signal) {
            continue;
        }
        let falls = level.terrain[cell].ground.is_deadly() && !is_boss && !flies;
        if falls
            || holds(cell)
            || range.get_or_insert_with(|| Range::new(level, holds)).has(cell, is_boss, flies)
        {
            slain.push(index);
        }
    }
    *work += puzzle.steps.len() + range.map_or(0, |range| range.work());
    slain
}

impl<'a> Range<'a> {
    pub fn new(level: &'a Level, holds: &'a dyn Fn(Cell) -> bool) -> Self {
        Self {
            level,
            holds,
            known: [None; 3].map(|unknown| Grid::filled(level.tiles.size(), unknown)),
            tries: 0,
        }
    }

    /// In cells visited.
    pub fn work(&self) -> usize {
        self.tries + self.level.tiles.values().len()
    }

    pub fn has(&mut self, cell: Cell, is_boss: bool, flies: bool) -> bool {
        // A boss sleeps where it is until it sees the player or is struck.
        self.flood(Traveller::Bolt, cell)
            && if is_boss {
                self.is_in_sight(cell)
            } else {
                self.flood(if flies { Traveller::Flyer } else { Traveller::Walker }, cell)
            }
    }

    fn flood(&mut self, traveller: Traveller, from: Cell) -> bool {
        let (level, known) = (self.level, &mut self.known[traveller as usize]);
        if let Some(is_met) = known[from] {
            return is_met;
        }
        let (mut area, mut next, mut is_met) = (vec![from], 0, false);
        known[from] = Some(false);
        while let Some(&cell) = area.get(next).filter(|_| !is_met) {
            next += 1;
            traveller.moves(level, cell, &mut |to| {
                is_met |= (self.holds)(to) || known[to] == Some(true);
                if known[to].is_none() {
                    known[to] = Some(false);
                    area.push(to);
                }
            });
        }
        is_met = is_met
            || (!matches!(traveller, Traveller::Bolt) && area.iter().any(|&cell| self.is_in_sight(cell)));
        for cell in area {
            self.known[traveller as usize][cell] = Some(is_met);
        }
        is_met
    }

    fn is_in_sight(&mut self, target: Cell) -> bool {
        Rect::around(target, BOLT_RANGE).cells().filter(|&cell| self.level.tiles.contains(cell)).any(|cell| {
            self.tries += 1;
            self.tries > MOST_TRIES
                || ((self.holds)(cell) && self.level.in_sight(centre_of(cell), centre_of(target)))
        })
    }
}

impl Traveller {
    fn moves(self, level: &Level, from: Cell, visit: &mut dyn FnMut(Cell)) {
        let lets_bolts_by = |cell: Cell| {
            let terrain = level.terrain[cell];
            let has_air = terrain.ground == Ground::Void
                || terrain.ceiling.is_none_or(|ceiling| ceiling > terrain.floor);
            has_air
                && level
                    .tiles
                    .get(cell)
                    .is_some_and(|tile| tile.is_passable() || tile == Tile::shut_door(DoorKind::Gate))
        };
        let neighbours = CARDINALS.map(|step| from + step).into_iter();
        match self {
            Self::Bolt => neighbours.filter(|&cell| lets_bolts_by(cell)).for_each(visit),
            Self::Walker => footing::may_reach(level, from, visit),
            Self::Flyer => neighbours.filter(|&cell| footing::can_fly_into(level, cell)).for_each(visit),
        }
    }
}
