//! What a level holds, and what leads to what: a loop of areas round one great space, the heart.

use std::f32::consts::TAU;

use glam::Vec2;

use super::dice::Dice;
use super::{Brief, Region};
use crate::world::device::{NO_SIGNAL, Signal};
use crate::world::grid::{CARDINALS, Cell};
use crate::world::rect::Rect;
use crate::world::rooms::{Role, Room};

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
pub const LOWEST: i32 = 4 * STAIR;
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
    Pattern { route: b"H0248ace0", goal: b'8', back: b'H', end: b'4' },
];
/// The arena faces the start across the heart, and only the last area leads to it.
const TO_ARENA: [Pattern; 2] = [
    Pattern { route: b"0ebH246", goal: b'6', back: b'H', end: b'8' },
    Pattern { route: b"Hbe0246", goal: b'6', back: b'H', end: b'8' },
];

pub struct Area {
    /// As a [`Pattern`] names it in its route, or else 0.
    pub place: u8,
    /// False of the hub, the start, the end and side rooms.
    pub is_in_loop: bool,
    /// Absent where the region's generator makes the area.
    pub room: Option<Box<Room>>,
    /// What a side room hangs from. All others stand round the heart.
    pub host: Option<usize>,
    /// Where it belongs, from the hub: roughly, until it is placed.
    pub aim: Vec2,
    pub bounds: Rect,
    pub floor: i32,
    /// Whether it is left as bare as the start's.
    pub is_plain: bool,
}

impl Area {
    pub fn is_made_in_loop(&self) -> bool {
        self.is_in_loop && self.room.is_none()
    }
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
    /// What opens a gate across it, if it has one.
    pub gate: Signal,
}

impl Link {
    /// The end that has the gate. By the hub, a gate could be walked round.
    pub fn gate_end(&self) -> Option<usize> {
        (self.gate != NO_SIGNAL).then_some(usize::from(self.ends[0] == HUB))
    }

    /// Where it leads from `area`, if it touches that.
    pub fn across(&self, area: usize) -> Option<usize> {
        let [from, to] = self.ends;
        (area == from || area == to).then(|| from + to - area)
    }
}

pub struct Plan {
    pub areas: Vec<Area>,
    /// The way to the end, the way back from the goal, and then all that need no particular place.
    pub links: Vec<Link>,

    pub goal: usize,
    /// From the start toward the hub.
    pub forward: Cell,
    /// From the hub to the heart's edge: forward, and sideways.
    pub heart: Cell,
    /// Which of its two hearts the region makes.
    pub heart_style: i32,
}

impl Plan {
    pub fn new(brief: &Brief, dice: &mut Dice) -> Self {
        let is_first = brief.depth == 1;
        let pattern = match brief.task {
            _ if is_first => &FIRST,
            Role::Arena => dice.pick(&TO_ARENA),
            _ => dice.pick(&PATTERNS),
        };
        let growth = if is_first { Cell::ZERO } else { Cell::new(dice.roll(0, 2), dice.roll(0, 1)) };
        let mut plan = Self {
            areas: Vec::new(),
            links: Vec::new(),

            goal: 0,
            // The moon is in the east.
            forward: if brief.region == Region::Ruins { Cell::X } else { *dice.pick(&CARDINALS) },
            heart: brief.generator.heart + growth,
            heart_style: 1 - brief.depth as i32 % 2,
        };
        let is_formal = is_first || brief.task == Role::Arena || brief.region == Region::Ossuary;
        plan.lay_loop(pattern, brief.task, dice);
        if !is_formal {
            plan.areas[START].aim += (plan.forward.perp() * dice.roll(-7, 7)).as_vec2();
        }
        plan
    }

    /// The cell that is so far beyond the hub, and so far to one side.
    pub fn by_hub(&self, ahead: i32, aside: i32) -> Cell {
        self.areas[HUB].bounds.centre() + self.forward.rotate(Cell::new(ahead, aside))
    }

    fn lay_loop(&mut self, pattern: &Pattern, task: Role, dice: &mut Dice) {
        let (hand, is_arena) = (dice.sign(), task == Role::Arena);
        self.reach(b'H', hand, 0);
        self.reach(b'0', hand, STAIR * dice.roll(5, 8));
        self.reach(pattern.end, hand, if is_arena { HIGHEST } else { 2 * STAIR });
        // An area of the loop may have the same bearing, and lie behind it.
        self.areas[END].place = 0;
        // These two are set once the goal is known.
        self.link(HUB, END, if task == Role::Key { Passage::Locked } else { Passage::Open });
        self.link(HUB, HUB, Passage::Gate);
        let mut last = self.reach(pattern.route[0], hand, LOWEST);
        for &place in &pattern.route[1..] {
            let floor = self.areas[last].floor + STAIR * dice.roll(-2, 5);
            let area = self.reach(place, hand, floor.clamp(LOWEST, HIGHEST));
            self.link(last, area, Passage::Open);
            last = area;
        }
        self.goal = self.reach(pattern.goal, hand, 0);
        self.areas[self.goal].floor += 2 * STAIR;
        self.links[0].ends[0] = if is_arena { self.goal } else { HUB };
        self.links[BACK].ends = [self.goal, self.reach(pattern.back, hand, 0)];
        if pattern.back == b'H' {
            self.links[BACK].passage = *dice.pick(&[Passage::Drop, Passage::Gate, Passage::Rising]);
        }
    }

    /// The area at `place`, which is added with this `floor` if it is new. `hand` is -1 to mirror the loop.
    fn reach(&mut self, place: u8, hand: i32, floor: i32) -> usize {
        self.areas.iter().position(|area| area.place == place).unwrap_or_else(|| {
            let sixteenths = char::from(place).to_digit(16).unwrap_or(0) as i32;
            let local =
                Vec2::from_angle((hand * sixteenths) as f32 * TAU / 16.0) * (self.heart + 6).as_vec2();
            let aim = if place == b'H' { Vec2::ZERO } else { -self.forward.as_vec2().rotate(local) };
            self.add(place, aim, floor)
        })
    }

    pub fn add(&mut self, place: u8, aim: Vec2, floor: i32) -> usize {
        let bounds = Rect::around(Cell::ZERO, 0);
        self.areas.push(Area {
            place,
            room: None,
            host: None,
            is_in_loop: self.areas.len() > END,
            aim,
            bounds,
            floor,
            is_plain: self.areas.len() == START,
        });
        self.areas.len() - 1
    }

    pub fn link(&mut self, from: usize, to: usize, passage: Passage) {
        self.links.push(Link { ends: [from, to], passage, gate: NO_SIGNAL });
    }
}
