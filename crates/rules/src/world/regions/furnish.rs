//! Adds what the game needs: the start, the beacons, posts for fights and loot, lights and the story.

use glam::Vec2;

use super::Brief;
use super::build::FIRST_CHOICE;
use super::plan::{Area, BACK, END, HUB, Plan, START};
use super::site::{Part, Site};
use super::ways::Way;
use crate::world::device::{DeviceKind, NO_SIGNAL, Post, PostKind, Signal, TASK_DONE};
use crate::world::grid::{CARDINALS, Cell, Grid, centre_of};
use crate::world::level::{Fixture, Inscription, Level, Prop};
use crate::world::rect::Rect;
use crate::world::rooms::Role;
use crate::world::story;

pub const FIGHTS: std::ops::RangeInclusive<usize> = 5..=7;
/// Cells from the start within which nothing waits, and nothing that could see it.
const CALM: (i32, i32) = (8, 13);
/// Cells between lights.
const SPACING: f32 = 5.5;

/// Adds the things that stand in the way, so that hollows are filled after them.
pub fn stand_things(site: &mut Site, plan: &Plan, brief: &Brief) -> Option<()> {
    let hub = plan.areas[HUB].bounds.centre();
    site.level.start = plan.areas[START].bounds.centre() + plan.forward;
    site.level.heading = plan.forward.as_vec2().to_angle().rem_euclid(std::f32::consts::TAU);
    site.aisles[site.level.start] = true;
    if brief.depth == 1 {
        for aside in -1..=1 {
            site.level.add_device(
                DeviceKind::Rack,
                hub + plan.forward.rotate(Cell::new(-1, aside)),
                FIRST_CHOICE,
            );
        }
    }
    let mut beacons = if brief.task == Role::Beacon { 2 } else { 0 };
    let made = plan.ring.clone().filter(|&area| plan.areas[area].room.is_none() && area != plan.goal);
    for area in made {
        let is_by_aisle = |site: &Site, cell: Cell| {
            CARDINALS
                .into_iter()
                .any(|step| site.aisles[cell + step] && site.floor(cell + step) == site.floor(cell))
        };
        if beacons > 0 {
            let cell =
                choose(site, &plan.areas[area], &|site, cell| !site.aisles[cell] && is_by_aisle(site, cell))?;
            site.level.add_device(DeviceKind::Beacon, cell, NO_SIGNAL);
            beacons -= 1;
        }
    }
    (beacons == 0).then_some(())
}

/// `walked` are the cells that can be walked to.
pub fn post(site: &mut Site, plan: &Plan, brief: &Brief, ways: &[Way], walked: &Grid<bool>) -> Option<()> {
    let level = &mut site.level;
    let (mut posts, mut spawns) = (std::mem::take(&mut level.posts), std::mem::take(&mut level.spawns));
    posts.retain(|post| post.kind == PostKind::Loot || post.signal != NO_SIGNAL || is_calm(level, post.cell));
    spawns.retain(|spawn| spawn.name == "key" || spawn.signal != NO_SIGNAL || is_calm(level, spawn.cell));
    (level.posts, level.spawns) = (posts, spawns);
    let is_fight = |site: &Site, area: &Area| {
        site.level.posts.iter().any(|post| post.kind != PostKind::Loot && area.bounds.contains(post.cell))
    };
    let is_on_the_way =
        |index: usize| index != END && plan.areas[index].host.is_none_or(|host| host == plan.goal);
    let mut fights = (0..plan.areas.len())
        .filter(|&index| is_on_the_way(index) && is_fight(site, &plan.areas[index]))
        .count();
    // The heart is empty when it is first seen, and not when it is come back to.
    // Where there is an arena, that is the last fight instead.
    let (kind, signal) =
        if brief.task == Role::Arena { (PostKind::Loot, NO_SIGNAL) } else { (PostKind::Group, TASK_DONE) };
    add_post(site, kind, plan.areas[HUB].bounds.centre() + 2 * plan.forward, signal);
    fights += 1;
    if brief.task == Role::Arena {
        add_post(site, PostKind::Loot, ways[0].ports[1].outside(2), NO_SIGNAL);
    }
    for area in plan.areas[plan.ring.clone()].iter().filter(|area| area.room.is_none()) {
        let is_free = |site: &Site, cell: Cell| walked[cell] && !site.aisles[cell];
        if let Some(cell) = choose(site, area, &is_free) {
            add_post(site, PostKind::Loot, cell, NO_SIGNAL);
        }
        let centre = area.bounds.centre();
        let is_roomy = |site: &Site, cell: Cell| {
            Rect::around(cell, 1).cells().all(|cell| walked[cell]) && is_calm(&site.level, cell)
        };
        let middle =
            Some(centre).filter(|&cell| is_roomy(site, cell)).or_else(|| choose(site, area, &is_roomy));
        let Some(middle) = middle.filter(|_| fights < *FIGHTS.end()) else { continue };
        fights += 1;
        add_post(site, PostKind::Group, middle, NO_SIGNAL);
        let is_high = |site: &Site, cell: Cell| {
            site.floor(cell) > site.floor(middle) + 50 && is_calm(&site.level, cell)
        };
        if let Some(cell) = choose(site, area, &is_high).filter(|_| brief.depth > 2) {
            add_post(site, PostKind::Perch, cell, NO_SIGNAL);
        }
    }
    // A long way has a sentry, and on a bridge that is the best of fights.
    for way in &ways[BACK + 1..] {
        let cell = way.cells[way.cells.len() / 2];
        let is_long = way.cells.len() >= if site.manner.gulf.is_some() { 7 } else { 12 };
        if is_long && is_calm(&site.level, cell) {
            add_post(site, PostKind::Foe, cell, NO_SIGNAL);
        }
    }
    FIGHTS.contains(&fights).then_some(())
}

