//! L-shaped corridors between room centres.

use rand::RngExt;

use crate::world::grid::Cell;
use crate::world::rect::Rect;
use crate::world::seed::Random;

type Link = (Cell, Cell);

/// The straight legs of corridors that connect every room, with loops.
pub fn join(rooms: &[Rect], random: &mut Random) -> Vec<Rect> {
    let centres: Vec<Cell> = rooms.iter().map(|room| room.centre()).collect();
    let mut links = shortest_tree(&centres);
    for &centre in &centres {
        links.extend(second_way_out(centre, &centres, &links));
    }
    links.into_iter().flat_map(|(from, to)| l_shape(from, to, random)).collect()
}

fn shortest_tree(centres: &[Cell]) -> Vec<Link> {
    let mut apart = centres.to_vec();
    let mut joined = apart.split_off(apart.len() - 1);
    let mut links = Vec::new();
    while let Some((from, to)) = closest_pair(&joined, &apart) {
        links.push((from, to));
        apart.retain(|&centre| centre != to);
        joined.push(to);
    }
    links
}

/// For a dead end, a link to the nearest room that it does not lead to yet.
fn second_way_out(centre: Cell, centres: &[Cell], links: &[Link]) -> Option<Link> {
    let is_linked = |other| links.contains(&(centre, other)) || links.contains(&(other, centre));
    let strangers: Vec<Cell> =
        centres.iter().copied().filter(|&other| other != centre && !is_linked(other)).collect();
    let ways_out = centres.len() - 1 - strangers.len();
    closest_pair(&[centre], &strangers).filter(|_| ways_out == 1)
}

fn closest_pair(starts: &[Cell], ends: &[Cell]) -> Option<Link> {
    let pairs = starts.iter().flat_map(|&start| ends.iter().map(move |&end| (start, end)));
    pairs.min_by_key(|&(start, end)| start.manhattan_distance(end))
}

fn l_shape(from: Cell, to: Cell, random: &mut Random) -> [Rect; 2] {
    let bend = if random.random() { Cell::new(to.x, from.y) } else { Cell::new(from.x, to.y) };
    [Rect::spanning(from, bend), Rect::spanning(bend, to)]
}
