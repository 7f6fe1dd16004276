//! A plan in the making, and the verbs in which shapes are written.

use std::f32::consts::TAU;

use glam::Vec2;

use super::blueprint::{Blueprint, Opening, Shape};
use crate::world::device::Signal;
use crate::world::grid::{CARDINALS, Cell};
use crate::world::rect::Rect;
use crate::world::regions::dice::Dice;
use crate::world::regions::plan::{HUB, Passage, Plan, STAIR, START};
use crate::world::regions::{Brief, layout};
use crate::world::rooms::Role;

/// Cells from the middle of the hub to its edge. The landmark takes the inner half.
pub const HUB_RADIUS: i32 = 4;
/// The fewest cells between areas that leave room for a gate.
const GATE_GAP: i32 = 4;
/// The signals of drawn rooms stay below this.
const FIRST_GATE: Signal = 60;
const FIRST_WAVE: Signal = 75;
/// The plain rooms that one level may use up.
const ROOMS_PER_VISIT: u32 = 2;

/// What happens in an area.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Quiet,
    Fight,
    /// A fight, with a gate on the way on.
    Barred,
    /// A siege's enemies come from it.
    Waves,
    Maze,
    /// A choice of relics, before an arena.
    Relics,
    Fork,
}

pub struct Slot {
    pub purpose: Purpose,
    pub has_incident: bool,
    /// From its middle to its edge, as the level's start sees it. A drawn room has its own size.
    pub half: Cell,
    /// The way in which it lies from its host, or else from the hub.
    way: Vec2,
    /// The cells by which it may jut into the heart.
    overlap: i32,
}

pub struct Outline<'a, 'dice> {
    pub blueprint: &'a Blueprint,
    brief: &'a Brief<'a>,
    pub dice: &'dice mut Dice,
    pub plan: Plan,
    /// One for each area.
    pub slots: Vec<Slot>,
    /// Of the drawn rooms so far.
    pub names: Vec<&'static str>,
    /// -1 mirrors the level.
    hand: i32,
    recasts: u32,
}

/// What opens the gate out of a barred area.
pub fn gate_of(area: usize) -> Signal {
    FIRST_GATE + area as Signal
}

/// What calls its second wave.
pub fn second_wave_of(area: usize) -> Signal {
    FIRST_WAVE + area as Signal
}

impl<'a, 'dice> Outline<'a, 'dice> {
    /// The hub, the start, and the way between them.
    pub fn new(blueprint: &'a Blueprint, brief: &'a Brief, recasts: u32, dice: &'dice mut Dice) -> Self {
        let heart = if blueprint.shape == Shape::Shaft {
            Cell::splat(11)
        } else {
            (brief.generator.heart - Cell::new(dice.roll(0, 1), dice.roll(0, 1)))
                .clamp(Cell::new(8, 7), Cell::splat(10))
        };
        let (forward, heart_style, hand) = (*dice.pick(&CARDINALS), dice.roll(0, 1), dice.sign());
        let plan = Plan { areas: Vec::new(), links: Vec::new(), goal: HUB, forward, heart, heart_style };
        let mut outline =
            Self { blueprint, brief, dice, plan, slots: Vec::new(), names: Vec::new(), hand, recasts };
        outline.add(Vec2::ZERO, 0, 0, Purpose::Quiet);
        let (side, lean) = (outline.dice.sign() as f32, outline.dice.roll(-8, 8) as f32 / 10.0);
        let (bearing, overlap, stairs) = match blueprint.opening {
            Opening::Balcony => (lean, 0, 6),
            Opening::Gallery => (1.6 * side, 2, 10),
            Opening::Doorway => (0.0, -4, 1),
            Opening::Shore => (1.3 * side, 3, 0),
            Opening::Close => (0.0, -2, 1),
        };
        outline.round(bearing, overlap, stairs * STAIR, Purpose::Quiet);
        outline.slots[START].half = Cell::new(2, 3);
        outline.plan.link(START, HUB, Passage::Open);
        outline
    }

    fn add(&mut self, way: Vec2, overlap: i32, floor: i32, purpose: Purpose) -> usize {
        let area = self.plan.add(0, way, floor);
        self.plan.areas[area].is_in_loop = area > START;
        let half = Cell::new(self.dice.roll(4, 5), self.dice.roll(3, 4));
        self.slots.push(Slot { purpose, has_incident: false, half, way: way.normalize_or_zero(), overlap });
        area
    }

    /// An area at the heart's edge. Its `bearing` from the hub is in sixteenths of a turn, and the start's is about 0.
    pub fn round(&mut self, bearing: f32, overlap: i32, floor: i32, purpose: Purpose) -> usize {
        let local =
            Vec2::from_angle(self.hand as f32 * bearing * TAU / 16.0) * (self.plan.heart + 6).as_vec2();
        self.add(-self.plan.forward.as_vec2().rotate(local), overlap, floor, purpose)
    }

