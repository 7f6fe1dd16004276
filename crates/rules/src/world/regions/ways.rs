//! Finds a way for each link, clear of all else, and settles heights that stairs can join.

use super::generator::Generator;
use super::plan::{HUB, Link, Passage, Plan, STAIR};
use crate::world::grid::{CARDINALS, Cell, Grid};
use crate::world::paths::DistanceField;
use crate::world::rect::Rect;

/// Cells of a way, its straight ends apart. Any more would be dull.
const LONGEST: u32 = 24;
/// The most cells by which it may be longer than the shortest that could be.
const DETOUR: u32 = 14;

/// Which areas and ways come near each cell. Nothing else may be dug there.
pub struct Claims {
    /// A bit for each area from the lowest up, and for each way from the highest down.
    owners: Grid<u32>,
    margin: i32,
}

impl Claims {
    pub fn add(&mut self, bounds: Rect, owner: u32) {
        for cell in bounds.grown(self.margin).cells() {
            if self.owners.contains(cell) {
                self.owners[cell] |= owner;
            }
        }
    }

    /// Whether none but `friends` come near `cell`. The level's rim is never free.
    pub fn is_free(&self, cell: Cell, friends: u32) -> bool {
        cell.min_element() > 0 && self.owners.contains(cell + 1) && self.owners[cell] & !friends == 0
    }
}

/// Where a way meets an area.
#[derive(Clone, Copy)]
pub struct Port {
    /// The last cell of the area.
    pub cell: Cell,
    /// An index into [`CARDINALS`].
    pub side: usize,
    /// Above the area's floor.
    pub rise: i32,
}

impl Port {
    pub fn outside(&self, cells: i32) -> Cell {
        self.beside(cells, 0)
    }

    pub fn beside(&self, out: i32, aside: i32) -> Cell {
        self.cell + CARDINALS[self.side].rotate(Cell::new(out, aside))
    }
}

pub struct Way {
    pub link: Link,
    pub owner: u32,
    pub ports: [Port; 2],
    /// From one port to the other, without either.
    pub cells: Vec<Cell>,
}

impl Way {
    /// How many cells at each end are level.
    fn landings(link: Link) -> [i32; 2] {
        let first = match link.passage {
            _ if link.gate_end() == Some(0) => 2,
            Passage::Gate => 2,
            Passage::Drop | Passage::Rising => 1,
            _ => 0,
        };
        [first, i32::from(link.passage == Passage::Locked || link.gate_end() == Some(1))]
    }

    /// Whether it cannot be walked backward before its lever is pulled.
    pub fn is_one_way(&self, plan: &Plan) -> bool {
        let [top, bottom] = self.floors(plan);
        self.link.passage == Passage::Gate || top - bottom >= 3 * STAIR
    }

    /// The floor at each port.
    pub fn floors(&self, plan: &Plan) -> [i32; 2] {
        let floor = |end: usize| plan.areas[self.link.ends[end]].floor + self.ports[end].rise;
        [floor(0), floor(1)]
    }

    /// The floor of one of its cells. The stairs begin as near to the higher end as they can.
    pub fn floor(&self, plan: &Plan, index: i32) -> i32 {
        let ([from, to], [first, last]) = (self.floors(plan), Self::landings(self.link));
        let stairs = |cells: i32| STAIR * cells.max(0);
        if self.link.passage == Passage::Drop {
            return if index < first { from } else { to };
        }
        (from - stairs(index + 1 - first))
            .max(to - stairs(self.cells.len() as i32 - index - last))
            .max(from.min(to))
    }
}

