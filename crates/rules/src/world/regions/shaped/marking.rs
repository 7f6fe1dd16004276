//! Marks what each area is for: posts for the game to fill, zones, and the devices of a task.

use super::blueprint::{Blueprint, Shape};
use super::maze::{self, JUNCTIONS};
use super::outline::{HUB_RADIUS, Purpose, Slot, gate_of, second_wave_of};
use crate::world::device::{
    DeviceKind, INCIDENT, NO_SIGNAL, PURSUIT, Post, PostKind, REFUGE, Signal, TASK_DONE, WAVES,
};
use crate::world::grid::{CARDINALS, Cell};
use crate::world::level::Spawn;
use crate::world::regions::plan::{Area, HUB, Plan, START};
use crate::world::regions::posts::{self, is_calm};
use crate::world::regions::site::Site;
use crate::world::regions::ways::Way;
use crate::world::zone::{Zone, ZoneKind};

/// From the hub: toward the start, and to one side. The most prominent are first.
const GIFTS: [Cell; 5] =
    [Cell::new(3, 0), Cell::new(3, 2), Cell::new(3, -2), Cell::new(1, 3), Cell::new(1, -3)];
const ALTAR: Cell = Cell::new(-1, 3);
/// Cells from the start. Creatures that fight each other any nearer would rouse themselves before the player moves.
const INCIDENT_DISTANCE: i32 = 15;

pub fn area_for<'a>(plan: &'a Plan, slots: &[Slot], purpose: Purpose) -> Option<&'a Area> {
    slots.iter().position(|slot| slot.purpose == purpose).map(|index| &plan.areas[index])
}

/// It fails if a fight would be too near the start.
pub fn mark(site: &mut Site, plan: &Plan, slots: &[Slot], ways: &[Way], blueprint: &Blueprint) -> Option<()> {
    let level = &site.level;
    let posted = level.posts.iter().filter(|post| post.signal == NO_SIGNAL).map(|post| post.cell);
    let named = level.spawns.iter().filter(|spawn| !matches!(spawn.name, "key" | "spikes"));
    posted.chain(named.map(|spawn| spawn.cell)).all(|cell| is_calm(level, cell)).then_some(())?;
    for (index, (area, slot)) in plan.areas.iter().zip(slots).enumerate() {
        match slot.purpose {
            Purpose::Fight | Purpose::Barred if area.room.is_none() => mark_fight(site, area)?,
            Purpose::Waves => {
                // One side sends two waves even where no other room has a second.
                let waves = 1 + usize::from(index <= START + 1 + blueprint.second_waves);
                // They gather in the way to the heart, since from the area itself some would be too far off to come.
                let way = ways.iter().find(|way| way.link.ends == [HUB, index])?;
                for _ in 0..waves {
                    post(site, PostKind::Group, way.ports[0].outside(1), WAVES);
                }
                mark_loot(site, area);
            }
            Purpose::Maze => mark_maze(site, area, ways),
            Purpose::Relics => offer_relics(site, area, ways, index),
            Purpose::Fork => zone(site, ZoneKind::Trigger, area, ways, REFUGE),
            _ => {}
        }
        if slot.purpose == Purpose::Barred {
            zone(site, ZoneKind::Fight, area, ways, gate_of(index));
        }
        if slot.has_incident {
            let centre = area.bounds.centre();
            let is_far = centre.distance_squared(site.level.start) > INCIDENT_DISTANCE.pow(2);
            (is_far && is_calm(&site.level, centre)).then_some(())?;
            zone(site, ZoneKind::Trigger, area, ways, INCIDENT);
        }
    }
    let fights = (0..slots.len()).rev().filter(|&index| {
        matches!(slots[index].purpose, Purpose::Fight | Purpose::Barred) && plan.areas[index].room.is_none()
    });
    // More than one would hold the player too long in front of the monster.
    let second_waves = if blueprint.shape == Shape::Chase { 1 } else { blueprint.second_waves };
    for index in fights.take(second_waves) {
        zone(site, ZoneKind::Trigger, &plan.areas[index], ways, second_wave_of(index));
        post(site, PostKind::Group, plan.areas[index].bounds.centre(), second_wave_of(index));
    }
    mark_hub(site, plan, ways, blueprint.shape);
    Some(())
}

