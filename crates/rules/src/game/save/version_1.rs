//! Reads a save of version 1, which is in postcard, as one of today's. The order in which each
//! field is read is the format, so it may never change. `tests/records.rs` has the released types.

use glam::Vec2;
use rand::SeedableRng;

use super::snapshot::{SavedDoor, SavedLevel, Snapshot};
use crate::archive::{self, Bytes, Saved};
use crate::game::creature::{Creature, Mind};
use crate::game::descent::{Run, Terms};
use crate::game::fight::FightState;
use crate::game::hazard::{Bolt, Trap};
use crate::game::item::Item;
use crate::game::player::{Player, Stance};
use crate::world::grid::Cell;
use crate::world::seed::Random;

// How many variants each enum had. They have kept their numbers.
const CREATURES: u8 = 8;
const RELICS: u8 = 18;
const LESSONS: u8 = 6;

pub fn read(bytes: &[u8]) -> Option<Snapshot> {
    let old = &mut Postcard { bytes, is_sound: true };
    let mut new = Snapshot::blank();
    new.seed = String::from_utf8(old.string()).ok()?;
    (new.level.depth, new.tick, new.arrived_at) = (old.number(), old.number(), old.number());
    new.descent = Some(run(old, &mut new.fight));
    player(old, &mut new.player);
    old.list(&mut |old| new.creatures.push(creature(old)));
    old.list(&mut |old| new.items.push(item(old)));
    old.list(&mut |old| new.bolts.push(bolt(old)));
    old.list(&mut |old| new.traps.push(trap(old)));
    (new.level.start, new.level.heading, new.level.exit) = (old.cell(), old.float(), old.cell());
    (new.exit_sealed, new.minimap_open) = (old.flag(), old.flag());
    grids(old, &mut new.level);
    old.is_sound.then_some(new)
}

fn run(old: &mut Postcard, fight: &mut FightState) -> Run {
    let mut run = Run::new(Terms { difficulty: old.variant(3), daily: old.flag() });
    run.phase = old.variant(3);
    let mut state = [0; 16];
    for word in state.chunks_exact_mut(4) {
        word.copy_from_slice(&old.number().to_le_bytes());
    }
    fight.random = Random::from_seed(state);
    (fight.treasure, fight.embers, fight.has_key) = (old.number(), old.number(), old.flag());
    old.list(&mut |old| _ = fight.relics.insert(old.variant(RELICS)));
    for slot in &mut run.offer {
        *slot = old.flag().then(|| old.variant(RELICS));
    }
    fight.dash = if old.flag() { old.point() } else { Vec2::ZERO };
    (fight.fizzled_at, fight.warded_at) = (old.moment(), old.moment());
    (fight.door_noticed_at, fight.boss_fell_at) = (old.moment(), old.moment());
    let tally = &mut fight.tally;
    (tally.kills, tally.gathered, tally.secrets) = (old.number(), old.number(), old.number());
    (tally.deaths, tally.ranked) = (old.number(), old.flag());
    let learnt = old.byte();
    for lesson in 0..LESSONS {
        if learnt >> lesson & 1 == 1 {
            run.learnt.insert(numbered(lesson));
        }
    }
    run
}

fn player(old: &mut Postcard, new: &mut Player) {
    for Stance { position, angle, glance, .. } in [&mut new.stance, &mut new.previous] {
        (*position, *angle, *glance) = (old.point(), old.float(), old.float());
    }
    (new.velocity, new.hp, new.max_hp) = (old.point(), old.number(), old.number());
    (new.swung_at, new.hurt_at, new.hurt_from) = (old.moment(), old.moment(), old.point());
    (new.cast_at, new.dashed_at, new.stride) = (old.moment(), old.moment(), old.float());
}

fn creature(old: &mut Postcard) -> Creature {
    let mut new = Creature::blank();
    (new.kind, new.position, new.previous) = (old.variant(CREATURES), old.point(), old.point());
    (new.hp, new.pose, new.posed_at, new.hurt_at) =
        (old.number(), old.variant(5), old.number(), old.moment());
    mind(old, &mut new.mind);
    new
}

