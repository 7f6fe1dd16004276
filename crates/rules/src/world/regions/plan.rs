//! What a level holds, and what leads to what: a loop of areas round one great space, the heart.

use std::f32::consts::TAU;

use glam::Vec2;

use super::dice::Dice;
use super::{Brief, Region};
use crate::world::grid::{CARDINALS, Cell};
use crate::world::rect::Rect;
use crate::world::rooms::{self, Role, Room};

/// The middle of the heart. Its floor is the zero of all heights.
pub const HUB: usize = 0;
pub const START: usize = 1;
/// The exit's room, or the arena.
pub const END: usize = 2;
/// The link that is the short way back.
pub const BACK: usize = 1;
/// The rise of one stair. Heights are in hundredths of a cell.
pub const STAIR: i32 = 30;
/// No area of the loop is meant to lie lower, so that none can be climbed into from the heart.
const LOWEST: i32 = 4 * STAIR;
const HIGHEST: i32 = 12 * STAIR;

/// A kind of loop. A place is `H` for the hub, or else a digit: its bearing from the hub, in
/// sixteenths of a turn. The start is at 0.
struct Pattern {
    /// Each place leads to the next.
    route: &'static [u8],
    /// Where the task is.
    goal: u8,
    /// Where the short way back from it comes out.
    back: u8,
    end: u8,
}

const FIRST: Pattern = Pattern { route: b"0Hdb97", goal: b'7', back: b'H', end: b'4' };
const PATTERNS: [Pattern; 4] = [
    // The goal is next door to the start, behind bars.
    Pattern { route: b"0H68ace", goal: b'e', back: b'0', end: b'4' },
    // A climb round the heart, and down into it again.
    Pattern { route: b"0H2468a", goal: b'a', back: b'H', end: b'c' },
    // A figure of eight, which crosses the heart.
    Pattern { route: b"02Heca86", goal: b'6', back: b'H', end: b'4' },
    // A fork, whose arms meet on the far side.
    Pattern { route: b"H0248be0", goal: b'8', back: b'H', end: b'4' },
];
/// The arena faces the start across the heart, and only the last area leads to it.
const TO_ARENA: [Pattern; 2] = [
    Pattern { route: b"0ebH246", goal: b'6', back: b'H', end: b'8' },
    Pattern { route: b"Hbe0246", goal: b'6', back: b'H', end: b'8' },
];

pub struct Area {
    /// Absent where the region's generator makes the area.
    pub room: Option<Room>,
    /// What a side room hangs from. All others stand round the heart.
    pub host: Option<usize>,
    /// Where it belongs, from the hub: roughly, until it is placed.
    pub aim: Vec2,
    pub bounds: Rect,
    pub floor: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passage {
    Open,
    /// By a locked door at its far end.
    Locked,
    /// By a ledge that cannot be climbed.
    Drop,
    /// By a gate, whose lever is on the near side.
    Gate,
    /// By a stair or a bridge, which a lever on the near side raises.
    Rising,
}

#[derive(Clone, Copy)]
pub struct Link {
    pub ends: [usize; 2],
    pub passage: Passage,
}

pub struct Plan {
    pub areas: Vec<Area>,
    /// The way to the end, the way back from the goal, and then all that need no particular place.
    pub links: Vec<Link>,
    /// The areas of the loop, but for the hub and the start.
    pub ring: std::ops::Range<usize>,
    pub goal: usize,
    /// From the start toward the hub.
    pub forward: Cell,
    /// From the hub to the heart's edge: forward, and sideways.
    pub heart: Cell,
}

impl Plan {
    pub fn new(brief: &Brief, dice: &mut Dice) -> Self {
        let is_first = brief.depth == 1;
        let pattern = match brief.task {
            _ if is_first => &FIRST,
            Role::Arena => dice.pick(&TO_ARENA),
            _ => dice.pick(&PATTERNS),
        };
        let growth = if is_first { Cell::NEG_ONE } else { Cell::new(dice.roll(0, 2), dice.roll(0, 1)) };
        let mut plan = Self {
            areas: Vec::new(),
            links: Vec::new(),
            ring: 0..0,
            goal: 0,
            // The moon is in the east.
            forward: if brief.region == Region::Ruins { Cell::X } else { *dice.pick(&CARDINALS) },
            heart: brief.manner.heart + growth,
        };
        plan.lay_loop(pattern, brief.task, dice);
        plan.choose_rooms(brief, dice);
        plan
    }