fn mark_hub(site: &mut Site, plan: &Plan, ways: &[Way], shape: Shape) {
    let front = CARDINALS[ways[0].ports[1].side];
    let by_hub = |place: Cell| plan.areas[HUB].bounds.centre() + front.rotate(place);
    for place in GIFTS {
        post(site, PostKind::Gift, by_hub(place), NO_SIGNAL);
    }
    match shape {
        // The heart is empty until the player comes back to it.
        Shape::Errand => post(site, PostKind::Group, by_hub(Cell::NEG_X * HUB_RADIUS), TASK_DONE),
        Shape::Siege => site.level.add_device(DeviceKind::Altar, by_hub(ALTAR), gate_of(HUB)),
        Shape::Chase => {
            // It comes from behind, once the player is through the first area.
            zone(site, ZoneKind::Trigger, &plan.areas[ways[2].link.ends[1]], ways, PURSUIT);
            hide_monster(site, ways[1].ports[1].outside(1));
        }
        _ => {}
    }
}

fn post(site: &mut Site, kind: PostKind, cell: Cell, signal: Signal) {
    site.level.posts.push(Post { kind, cell, signal });
}

fn zone(site: &mut Site, kind: ZoneKind, area: &Area, ways: &[Way], signal: Signal) {
    let port = ways.iter().map(|way| way.ports[0].cell).find(|&cell| area.bounds.contains(cell));
    let way_out = port.unwrap_or(area.bounds.centre());
    site.level.zones.push(Zone { kind, bounds: area.bounds, signal, way_out, entered_at: None });
}

fn hide_monster(site: &mut Site, cell: Cell) {
    site.level.spawns.push(Spawn { name: "monster", cell, asleep: false, elite: false, signal: PURSUIT });
}

fn mark_fight(site: &mut Site, area: &Area) -> Option<()> {
    posts::mark_fight(site, area)?;
    mark_loot(site, area);
    Some(())
}

fn mark_loot(site: &mut Site, area: &Area) {
    if let Some(cell) = site.choose(area.bounds, &|site, cell| site.is_aside(cell)) {
        posts::add(site, PostKind::Loot, cell);
    }
}

/// Three beacons near three corners, with guards. The monster is at the far side.
fn mark_maze(site: &mut Site, area: &Area, ways: &[Way]) {
    let (last, first_corner) = (JUNCTIONS - 1, site.dice.roll(0, 3) as usize);
    let corners = [Cell::ZERO, Cell::X, Cell::ONE, Cell::Y];
    for (number, corner) in corners.into_iter().cycle().skip(first_corner).take(4).enumerate() {
        let inward = Cell::ONE - 2 * corner;
        let junction = corner * last + inward * Cell::new(site.dice.roll(0, 1), site.dice.roll(0, 1));
        let cell = maze::corner_of(area, junction);
        if number < 3 {
            site.level.add_device(DeviceKind::Beacon, cell, NO_SIGNAL);
            posts::add(site, PostKind::Group, cell + Cell::ONE);
        }
        posts::add(site, PostKind::Loot, cell + Cell::X);
        posts::add(site, PostKind::Foe, maze::corner_of(area, corner + 2));
    }
    zone(site, ZoneKind::Dark, area, ways, PURSUIT);
    hide_monster(site, ways[2].ports[0].cell);
}

/// Three pedestals, along one side of the way on.
fn offer_relics(site: &mut Site, area: &Area, ways: &[Way], index: usize) {
    let Some(way) = ways.iter().find(|way| way.link.ends[0] == index) else { return };
    let onward = CARDINALS[way.ports[0].side];
    for place in [Cell::new(2, 2), Cell::new(2, -2), Cell::new(0, 2)] {
        site.level.add_device(
            DeviceKind::Pedestal,
            area.bounds.centre() + onward.rotate(place),
            gate_of(index),
        );
    }
}
