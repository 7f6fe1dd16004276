//! Puts items and enemies in a new dungeon.

use rand::seq::SliceRandom;

use super::skull;
use crate::game::creature::{Creature, CreatureKind};
use crate::game::item::{Item, ItemKind};
use crate::game::scene::Scene;
use crate::world::dungeon::LARGEST_DEPTH;
use crate::world::grid::{Cell, centre_of};
use crate::world::rect::Rect;
use crate::world::seed::Random;

/// The rooms before this one hold no enemies.
const FIRST_GUARDED_ROOM: usize = 2;

fn enemy_count(depth: u32) -> usize {
    2 + 2 * depth.min(LARGEST_DEPTH) as usize
}

pub fn populate(scene: &mut Scene, rooms: &[Rect], depth: u32, random: &mut Random) {
    let mut free: Vec<Vec<Cell>> = rooms.iter().map(|&room| shuffled_spots(room, random)).collect();

    for (index, spots) in free[1..rooms.len() - 1].iter_mut().enumerate() {
        let health = (index % 2 == 1).then_some(ItemKind::Health);
        for kind in [ItemKind::Treasure].into_iter().chain(health) {
            scene.items.extend(spots.pop().map(|cell| Item { kind, position: centre_of(cell) }));
        }
    }

    for room in (FIRST_GUARDED_ROOM..rooms.len()).cycle().take(enemy_count(depth)) {
        let spawn = |cell| Creature::new(CreatureKind::Skull, centre_of(cell), skull::HEALTH);
        scene.creatures.extend(free[room].pop().map(spawn));
    }
}

/// Every cell of the room but its centre, which is kept for the start or the exit.
fn shuffled_spots(room: Rect, random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<Cell> = room.cells().filter(|&cell| cell != room.centre()).collect();
    cells.shuffle(random);
    cells
}