pub fn find(plan: &mut Plan, generator: &Generator, size: Cell) -> Option<(Vec<Way>, Claims)> {
    let mut claims = Claims { owners: Grid::filled(size, 0), margin: generator.margin };
    for (index, area) in plan.areas.iter().enumerate() {
        claims.add(area.bounds, 1 << index);
    }
    let (mut ways, mut field) = (Vec::new(), DistanceField::new(size));
    for (index, &link) in plan.links.iter().enumerate() {
        let way = route(
            plan,
            link,
            1 << (31 - index),
            &claims,
            &mut field,
            generator.winds && !link.ends.contains(&HUB),
        )?;
        for &cell in &way.cells {
            claims.add(Rect::around(cell, 0), way.owner);
        }
        ways.push(way);
    }
    settle(plan, &ways);
    (plan.areas[HUB].floor == 0).then_some((ways, claims))
}

fn route(
    plan: &Plan,
    link: Link,
    owner: u32,
    claims: &Claims,
    field: &mut DistanceField,
    winds: bool,
) -> Option<Way> {
    let ([from, to], landings) = (link.ends, Way::landings(link));
    let friends = 1 << from | 1 << to;
    // A way leaves an area straight, and a landing with a lever or a gate stays clear of the rest of it.
    let straight = [1 + landings[0].max(1), 2];
    let first =
        port(plan, from, plan.areas[to].bounds.centre(), straight[0], &|cell| claims.is_free(cell, friends))?;
    let last =
        port(plan, to, first.outside(straight[0]), straight[1], &|cell| claims.is_free(cell, friends))?;

    let (start, end) = (first.outside(straight[0]), last.outside(straight[1]));
    let barred = [
        plan.areas[from].bounds.grown(1),
        plan.areas[to].bounds.grown(1),
        Rect::around(first.outside(straight[0] - 2), 1),
    ];
    field.search(end, LONGEST.min(start.manhattan_distance(end) + DETOUR), |cell| {
        claims.is_free(cell, friends) && !barred.iter().any(|bounds| bounds.contains(cell))
    });
    let mut cells = Vec::new();
    for out in 0..straight[0] {
        cells.push(first.outside(out + 1));
    }
    let (mut cell, mut heading) = (start, CARDINALS[first.side]);
    for steps in (0..field.steps_from(start)?).rev() {
        if winds || field.steps_from(cell + heading) != Some(steps) {
            heading = field.next_step(cell)? - cell;
        }
        cell += heading;
        cells.push(cell);
    }
    cells.push(last.outside(1));
    Some(Way { link, owner, ports: [first, last], cells })
}

/// The place on an area's rim that is nearest to `toward`, and has `straight` free cells outside it.
fn port(
    plan: &Plan,
    area: usize,
    toward: Cell,
    straight: i32,
    is_free: &dyn Fn(Cell) -> bool,
) -> Option<Port> {
    let (bounds, room) = (plan.areas[area].bounds, &plan.areas[area].room);
    let (centre, half, mut best) = (bounds.centre(), bounds.size / 2, (i32::MAX, None));
    for (side, &way) in CARDINALS.iter().enumerate() {
        let slack = (half - 2) * way.perp().abs();
        let port = match room.as_ref().map(|room| room.entrance(side)) {
            Some(Some((cell, rise))) => Port { cell: bounds.origin + cell, side, rise: rise.0.into() },
            Some(None) => continue,
            None => {
                Port { cell: centre + way * half + (toward - centre).clamp(-slack, slack), side, rise: 0 }
            }
        };
        let distance = port.outside(straight).distance_squared(toward);
        if distance < best.0 && (0..straight).all(|out| is_free(port.outside(out + 1))) {
            best = (distance, Some(port));
        }
    }
    best.1
}

/// Lowers each area that is too high for the stairs that lead to it.
fn settle(plan: &mut Plan, ways: &[Way]) {
    for _ in 0..plan.areas.len() {
        for way in ways.iter().filter(|way| way.link.passage != Passage::Drop) {
            let ([from, to], [first, last]) = (way.floors(plan), Way::landings(way.link));
            let excess = (from - to).abs() - STAIR * (way.cells.len() as i32 + 1 - first - last);
            plan.areas[way.link.ends[usize::from(to > from)]].floor -= excess.max(0);
        }
    }
}
