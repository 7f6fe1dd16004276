//! L-shaped corridors between room centres.

use rand::RngExt;

use crate::world::grid::Cell;
use crate::world::rect::Rect;
use crate::world::seed::Random;

/// The straight legs of the shortest set of corridors that connects every room.
pub fn join(rooms: &[Rect], random: &mut Random) -> Vec<Rect> {
    let mut apart: Vec<Cell> = rooms.iter().map(|room| room.centre()).collect();
    let mut joined = apart.split_off(apart.len() - 1);
    let mut legs = Vec::new();
    while let Some((from, to)) = closest_pair(&joined, &apart) {
        legs.extend(l_shape(from, to, random));
        apart.retain(|&centre| centre != to);
        joined.push(to);
    }
    legs
}

fn closest_pair(these: &[Cell], those: &[Cell]) -> Option<(Cell, Cell)> {
    let pairs = these.iter().flat_map(|&this| those.iter().map(move |&that| (this, that)));
    pairs.min_by_key(|&(this, that)| this.manhattan_distance(that))
}

fn l_shape(from: Cell, to: Cell, random: &mut Random) -> [Rect; 2] {
    let bend = if random.random() { Cell::new(to.x, from.y) } else { Cell::new(from.x, to.y) };
    [Rect::spanning(from, bend), Rect::spanning(bend, to)]
}
