//! Binary space partitioning: one room in each leaf.

use rand::RngExt;

use crate::world::grid::Cell;
use crate::world::rect::Rect;
use crate::world::seed::Random;

const SMALLEST_ROOM: i32 = 4;
/// The far wall of the largest room is still within sight.
const LARGEST_ROOM: i32 = 19;
/// A leaf keeps its top row and left column as wall, so rooms never touch.
const SMALLEST_LEAF: i32 = SMALLEST_ROOM + 1;

pub fn place_rooms(size: Cell, count: usize, random: &mut Random) -> Vec<Rect> {
    let mut leaves = vec![Rect { origin: Cell::ZERO, size: size - 1 }];
    while leaves.len() < count {
        // Always cutting the largest leaf leaves room for 11 in the smallest level.
        let largest = (0..leaves.len()).max_by_key(|&index| leaves[index].area()).unwrap_or(0);
        let halves = split(leaves.swap_remove(largest), random);
        leaves.extend(halves);
    }
    leaves.into_iter().map(|leaf| room_in(leaf, random)).collect()
}

fn split(leaf: Rect, random: &mut Random) -> [Rect; 2] {
    let axis = leaf.size.max_position();
    let length = leaf.size[axis];
    let least = (length * 2 / 5).max(SMALLEST_LEAF);
    let cut = random.random_range(least..=length - least);
    let [mut near, mut far] = [leaf; 2];
    near.size[axis] = cut;
    far.origin[axis] += cut;
    far.size[axis] -= cut;
    [near, far]
}

fn room_in(leaf: Rect, random: &mut Random) -> Rect {
    let mut room = Rect { origin: leaf.origin + 1, size: leaf.size - 1 };
    for axis in 0..2 {
        let space = room.size[axis];
        let longest = (space - 1).clamp(SMALLEST_ROOM, LARGEST_ROOM);
        room.size[axis] = random.random_range((longest * 3 / 5).max(SMALLEST_ROOM)..=longest);
        room.origin[axis] += random.random_range(0..=space - room.size[axis]);
    }
    room
}