fn mind(old: &mut Postcard, new: &mut Mind) {
    (new.hunting, new.pose_ends, new.aim, new.velocity) =
        (old.flag(), old.number(), old.point(), old.point());
    (new.glide_ends, new.next_step, new.next_hit) = (old.number(), old.number(), old.number());
    (new.recoil, new.brushed_at, new.stage, new.attacks) =
        (old.point(), old.moment(), old.byte(), old.byte());
}

fn item(old: &mut Postcard) -> Item {
    let mut new = Item::blank();
    (new.kind, new.position) = (old.variant(6), old.point());
    new
}

fn bolt(old: &mut Postcard) -> Bolt {
    let mut new = Bolt::blank();
    (new.position, new.previous, new.friendly) = (old.point(), old.point(), old.flag());
    (new.velocity, new.caster) = (old.point(), old.flag().then(|| old.variant(CREATURES)));
    new
}

fn trap(old: &mut Postcard) -> Trap {
    let mut new = Trap::blank();
    (new.cell, new.spikes) = (old.cell(), old.variant(3));
    new
}

/// Each is rows of letters, with spaces between them.
fn grids(old: &mut Postcard, new: &mut SavedLevel) {
    let mut tiles = old.string();
    old.list(&mut |old| new.doors.push(SavedDoor { cell: old.cell(), opening: old.byte() }));
    let mut seen = old.string();
    let (width, length) = (tiles.iter().take_while(|&&letter| letter != b' ').count(), tiles.len());
    for letters in [&mut tiles, &mut seen] {
        letters.retain(|&letter| letter != b' ');
    }
    for letter in &mut seen {
        *letter = u8::from(*letter == b'x');
    }
    new.size = Cell::new(width as i32, (length - tiles.len() + 1) as i32);
    (new.tiles, new.seen) = (Bytes(tiles), Bytes(seen));
}

fn numbered<T: Saved>(number: u8) -> T {
    let mut variant = T::blank();
    // In CBOR, a number under 24 is its own byte.
    _ = archive::read(vec![number], &mut variant);
    variant
}

/// Once it is unsound, it reads zeros.
struct Postcard<'a> {
    bytes: &'a [u8],
    is_sound: bool,
}

impl Postcard<'_> {
    fn byte(&mut self) -> u8 {
        let byte = self.bytes.split_off_first().filter(|_| self.is_sound).copied();
        self.is_sound = byte.is_some();
        byte.unwrap_or(0)
    }

    fn below(&mut self, count: u8) -> u8 {
        let byte = self.byte();
        self.is_sound &= byte < count;
        byte
    }

    fn flag(&mut self) -> bool {
        self.below(2) == 1
    }

    fn variant<T: Saved>(&mut self, count: u8) -> T {
        numbered(self.below(count))
    }

    /// Seven bits a byte, from the lowest.
    fn number(&mut self) -> u32 {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let byte = self.byte();
            number |= u32::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number;
            }
        }
        number | u32::from(self.below(16)) << 28
    }

    fn moment(&mut self) -> Option<u32> {
        self.flag().then(|| self.number())
    }

    fn float(&mut self) -> f32 {
        f32::from_le_bytes([self.byte(), self.byte(), self.byte(), self.byte()])
    }

    fn point(&mut self) -> Vec2 {
        Vec2::new(self.float(), self.float())
    }

    fn cell(&mut self) -> Cell {
        let unzigzag = |number: u32| (number >> 1) as i32 ^ -((number & 1) as i32);
        Cell::new(unzigzag(self.number()), unzigzag(self.number()))
    }

    fn list(&mut self, read_one: &mut dyn FnMut(&mut Self)) {
        for _ in 0..self.number() {
            if !self.is_sound {
                return;
            }
            read_one(self);
        }
    }

    fn string(&mut self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.list(&mut |old| bytes.push(old.byte()));
        bytes
    }
}
