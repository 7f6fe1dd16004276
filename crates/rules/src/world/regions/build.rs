//! Has the region make the heart, the ways and the areas, and stamps the drawn rooms.

use super::generator::BALCONY;
use super::plan::{Area, HUB, Passage, Plan, START};
use super::site::{Part, Site, height};
use super::ways::{Claims, Port, Way};
use crate::world::device::{DeviceKind, Shift, Signal};
use crate::world::grid::{CARDINALS, Cell};
use crate::world::level::Level;
use crate::world::rect::Rect;
use crate::world::terrain::Terrain;
use crate::world::tile::{DoorKind, Tile};

/// What the lever of the way back gives.
pub const WAY_BACK: Signal = 1;
/// What the first level's racks give.
pub const FIRST_CHOICE: Signal = 2;
const GATEPOST: i32 = 280;

/// `finish_heart` may change the heart before any way crosses it.
pub fn build(
    site: &mut Site,
    plan: &Plan,
    ways: &[Way],
    claims: &mut Claims,
    finish_heart: impl Fn(&mut Site),
) {
    mark_aisles(site, plan, ways);
    let (first_style, hub) = (site.dice.roll(0, 3), plan.by_hub(0, 0));
    site.part = Part::Heart;
    for cell in Rect::around(hub, site.generator.sprawl).cells() {
        if claims.is_free(cell, u32::MAX) {
            let at = Cell::new(plan.forward.dot(cell - hub), plan.forward.perp_dot(cell - hub));
            (site.generator.make_heart)(site, &site.spot(cell, at, plan.heart, 0, plan.heart_style));
        }
    }
    finish_heart(site);
    site.part = Part::Way;
    for way in ways {
        make_way(site, plan, way, claims);
    }
    let mut signals = FIRST_CHOICE;
    for (index, area) in plan.areas.iter().enumerate().skip(START) {
        if let Some(room) = &area.room {
            let mut used = [false; 4];
            for way in ways {
                for end in 0..2 {
                    used[way.ports[end].side] |= way.link.ends[end] == index;
                }
            }
            for cell in area.bounds.cells() {
                site.clear(cell);
                site.parts[cell] = Part::Drawn;
            }
            room.stamp(&mut site.level, area.bounds.origin, height(area.floor), used, &mut signals);
        } else {
            make_area(site, area, if area.is_plain { BALCONY } else { (first_style + index as i32) % 4 });
        }
    }
    for way in ways {
        fit_out(site, way);
    }
    site.part = Part::Rock;
    (site.generator.finish)(site);
}

fn mark_aisles(site: &mut Site, plan: &Plan, ways: &[Way]) {
    let mut mark = |bounds: Rect, is_aisle| bounds.cells().for_each(|cell| site.aisles[cell] = is_aisle);
    for way in ways {
        for &cell in &way.cells {
            mark(Rect::around(cell, 0), true);
        }
        for (port, &area) in way.ports.iter().zip(&way.link.ends) {
            let (centre, outward) = (plan.areas[area].bounds.centre(), CARDINALS[port.side]);
            let bend = port.cell + (centre - port.cell) * outward.abs();
            mark(Rect::spanning(port.cell, bend), true);
            mark(Rect::spanning(bend, centre), true);
            mark(Rect::around(centre, 1), true);
        }
    }
    // The hub's aisle goes round the landmark.
    let hub = plan.areas[HUB].bounds;
    mark(hub, true);
    mark(Rect::around(hub.centre(), hub.size.x / 4), false);
}

