//! Puts items, traps and enemies in a new dungeon.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::bestiary::{self, BESTIARY, Species};
use super::enemy::king;
use super::set_piece::{MIDDLE, SET_PIECES};
use super::{Terms, legend};
use crate::game::creature::CreatureKind;
use crate::game::scene::Scene;
use crate::world::dungeon::{Dungeon, LARGEST_DEPTH};
use crate::world::grid::{CARDINALS, Cell, marks};
use crate::world::level::{DoorKind, Tile};
use crate::world::rect::Rect;
use crate::world::seed::Random;

/// A king waits at every multiple of this depth.
pub const KING_DEPTH: u32 = 10;
/// The rooms before this one hold no enemies.
const FIRST_GUARDED_ROOM: usize = 2;
const FIRST_ENEMIES: u32 = 4;
const PERCENT_ASLEEP: u32 = 40;
const MOST_CORRIDOR_TRAPS: u32 = 10;
/// In the letters of the legend, the best first in case the closet is small.
const VAULT: &str = "Hh*$";
const CACHES: [&str; 3] = ["H", "$h", "$**"];

fn enemy_count(terms: Terms, depth: u32) -> usize {
    let depth = depth.min(LARGEST_DEPTH);
    let (above, below) = (depth.min(KING_DEPTH) - 1, depth.saturating_sub(KING_DEPTH));
    (FIRST_ENEMIES + above * terms.tuning().enemies_per_level + below) as usize
}

struct Builder<'a> {
    scene: &'a mut Scene,
    rooms: &'a [Rect],
    random: &'a mut Random,
    depth: u32,
    /// For each room, the cells that nothing stands on, shuffled.
    free: Vec<Vec<Cell>>,
}

pub fn populate(scene: &mut Scene, dungeon: &Dungeon, terms: Terms, random: &mut Random) {
    let (rooms, depth) = (&dungeon.rooms[..], scene.level.depth);
    let free = rooms.iter().map(|&room| shuffled_floor(scene, room, random)).collect();
    let mut builder = Builder { scene, rooms, random, depth, free };
    builder.lay_set_pieces();
    builder.stock_closets(dungeon);
    builder.trap_corridors(dungeon);
    builder.scatter_items(terms);
    builder.post_enemies(enemy_count(terms, depth));

    // Room for loot and for the king's court, so that playing allocates nothing.
    scene.items.reserve(scene.creatures.len() + king::COURT_SIZE);
    scene.creatures.reserve(king::COURT_SIZE);
}

fn shuffled_floor(scene: &Scene, area: Rect, random: &mut Random) -> Vec<Cell> {
    let level = &scene.level;
    let mut cells: Vec<Cell> =
        area.cells().filter(|&cell| level.tiles[cell] == Tile::Floor && Some(cell) != level.exit).collect();
    cells.shuffle(random);
    cells
}

impl Builder<'_> {
    /// The index of the last room, which holds the exit.
    fn last(&self) -> usize {
        self.rooms.len() - 1
    }

    fn put(&mut self, room: usize, mark: char, asleep: bool) {
        if let Some(cell) = self.free[room].pop() {
            legend::place(self.scene, mark, cell, asleep);
        }
    }

    /// The first is always one that is new at this depth, if there is one.
    fn lay_set_pieces(&mut self) {
        let mut pieces: Vec<_> = SET_PIECES.iter().filter(|piece| piece.first_depth <= self.depth).collect();
        pieces.shuffle(self.random);
        if let Some(newest) = pieces.iter().position(|piece| piece.first_depth == self.depth) {
            pieces.swap(0, newest);
        }
        let mut rooms: Vec<usize> = (FIRST_GUARDED_ROOM..self.last()).collect();
        rooms.shuffle(self.random);
        for (piece, room) in pieces.into_iter().zip(rooms).take(1 + self.depth.min(KING_DEPTH) as usize / 4) {
            for (offset, mark) in marks(piece.drawing).filter(|&(_, mark)| mark != '.') {
                let cell = self.rooms[room].centre() + offset - MIDDLE;
                if let Some(index) = self.free[room].iter().position(|&free| free == cell) {
                    legend::place(self.scene, mark, self.free[room].swap_remove(index), true);
                }
            }
        }
    }

    /// The key lies in the open, in a room other than the vault's own.
    fn stock_closets(&mut self, dungeon: &Dungeon) {
        for closet in &dungeon.closets {
            let is_vault = closet.kind == DoorKind::Locked;
            let contents = if is_vault { VAULT } else { CACHES[self.random.random_range(0..CACHES.len())] };
            for (mark, cell) in contents.chars().zip(shuffled_floor(self.scene, closet.floor, self.random)) {
                legend::place(self.scene, mark, cell, true);
            }
            if is_vault {
                let room = self.random.random_range(1..self.last() - 1);
                self.put(room + usize::from(room >= closet.room), 'k', true);
            }
        }
    }

    /// Each stands alone in a straight passage, where there is room to wait for it.
    fn trap_corridors(&mut self, dungeon: &Dungeon) {
        let tiles = &dungeon.level.tiles;
        let is_passage = |&cell: &Cell| {
            let open = CARDINALS.map(|step| tiles.get(cell + step) == Some(Tile::Floor));
            let areas = dungeon.closets.iter().map(|closet| closet.floor).chain(self.rooms.iter().copied());
            matches!(open, [true, false, true, false] | [false, true, false, true])
                && !areas.into_iter().any(|area| area.grown(1).contains(cell))
        };
        let passages: Vec<Cell> = tiles.floor().filter(is_passage).collect();
        for _ in 1..self.depth.min(MOST_CORRIDOR_TRAPS) {
            if let Some(&cell) = passages.choose(self.random)
                && self.scene.traps.iter().all(|trap| trap.cell.manhattan_distance(cell) > 3)
            {
                legend::place(self.scene, legend::TRAP, cell, true);
            }
        }
    }

    fn scatter_items(&mut self, terms: Terms) {
        let every = terms.tuning().rooms_per_health;
        for (index, room) in (1..self.last()).enumerate() {
            self.put(room, '$', true);
            if index % every == every / 2 {
                self.put(room, 'h', true);
            }
            if index % 4 == 2 {
                self.put(room, '*', true);
            }
        }
    }

    /// Fills the level up to `count`, room by room. A kind that is new at this depth comes first.
    fn post_enemies(&mut self, count: usize) {
        let mut rooms = FIRST_GUARDED_ROOM..self.rooms.len();
        if self.depth.is_multiple_of(KING_DEPTH) {
            let throne = self.rooms[self.last()].centre();
            legend::place(self.scene, bestiary::species(CreatureKind::King).mark, throne, true);
            rooms.end -= 1;
        }
        let depth = self.depth;
        let tickets = |species: &'static Species| std::iter::repeat_n(species, species.frequency as usize);
        let lottery: Vec<_> =
            BESTIARY.iter().filter(|species| species.first_depth <= depth).flat_map(tickets).collect();
        let mut newcomer = lottery.iter().find(|species| species.first_depth == depth);
        // Full rooms take nobody, so allow for more turns than enemies.
        for room in rooms.cycle().take(count * self.rooms.len()) {
            let wanted = count.saturating_sub(self.scene.creatures.len());
            let Some(species) =
                newcomer.take().or_else(|| lottery.choose(self.random)).filter(|_| wanted > 0)
            else {
                break;
            };
            let asleep = self.random.random_ratio(PERCENT_ASLEEP, 100);
            (0..wanted.min(species.pack as usize)).for_each(|_| self.put(room, species.mark, asleep));
        }
    }
}