fn add_post(site: &mut Site, kind: PostKind, cell: Cell, signal: Signal) {
    site.level.posts.push(Post { kind, cell, signal });
}

/// Whether a fight round `cell` leaves the start in peace.
fn is_calm(level: &Level, cell: Cell) -> bool {
    let distance = cell.distance_squared(level.start);
    let is_seen = |step: Cell| level.in_sight(centre_of(level.start), centre_of(cell + step));
    distance > CALM.1 * CALM.1
        || (distance > CALM.0 * CALM.0
            && !is_seen(Cell::ZERO)
            && !CARDINALS.into_iter().any(|step| is_seen(2 * step)))
}

/// A bare cell of the area that `suits`, by chance.
fn choose(site: &mut Site, area: &Area, suits: &dyn Fn(&Site, Cell) -> bool) -> Option<Cell> {
    let Rect { origin, size } = area.bounds;
    let (count, first) = (area.bounds.area(), site.dice.roll(0, area.bounds.area()));
    // A prime stride that no side has as a factor comes to every cell, and not row by row.
    (0..count)
        .map(|tried| (first + tried * 37) % count)
        .map(|index| origin + Cell::new(index % size.x, index / size.x))
        .find(|&cell| {
            site.parts[cell] == Part::Area
                && site.is_bare(cell)
                && site.level.posts.iter().all(|post| post.cell != cell)
                && site.level.spawns.iter().all(|spawn| spawn.cell != cell)
                && suits(site, cell)
        })
}

/// Lights each end of each way, so that the ways on are seen, and then whatever is still dark.
pub fn light(site: &mut Site, ways: &[Way], walked: &Grid<bool>) {
    for (index, way) in ways.iter().enumerate() {
        for (port, end) in way.ports.into_iter().zip(0..) {
            let colour = site.manner.flames[usize::from(index <= BACK && index + end == 1)];
            let across = CARDINALS[port.side].perp();
            for cell in [
                port.outside(1) + across,
                port.outside(1) - across,
                port.outside(2) + across,
                port.outside(1),
            ] {
                kindle(site, cell, colour, SPACING * 0.7);
            }
        }
    }
    for cell in walked.cells().filter(|&cell| walked[cell] && cell.element_sum() % 3 == 0) {
        if CARDINALS.into_iter().any(|step| walked.get(cell + step) != Some(true)) {
            kindle(
                site,
                cell,
                site.manner.flames[0],
                if site.manner.has_sky { SPACING * 1.3 } else { SPACING },
            );
        }
    }
}

/// A torch or a brazier, unless a light is already within `spacing`.
fn kindle(site: &mut Site, cell: Cell, colour: u32, spacing: f32) {
    let is_near = |place: Vec2| place.distance_squared(centre_of(cell)) < spacing * spacing;
    if !site.is_bare(cell)
        || site.parts[cell] == Part::Drawn
        || site.level.lights.iter().any(|light| is_near(light.position.truncate()))
    {
        return;
    }
    if site.wall_beside(cell).is_some() && !site.manner.has_sky {
        site.lamp(cell, Fixture::Torch, colour);
    } else if !site.aisles[cell] && cell.distance_squared(site.level.start) > 8 {
        site.lamp(cell, Fixture::Brazier, colour);
    }
}

/// Writes the level's lines of the story along the loop, on a wall where there is one.
pub fn inscribe(site: &mut Site, plan: &Plan, walked: &Grid<bool>) {
    let made = plan.ring.clone().filter(|&area| plan.areas[area].room.is_none());
    for (area, line) in made.zip(story::lines(site.level.depth)) {
        let (area, has_sky) = (&plan.areas[area], site.manner.has_sky);
        let is_walled =
            |site: &Site, cell: Cell| !has_sky && walked[cell] && site.wall_beside(cell).is_some();
        let wall = choose(site, area, &is_walled).and_then(|cell| Some(cell + site.wall_beside(cell)?));
        let cell = wall.or_else(|| {
            let sign = choose(site, area, &|site, cell| walked[cell] && !site.aisles[cell])?;
            site.put(sign, Prop::Sign);
            Some(sign)
        });
        site.level.inscriptions.extend(cell.map(|cell| Inscription { cell, text: line.into() }));
    }
}
