//! Pillars: cover from bolts, and something to circle in a fight.

use rand::seq::IndexedRandom;

use crate::world::grid::Cell;
use crate::world::rect::Rect;
use crate::world::seed::Random;
use crate::world::tile::{Tile, Tiles};

/// Each says whether a pillar stands `offset` from the centre of a room, where the farthest may
/// stand at `outermost`. Both have their signs dropped, so every plan is symmetrical.
const PLANS: [fn(offset: Cell, outermost: Cell) -> bool; 5] = [
    // Bare.
    |_, _| false,
    // One in each corner.
    |offset, outermost| offset == outermost,
    // A nave from west to east, and one from north to south.
    |offset, _| offset.y == 2 && offset.x % 2 == 1,
    |offset, _| offset.x == 2 && offset.y % 2 == 1,
    // A forest.
    |offset, _| offset % 3 == Cell::splat(2),
];

/// Pillars touch neither the walls nor each other, so they never close a way. The middle of the
/// room and the lines through it stay clear.
pub fn raise(tiles: &mut Tiles, room: Rect, random: &mut Random) {
    let Some(plan) = PLANS.choose(random) else { return };
    let outermost = (room.size - 1) / 2 - 1;
    for cell in room.cells() {
        let offset = (cell - room.centre()).abs();
        let allowed = offset.min_element() > 0 && offset.max_element() > 1 && offset.cmple(outermost).all();
        if allowed && plan(offset, outermost) {
            tiles[cell] = Tile::Pillar;
        }
    }
}
