//! The cheapest way from a bot to each cell that it has seen, by steps, drops and leaps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::bots::senses::View;
use crate::world::footing;
use crate::world::grid::{CARDINALS, Cell, Grid};
use crate::world::terrain::Ground;
use crate::world::tile::{DoorKind, Tile};

/// In steps: what a bot would walk to avoid each.
const LEAP: u32 = 6;
const SPIKES: u32 = 8;
const FIRE: u32 = 20;
/// An exit is no way to anywhere else.
const EXIT: u32 = 12;

pub struct Ways {
    /// The cost of each cell that is reached, and the cell before it.
    reached: Grid<Option<(u32, Cell)>>,
    pub from: Cell,
    /// Each cell that is reached, with one beside it that has not been seen. Nearest first.
    pub frontier: Vec<(Cell, Cell)>,
}

impl Ways {
    pub fn of(view: &View) -> Self {
        let from = view.underfoot();
        let mut ways = Self { reached: Grid::filled(view.size(), None), from, frontier: Vec::new() };
        let mut queue = BinaryHeap::from([Reverse((0, from.to_array(), from.to_array()))]);
        while let Some(Reverse((cost, cell, before))) = queue.pop() {
            let cell = Cell::from(cell);
            if ways.reached[cell].is_some() {
                continue;
            }
            ways.reached[cell] = Some((cost, before.into()));
            for way in CARDINALS {
                for (next, price) in ways.moves(view, cell, way).into_iter().flatten() {
                    queue.push(Reverse((cost + price + toll(view, next), next.to_array(), cell.to_array())));
                }
            }
        }
        ways
    }

    /// The step and the leap that can be made along `way`. What cannot be judged joins the frontier.
    fn moves(&mut self, view: &View, cell: Cell, way: Cell) -> [Option<(Cell, u32)>; 2] {
        let (next, beyond) = (cell + way, cell + 2 * way);
        let Some(level) = view.charted([next]) else {
            self.frontier.extend(self.reached.contains(next).then_some((cell, next)));
            return [None; 2];
        };
        let is_new = |cell| self.reached.get(cell) == Some(None);
        let unlocks = || view.fight.has_key && level.tiles[next] == Tile::shut_door(DoorKind::Locked);
        let step = (is_new(next) && (footing::can_step(level, cell, next) || unlocks())).then_some((next, 1));
        if !is_new(beyond)
            || !footing::is_gap(level, level.terrain[cell].floor, next)
            || level.tiles.is_solid(next)
        {
            return [step, None];
        }
        if view.tile(beyond).is_none() {
            self.frontier.push((cell, beyond));
        }
        let leap = view.charted([beyond]).and_then(|level| footing::leap(level, cell, way));
        [step, leap.map(|landing| (landing, LEAP))]
    }

    pub fn cost(&self, cell: Cell) -> Option<u32> {
        Some(self.reached.get(cell)??.0)
    }

    /// The first cell on the way to `goal`, unless the bot is there.
    pub fn first_step(&self, goal: Cell) -> Option<Cell> {
        let way_back = std::iter::successors(Some(goal), |&cell| Some(self.reached.get(cell)??.1));
        way_back.take_while(|&cell| cell != self.from).last()
    }
}

fn toll(view: &View, cell: Cell) -> u32 {
    let is_burning = view.charted([cell]).is_some_and(|level| level.terrain[cell].ground == Ground::Fire);
    FIRE * u32::from(is_burning)
        + SPIKES * u32::from(view.has_spikes(cell))
        + EXIT * u32::from(view.signposts().any(|it| it.cell == cell && it.promise.is_some()))
}
