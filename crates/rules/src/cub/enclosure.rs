//! The check that walls enclose everything the player can reach.

use std::collections::VecDeque;

use super::plan::{Content, Plan};
use super::refusal::{Code, Fault};
use crate::world::grid::Cell;
use crate::world::tile::{Tile, Tiles};

/// Floods the plan from its start, turning what it reaches into floor in `tiles`, which begin as
/// all wall. The tiles are the record of where it has been, so a huge map needs no second grid.
///
/// It fills a whole run of a row at a time, which keeps the queue short and memory read in order.
pub fn flood(plan: &Plan, tiles: &mut Tiles) -> Result<(), Fault> {
    let mut seeds = VecDeque::from([plan.start]);
    while let Some(seed) = seeds.pop_front() {
        if tiles[seed] == Tile::Floor {
            continue;
        }
        let west = end_of_run(plan, seed, Cell::NEG_X)?;
        let east = end_of_run(plan, seed, Cell::X)?;
        let run = (west.x..=east.x).map(|x| Cell::new(x, seed.y));
        run.clone().for_each(|cell| tiles[cell] = Tile::Floor);
        for step in [Cell::NEG_Y, Cell::Y] {
            let mut was_open = false;
            for cell in run.clone() {
                let is_open = is_open(plan, cell, step)?;
                if is_open && !was_open && tiles[cell + step] != Tile::Floor {
                    seeds.push_back(cell + step);
                }
                was_open = is_open;
            }
        }
    }
    Ok(())
}

fn end_of_run(plan: &Plan, mut cell: Cell, step: Cell) -> Result<Cell, Fault> {
    while is_open(plan, cell, step)? {
        cell += step;
    }
    Ok(cell)
}

/// Whether the player can take `step` from `cell`. A step into the void is the fault.
#[inline]
fn is_open(plan: &Plan, cell: Cell, step: Cell) -> Result<bool, Fault> {
    match plan.content(cell + step) {
        Content::Void => Err(leak(plan, cell, step)),
        content => Ok(content != Content::Wall),
    }
}

#[cold]
fn leak(plan: &Plan, cell: Cell, step: Cell) -> Fault {
    let side = match step {
        Cell::NEG_X => "to its left",
        Cell::X => "to its right",
        Cell::NEG_Y => "above it",
        _ => "below it",
    };
    let message =
        format_args!("The map leaks here: the player can reach this cell, and it has no wall {side}.");
    Fault::new(Code::OpenMap, plan.spot(cell), message)
}