    fn lay_loop(&mut self, pattern: &Pattern, task: Role, dice: &mut Dice) {
        let (hand, mut places) = (dice.sign() as f32, vec![b'H', b'0', 0]);
        self.add(None, Vec2::ZERO, 0);
        self.add(None, self.aim(b'0', hand), STAIR * dice.roll(4, 6));
        self.add(None, self.aim(pattern.end, hand), if task == Role::Arena { HIGHEST } else { 2 * STAIR });
        let find = |places: &[u8], place| places.iter().position(|&other| other == place);
        let mut last = None;
        for &place in pattern.route {
            let area = find(&places, place).unwrap_or_else(|| {
                let floor = self.areas[last.unwrap_or(HUB)].floor + STAIR * dice.roll(-2, 5);
                places.push(place);
                self.add(None, self.aim(place, hand), floor.clamp(LOWEST, HIGHEST))
            });
            if let Some(last) = last.replace(area) {
                self.link(last, area, Passage::Open);
            }
        }
        (self.ring, self.goal) = (END + 1..self.areas.len(), find(&places, pattern.goal).unwrap_or(HUB));
        self.areas[self.goal].floor += 2 * STAIR;
        let (back, passage) = match pattern.back {
            b'H' => (HUB, *dice.pick(&[Passage::Drop, Passage::Gate, Passage::Rising])),
            _ => (START, Passage::Gate),
        };
        self.links.insert(0, Link { ends: [self.goal, back], passage });
        let ends = [if task == Role::Arena { self.goal } else { HUB }, END];
        self.links.insert(
            0,
            Link { ends, passage: if task == Role::Key { Passage::Locked } else { Passage::Open } },
        );
    }

    fn choose_rooms(&mut self, brief: &Brief, dice: &mut Dice) {
        let draw = |role, dice: &mut Dice| *dice.pick(&rooms::drawings(brief.region, role));
        let end = if brief.task == Role::Arena { Role::Arena } else { Role::Exit };
        self.areas[END].room = Some(draw(end, dice).read(brief.legend));
        if brief.task != Role::Arena {
            let task = draw(brief.task, dice);
            let room = Some(task.read(brief.legend));
            if self.suits(self.goal, task.sides()) {
                self.areas[self.goal].room = room;
            } else {
                self.branch(self.goal, room, dice);
            }
        }
        let mut plain = rooms::drawings(brief.region, Role::Plain);
        for area in self.ring.clone().skip(1).step_by(2).filter(|&area| area != self.goal).collect::<Vec<_>>()
        {
            plain.retain(|drawing| self.suits(area, drawing.sides()));
            if !plain.is_empty() && area < self.ring.start + 4 {
                let drawing = plain.swap_remove(dice.roll(0, plain.len() as i32 - 1) as usize);
                self.areas[area].room = Some(drawing.read(brief.legend));
            }
        }
        let has_vault = brief.depth % 2 == 1 || dice.roll(0, 3) == 0;
        let sides = [
            (Role::Vault, has_vault),
            (Role::Shrine, brief.depth > 1 && (!has_vault || dice.roll(0, 1) == 0)),
            (Role::Secret, true),
        ];
        let mut hosts = Vec::new();
        for (role, is_wanted) in sides {
            if hosts.is_empty() {
                hosts.extend(self.ring.clone().filter(|&area| self.areas[area].room.is_none()));
            }
            if is_wanted {
                let host = hosts.swap_remove(dice.roll(0, hosts.len() as i32 - 1) as usize);
                self.branch(host, Some(draw(role, dice).read(brief.legend)), dice);
            }
        }
    }

    /// Whether a room with entrances on these `sides` has one for each of the links of `area`.
    fn suits(&self, area: usize, sides: [bool; 4]) -> bool {
        let links = self.links.iter().filter(|link| link.ends.contains(&area)).count();
        links <= sides.into_iter().filter(|&is_open| is_open).count()
    }

    /// Hangs a side room on `host`, away from the heart.
    fn branch(&mut self, host: usize, room: Option<Room>, dice: &mut Dice) {
        let Area { aim, floor, .. } = self.areas[host];
        let area = self.add(Some(host), 2.0 * aim, (floor + STAIR * dice.roll(-3, 3)).max(LOWEST));
        self.areas[area].room = room;
        self.link(host, area, Passage::Open);
    }

    fn aim(&self, place: u8, hand: f32) -> Vec2 {
        let sixteenths = char::from(place).to_digit(16).unwrap_or(0) as f32;
        let local = Vec2::from_angle(hand * sixteenths * TAU / 16.0) * (self.heart + 6).as_vec2();
        -self.forward.as_vec2().rotate(local)
    }

    fn add(&mut self, host: Option<usize>, aim: Vec2, floor: i32) -> usize {
        self.areas.push(Area { room: None, host, aim, bounds: Rect::around(Cell::ZERO, 0), floor });
        self.areas.len() - 1
    }

    fn link(&mut self, from: usize, to: usize, passage: Passage) {
        self.links.push(Link { ends: [from, to], passage });
    }
}
