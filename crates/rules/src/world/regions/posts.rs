//! Marks where the game is to put fights and loot.

use super::Brief;
use super::plan::{Area, BACK, END, Plan};
use super::site::Site;
use super::ways::Way;
use crate::world::device::{NO_SIGNAL, Post, PostKind, TASK_DONE};
use crate::world::grid::{CARDINALS, Cell, centre_of};
use crate::world::level::Level;
use crate::world::rect::Rect;
use crate::world::rooms::Role;

/// Those in side rooms, and sentries, are not counted.
const FEWEST_FIGHTS: u32 = 5;
const MOST_FIGHTS: u32 = 7;
/// Cells from the start within which no enemy waits, and within which none waits in sight of it.
const CLEAR: i32 = 8;
const UNSEEN: i32 = 13;
/// A place that is this many cells from anything else gets a find.
const LONELY: u32 = 16;

/// It fails if there is room for too few fights, or if a drawn room's is too near the start.
pub fn mark(site: &mut Site, plan: &Plan, brief: &Brief, ways: &[Way]) -> Option<()> {
    let level = &site.level;
    let mut fought = 0_u32;
    for post in &level.posts {
        (post.signal != NO_SIGNAL || is_calm(level, post.cell)).then_some(())?;
        for (index, area) in plan.areas.iter().enumerate() {
            let is_on_the_way = index != END && area.host.is_none_or(|host| host == plan.goal);
            fought |=
                u32::from(post.kind != PostKind::Loot && is_on_the_way && area.bounds.contains(post.cell))
                    << index;
        }
    }
    for spawn in &level.spawns {
        (matches!(spawn.name, "key" | "spikes") || is_calm(level, spawn.cell)).then_some(())?;
    }
    // The last fight is the arena's, or else in the heart, which is empty until the player comes back to it.
    let mut fights = fought.count_ones() + 1;
    if brief.task == Role::Arena {
        add(site, PostKind::Loot, plan.by_hub(2, 0));
        add(site, PostKind::Loot, ways[0].ports[1].outside(2));
    } else {
        site.level.posts.push(Post { kind: PostKind::Group, cell: plan.by_hub(2, 0), signal: TASK_DONE });
    }
    for area in plan.areas.iter().filter(|area| area.is_made_in_loop()) {
        if fights < MOST_FIGHTS && mark_fight(site, area).is_some() {
            fights += 1;
        }
        if let Some(cell) =
            site.choose(area.bounds, &|site, cell| site.is_aside(cell) && is_calm(&site.level, cell))
        {
            add(site, PostKind::Loot, cell);
        }
    }
    // A long way has a sentry, which on a bridge is the best of fights. So has the way to a room with none.
    let long = if site.generator.gulf.is_some() { 7 } else { 12 };
    for way in ways.iter().skip(BACK + 1) {
        let (to, area) = (way.link.ends[1], &plan.areas[way.link.ends[1]]);
        let is_to_quiet_room = area.is_in_loop && area.room.is_some() && fought & 1 << to == 0;
        if way.cells.len() >= long || is_to_quiet_room {
            // Midway, or else as near to that as the start allows.
            let (before, after) = way.cells.split_at(way.cells.len() / 2);
            let is_far = |cell: &&Cell| is_calm(&site.level, **cell);
            if let Some(&cell) = after.iter().find(is_far).or_else(|| before.iter().rfind(is_far)) {
                add(site, PostKind::Foe, cell);
            }
        }
    }
    for cell in site.walked.cells() {
        let is_near = |other: Cell| other.manhattan_distance(cell) < LONELY;
        if site.walked[cell]
            && !is_near(site.level.start)
            && !site.level.posts.iter().any(|post| is_near(post.cell))
        {
            add(site, PostKind::Loot, cell);
        }
    }
    (FEWEST_FIGHTS..=MOST_FIGHTS).contains(&fights).then_some(())
}

pub fn mark_fight(site: &mut Site, area: &Area) -> Option<()> {
    let is_roomy = |site: &Site, cell: Cell| {
        Rect::around(cell, 1).cells().all(|cell| site.walked[cell]) && is_calm(&site.level, cell)
    };
    let mut middle = area.bounds.centre();
    if !is_roomy(site, middle) {
        middle = site.choose(area.bounds, &is_roomy)?;
    }
    add(site, PostKind::Group, middle);
    let is_perch = |site: &Site, cell: Cell| {
        site.level.depth > 2 && site.floor(cell) > site.floor(middle) + 50 && is_calm(&site.level, cell)
    };
    if let Some(cell) = site.choose(area.bounds, &is_perch) {
        add(site, PostKind::Perch, cell);
    }
    Some(())
}

/// Loot too keeps its distance from the start, since it may be a mimic.
pub fn add(site: &mut Site, kind: PostKind, cell: Cell) {
    if is_calm(&site.level, cell) {
        site.level.posts.push(Post { kind, cell, signal: NO_SIGNAL });
    }
}

/// Whether a fight round `cell` leaves the start in peace.
pub fn is_calm(level: &Level, cell: Cell) -> bool {
    let distance = cell.distance_squared(level.start);
    let is_seen = |cell: Cell| level.in_sight(centre_of(level.start), centre_of(cell));
    distance > UNSEEN * UNSEEN
        || (distance > CLEAR * CLEAR
            && !is_seen(cell)
            && !CARDINALS.iter().any(|&step| is_seen(cell + 2 * step)))
}
