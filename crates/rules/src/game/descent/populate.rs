//! Puts items, traps and enemies in a new dungeon.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::campaign::{Campaign, Encounter, Tuning};
use super::options::Difficulty;
use super::set_piece::{MIDDLE, SET_PIECES};
use crate::game::bestiary::CreatureKind;
use crate::game::item::ItemKind::{self, Ember, Health, Hoard, Key, Treasure};
use crate::game::legend::{LEGEND, Thing};
use crate::world::bsp::{BspLayout, LARGEST_DEPTH};
use crate::world::grid::{CARDINALS, Cell};
use crate::world::level::{Level, Spawn};
use crate::world::rect::Rect;
use crate::world::seed::Random;
use crate::world::text;
use crate::world::tile::{DoorKind, Tile};

/// A king waits at every multiple of this depth.
pub const KING_DEPTH: u32 = 10;
/// The rooms before this one hold no enemies.
const FIRST_GUARDED_ROOM: usize = 2;
const FIRST_ENEMIES: u32 = 4;
const PERCENT_ASLEEP: u32 = 40;
const MOST_CORRIDOR_TRAPS: u32 = 10;
/// The best first, in case the closet is small.
const VAULT: &[ItemKind] = &[Hoard, Health, Ember, Treasure];
const CACHES: [&[ItemKind]; 3] = [&[Hoard], &[Treasure, Health], &[Treasure, Ember, Ember]];

fn enemy_count(tuning: &Tuning, depth: u32) -> usize {
    let depth = depth.min(LARGEST_DEPTH);
    let (above, below) = (depth.min(KING_DEPTH) - 1, depth.saturating_sub(KING_DEPTH));
    (FIRST_ENEMIES + above * tuning.enemies_per_level + below) as usize
}

struct Builder<'a> {
    spawns: Vec<Spawn>,
    rooms: &'a [Rect],
    random: &'a mut Random,
    depth: u32,
    /// For each room, the cells that nothing stands on, shuffled.
    free: Vec<Vec<Cell>>,
}

pub fn spawns(
    layout: &BspLayout,
    campaign: &Campaign,
    difficulty: Difficulty,
    random: &mut Random,
) -> Vec<Spawn> {
    let tuning = campaign.tuning(difficulty);
    let (rooms, depth) = (&layout.rooms[..], layout.level.depth);
    let free = rooms.iter().map(|&room| shuffled_floor(&layout.level, room, random)).collect();
    let mut builder = Builder { spawns: Vec::new(), rooms, random, depth, free };
    builder.lay_set_pieces();
    builder.stock_closets(layout);
    builder.trap_corridors(layout);
    builder.scatter_items(tuning);
    builder.post_enemies(campaign.encounters, enemy_count(tuning, depth));

    builder.spawns
}

fn shuffled_floor(level: &Level, area: Rect, random: &mut Random) -> Vec<Cell> {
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

    fn put(&mut self, room: usize, thing: Thing, asleep: bool) {
        self.spawns.extend(self.free[room].pop().map(|cell| thing.spawn(cell, asleep)));
    }

    fn put_item(&mut self, room: usize, kind: ItemKind) {
        self.put(room, Thing::Item(kind), false);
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
            for spawn in text::read_piece(piece.drawing, &LEGEND).expect("the set pieces are sound").spawns {
                let cell = self.rooms[room].centre() + spawn.cell - MIDDLE;
                if let Some(index) = self.free[room].iter().position(|&free| free == cell) {
                    // Asleep, so that the player can look before they leap.
                    self.spawns.push(Spawn {
                        cell: self.free[room].swap_remove(index),
                        asleep: true,
                        ..spawn
                    });
                }
            }
        }
    }

    /// The key lies in the open, in a room other than the vault's own.
    fn stock_closets(&mut self, layout: &BspLayout) {
        for closet in &layout.closets {
            let is_vault = closet.kind == DoorKind::Locked;
            let contents = if is_vault { VAULT } else { CACHES[self.random.random_range(0..CACHES.len())] };
            let cells = shuffled_floor(&layout.level, closet.floor, self.random);
            self.spawns
                .extend(contents.iter().zip(cells).map(|(&kind, cell)| Thing::Item(kind).spawn(cell, false)));
            if is_vault {
                let room = self.random.random_range(1..self.last() - 1);
                self.put_item(room + usize::from(room >= closet.room), Key);
            }
        }
    }

    /// Each stands alone in a straight passage, where there is room to wait for it.
    fn trap_corridors(&mut self, layout: &BspLayout) {
        let tiles = &layout.level.tiles;
        let is_passage = |&cell: &Cell| {
            let open = CARDINALS.map(|step| tiles.get(cell + step) == Some(Tile::Floor));
            let areas = layout.closets.iter().map(|closet| closet.floor).chain(self.rooms.iter().copied());
            matches!(open, [true, false, true, false] | [false, true, false, true])
                && !areas.into_iter().any(|area| area.grown(1).contains(cell))
        };
        let passages: Vec<Cell> = tiles.floor().filter(is_passage).collect();
        for _ in 1..self.depth.min(MOST_CORRIDOR_TRAPS) {
            if let Some(&cell) = passages.choose(self.random)
                && !self.spawns.iter().any(|other| {
                    other.cell.manhattan_distance(cell) <= 3 && Thing::of(other) == Some(Thing::Trap)
                })
            {
                self.spawns.push(Thing::Trap.spawn(cell, false));
            }
        }
    }

    fn scatter_items(&mut self, tuning: &Tuning) {
        let every = tuning.rooms_per_health;
        for (index, room) in (1..self.last()).enumerate() {
            self.put_item(room, Treasure);
            if index % every == every / 2 {
                self.put_item(room, Health);
            }
            if index % 4 == 2 {
                self.put_item(room, Ember);
            }
        }
    }

    /// Fills the level up to `count`, room by room. A kind that is new at this depth comes first.
    fn post_enemies(&mut self, encounters: &'static [Encounter], count: usize) {
        let mut rooms = FIRST_GUARDED_ROOM..self.rooms.len();
        if self.depth.is_multiple_of(KING_DEPTH) {
            let throne = self.rooms[self.last()].centre();
            self.spawns.push(Thing::Creature(CreatureKind::King).spawn(throne, true));
            rooms.end -= 1;
        }
        let depth = self.depth;
        let tickets = |encounter: &'static Encounter| std::iter::repeat_n(encounter, encounter.frequency);
        let lottery: Vec<_> =
            encounters.iter().filter(|encounter| encounter.first_depth <= depth).flat_map(tickets).collect();
        let mut newcomer = lottery.iter().find(|encounter| encounter.first_depth == depth);
        // Full rooms take nobody, so allow for more turns than enemies.
        for room in rooms.cycle().take(count * self.rooms.len()) {
            let posted =
                self.spawns.iter().filter(|spawn| matches!(Thing::of(spawn), Some(Thing::Creature(_))));
            let wanted = count.saturating_sub(posted.count());
            let Some(encounter) =
                newcomer.take().or_else(|| lottery.choose(self.random)).filter(|_| wanted > 0)
            else {
                break;
            };
            let asleep = self.random.random_ratio(PERCENT_ASLEEP, 100);
            (0..wanted.min(encounter.pack))
                .for_each(|_| self.put(room, Thing::Creature(encounter.kind), asleep));
        }
    }
}