fn make_way(site: &mut Site, plan: &Plan, way: &Way, claims: &mut Claims) {
    let (passage, style) = (way.link.passage, site.dice.roll(0, 3));
    let mut friends = way.owner;
    for &area in &way.link.ends {
        // A room with no walls could be leapt into from the side of its way.
        friends |= u32::from(plan.areas[area].room.is_none() || !site.generator.is_void()) << area;
    }
    let is_narrow = matches!(passage, Passage::Gate | Passage::Rising) || way.link.gate_end() == Some(0);
    // The middle, its sides, the outsides of its bends, and what lies beyond.
    for &(ahead, aside) in &[(0, 0), (0, 1), (0, -1), (1, 1), (1, -1), (0, 2), (0, -2)] {
        let mut last = way.ports[0].cell;
        for (&middle, index) in way.cells.iter().zip(0..) {
            let heading = middle - std::mem::replace(&mut last, middle);
            let cell = middle + heading.rotate(Cell::new(ahead, aside));
            if aside != 0
                && (is_narrow
                    || !claims.is_free(cell, friends)
                    || site.aisles[cell]
                    || site.parts[cell] == Part::Way
                    || way.link.ends.iter().any(|&area| plan.areas[area].bounds.contains(cell)))
            {
                continue;
            }
            let (before, was_heart) = (site.level.terrain[cell], site.parts[cell] == Part::Heart);
            (site.generator.make_way)(
                site,
                &site.spot(cell, Cell::new(index, aside), Cell::ONE, way.floor(plan, index), style),
            );
            if site.parts[cell] == Part::Way {
                claims.add(Rect::around(cell, 0), way.owner);
                let ceiling = &mut site.level.terrain[cell].ceiling;
                if passage == Passage::Drop {
                    *ceiling = ceiling.map(|ceiling| ceiling.max(height(way.floors(plan)[0] + 200)));
                } else if passage == Passage::Rising && index > 0 && was_heart {
                    site.level.shifts.push(Shift {
                        cell,
                        signal: WAY_BACK,
                        floor: before.floor,
                        ground: before.ground,
                    });
                }
            }
        }
    }
}

fn make_area(site: &mut Site, area: &Area, style: i32) {
    let (centre, half) = (area.bounds.centre(), area.bounds.size / 2);
    let (round, ragged) = site.generator.outlines.get(style as usize).copied().unwrap_or_default();
    let along = if half.x >= half.y { Cell::X } else { Cell::Y } * site.dice.sign();
    site.part = Part::Area;
    for cell in area.bounds.cells() {
        let spot = site.spot(cell, along.rotate(cell - centre), along.rotate(half).abs(), area.floor, style);
        let is_by_aisle = CARDINALS.iter().any(|&step| site.aisles[cell + step]);
        if is_by_aisle
            || spot.radius() * i32::from(round) + spot.patch * i32::from(ragged)
                < 100 * 100 + 25 * i32::from(ragged)
        {
            (site.generator.make_area)(site, &spot);
        }
    }
}

/// Gives a way its door and its lever.
fn fit_out(site: &mut Site, way: &Way) {
    let [first, last] = &way.ports;
    if way.link.passage == Passage::Locked {
        doorway(site, last, 1, DoorKind::Locked);
    } else if way.link.passage == Passage::Gate {
        gate(site, first, 2, WAY_BACK);
    } else if let Some(end) = way.link.gate_end() {
        gate(site, &way.ports[end], 2 - end as i32, way.link.gate);
    }
    if matches!(way.link.passage, Passage::Gate | Passage::Rising) {
        let (niche, floor) = (first.beside(1, 1), site.floor(first.outside(1)));
        site.open(niche, site.level.terrain[first.outside(1)].ground, floor, floor + 170);
        site.level.add_device(DeviceKind::Lever, niche, WAY_BACK);
    }
}

fn gate(site: &mut Site, port: &Port, out: i32, signal: Signal) {
    let cell = port.outside(out);
    doorway(site, port, out, DoorKind::Gate);
    let Terrain { floor, ground, .. } = site.level.terrain[cell];
    site.level.shifts.push(Shift { cell, signal, floor, ground });
}

/// A door between two posts, so many cells `out` from a port.
fn doorway(site: &mut Site, port: &Port, out: i32, kind: DoorKind) {
    let (cell, floor) = (port.outside(out), site.floor(port.outside(out)));
    for &post in &[port.beside(out, 1), port.beside(out, -1)] {
        site.open(post, site.level.terrain[cell].ground, floor, floor);
        site.build(post, if site.generator.is_void() { Tile::Pillar } else { Tile::Wall }, GATEPOST);
    }
    site.clear(cell);
    let terrain = &mut site.level.terrain[cell];
    terrain.ceiling = Some(height(floor + 180));
    terrain.roof = site.generator.has_sky.then_some(height(floor + GATEPOST - 40));
    site.level.tiles[cell] = Tile::shut_door(kind);
}

/// A way that rises is built as it will be, so that the hollows that it cuts off are found. This lays it flat.
pub fn lower_way_back(level: &mut Level) {
    for Shift { cell, floor, ground, .. } in level.shifts.iter_mut().filter(|shift| shift.signal == WAY_BACK)
    {
        std::mem::swap(floor, &mut level.terrain[*cell].floor);
        std::mem::swap(ground, &mut level.terrain[*cell].ground);
    }
}