    /// An area next to `host`, and so many `stairs` higher. It is straight on, or a `turn` of 1 or -1 to one side.
    pub fn beyond(&mut self, host: usize, turn: i32, stairs: i32, purpose: Purpose) -> usize {
        let heading = self.slots[host].way;
        let ahead = if heading.x.abs() > heading.y.abs() { Vec2::X * heading.x } else { Vec2::Y * heading.y };
        let way = if turn == 0 { ahead } else { ahead.perp() * (turn * self.hand) as f32 }.normalize();
        let area = self.add(way, -2, self.plan.areas[host].floor + stairs * STAIR, purpose);
        self.plan.areas[area].host = Some(host);
        self.plan.areas[area].aim = self.plan.areas[host].aim + way * 14.0;
        area
    }

    /// A way on, which has a gate if `from` is barred.
    pub fn join(&mut self, from: usize, to: usize, passage: Passage) {
        self.plan.link(from, to, passage);
        if self.slots[from].purpose == Purpose::Barred {
            self.shut_last_way(gate_of(from));
        }
    }

    pub fn shut_last_way(&mut self, signal: Signal) {
        if let Some(link) = self.plan.links.last_mut() {
            link.gate = signal;
        }
    }

    /// Adds an area [`Self::beyond`] `host`, and the way to it.
    pub fn go_on(&mut self, host: usize, turn: i32, stairs: i32, purpose: Purpose) -> usize {
        let area = self.beyond(host, turn, stairs, purpose);
        self.join(host, area, Passage::Open);
        area
    }

    /// Makes `area` the next drawn room for `role`. A plain one can be crossed in a straight line.
    pub fn draw(&mut self, area: usize, role: Role) {
        let mut drawings = self.brief.drawings(role);
        drawings.retain(|drawing| role != Role::Plain || drawing.sides()[0]);
        let Blueprint { first_room, visit, depth, .. } = *self.blueprint;
        // Forks are shared between regions, and any level may have one.
        let used = match role {
            Role::Plain => visit * ROOMS_PER_VISIT,
            Role::Fork => depth,
            _ => visit,
        };
        // The lists have different lengths, but their choices should not go together where they have the same.
        let first = (first_room / (1 + role as u32) + used + self.recasts) as usize;
        let mut choices = drawings.iter().cycle().skip(first % drawings.len()).take(drawings.len());
        let drawing = choices.find(|drawing| !self.names.contains(&drawing.name)).unwrap_or(&drawings[0]);
        self.names.push(drawing.name);
        self.plan.areas[area].room = Some(Box::new(drawing.read(self.brief.legend)));
    }

    /// If the level has an incident, it takes the place of the fight in `area`. This comes before the way on.
    pub fn offer_to_incident(&mut self, area: usize) {
        let slot = &mut self.slots[area];
        if self.blueprint.has_incident {
            (slot.has_incident, slot.half) = (true, Cell::splat(4));
            slot.purpose = if slot.purpose == Purpose::Waves { Purpose::Waves } else { Purpose::Quiet };
        }
    }

    /// Most levels have a secret or a shrine, off `host`.
    pub fn add_side_room(&mut self, host: usize, turn: i32) {
        if let Some(role) =
            *self.dice.pick(&[Some(Role::Secret), Some(Role::Secret), Some(Role::Shrine), None])
        {
            let area = self.beyond(host, turn, 0, Purpose::Quiet);
            self.plan.link(host, area, Passage::Open);
            self.draw(area, role);
        }
    }

    /// Gives each area its place, in the order that they were added. Returns the size of the level.
    pub fn arrange(&mut self) -> Cell {
        let (plan, gap) = (&mut self.plan, self.brief.generator.gap.max(GATE_GAP));
        let heart = plan.forward.rotate(plan.heart).abs();
        let (mut least, mut most) = (-heart, heart);
        plan.areas[HUB].bounds = Rect::around(Cell::ZERO, HUB_RADIUS);
        for (index, slot) in self.slots.iter().enumerate().skip(START) {
            layout::turn(plan, index, false, false, self.dice);
            let area = &plan.areas[index];
            let half =
                area.room.as_ref().map_or(plan.forward.rotate(slot.half).abs(), |room| room.size() / 2);
            let origin = area.host.map_or(Cell::ZERO, |host| plan.areas[host].bounds.centre()).as_vec2();
            let kept_clear = Rect::spanning(-heart, heart).grown(-slot.overlap);
            let (_, bounds) = layout::slide(plan, origin, slot.way, half, kept_clear, gap);
            let moved = bounds.centre().as_vec2() - area.aim;
            plan.areas[index].bounds = bounds;
            // What hangs from it moves with it.
            for later in index..plan.areas.len() {
                let mut hosts = std::iter::successors(Some(later), |&area| plan.areas[area].host);
                if hosts.any(|host| host == index) {
                    plan.areas[later].aim += moved;
                }
            }
            (least, most) = (least.min(bounds.origin), most.max(bounds.origin + 2 * half));
        }
        for index in 0..plan.areas.len() {
            layout::turn(plan, index, true, false, self.dice);
            plan.areas[index].bounds.origin += layout::BORDER - least;
        }
        most - least + 2 * layout::BORDER + 1
    }
}
