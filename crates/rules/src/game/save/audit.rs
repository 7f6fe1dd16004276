//! Checks that a run is one the rules can play. The checksum catches accidents, and the archive numbers
//! that are absurd; these catch the rest. None looks at a table, so a save outlasts any change of balance.

mod actors;

use glam::Vec2;

use super::envelope::SaveError;
use crate::game::abyss::AbyssRun;
use crate::game::bosses::Boss;
use crate::game::mode::ModeRules;
use crate::game::player::BODY_RADIUS;
use crate::game::scene::{Held, Scene};
use crate::game::sight::Chart;
use crate::world::collision::overlaps_wall;
use crate::world::grid::{Cell, cell_at};
use crate::world::tile::{Door, Tile, Tiles};

type Verdict = Result<(), SaveError>;

/// No count gets here in months of play, and sums of them do not overflow.
const LARGEST_COUNT: u32 = 1 << 29;
/// Far above any level's.
const LONGEST_SIDE: i32 = 1024;
/// Cells. A light or a blow works on every cell within its reach.
const LONGEST_REACH: f32 = 64.0;
const OUTSIDE: &str = "something is outside the level";
const NO_WAY: &str = "there is no way to the exit";
const IMPOSSIBLE: &str = "the run is impossible";

fn require(holds: bool, fault: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(SaveError::Damaged(fault)) }
}

/// A flat plan, before it is dressed.
pub fn check_plan(tiles: &Tiles, start: Cell, exit: Cell, depth: u32) -> Verdict {
    require(!tiles.is_solid(start) && !tiles.is_solid(exit), OUTSIDE)?;
    require(tiles.distances_to(exit).steps_from(start).is_some(), NO_WAY)?;
    require((1..=LARGEST_COUNT).contains(&depth), IMPOSSIBLE)
}

pub fn check(scene: &Scene, rules: &ModeRules) -> Verdict {
    require(!rules.get().has_ended() && matches!(scene.held, Some(Held::Weapon(_))), IMPOSSIBLE)?;
    shape(scene)?;
    places(scene)?;
    match rules {
        ModeRules::Descent(rules) => actors::check(scene, &rules.fight.state).and_then(|()| descent(scene)),
        ModeRules::Abyss(rules) | ModeRules::Custom(rules) => {
            require(
                rules.dungeon.as_ref().is_none_or(|dungeon| scene.level.depth <= dungeon.level_count()),
                IMPOSSIBLE,
            )?;
            actors::check(scene, &rules.fight.state).and_then(|()| abyss(scene, &rules.run))
        }
        _ => Ok(()),
    }
}

fn shape(Scene { level, chart, signals, .. }: &Scene) -> Verdict {
    let size = level.tiles.size();
    let is_sound = |tile: &Tile| !matches!(tile, Tile::Door(door) if door.opening > Door::WIDE_OPEN);
    require(
        size.max_element() <= LONGEST_SIDE
            && level.terrain.has_size(size)
            && level.props.has_size(size)
            && matches!(chart, Chart::Remembered(seen) if seen.size() == size)
            && level.tiles.values().iter().all(is_sound)
            && signals.moving.iter().all(|&index| (index as usize) < level.shifts.len()),
        "the level has no shape",
    )
}

fn places(scene: &Scene) -> Verdict {
    let Scene { level, player, .. } = scene;
    let mut cells = vec![level.start, player.tread.safe];
    let mut points = vec![player.position(), player.previous.position];
    cells.extend(level.exit);
    cells.extend_from_slice(&scene.goals);
    cells.extend_from_slice(&scene.sliding_doors);
    // A loop is far less code than an iterator, for each of these.
    macro_rules! gather {
        ($($list:expr => $into:ident($($field:ident),*),)*) => {
            $(for thing in &$list { $($into.push(thing.$field);)* })*
        };
    }
    gather! {
        level.inscriptions => cells(cell),
        level.devices => cells(cell),
        level.shifts => cells(cell),
        scene.traps => cells(cell),
        scene.wares => cells(cell),
        scene.waiting => cells(cell),
        scene.creatures => points(position, previous),
        scene.bolts => points(position, previous),
        scene.items => points(position),
    }
    let is_inside = |point: &Vec2| point.is_finite() && level.tiles.contains(cell_at(*point));
    require(points.iter().all(is_inside) && cells.iter().all(|&cell| level.tiles.contains(cell)), OUTSIDE)
}

fn descent(scene: &Scene) -> Verdict {
    let (tiles, player) = (&scene.level.tiles, scene.player.position());
    let traps_are_open = scene.traps.iter().all(|trap| !tiles.is_solid(trap.cell));
    require(traps_are_open && !overlaps_wall(tiles, player, BODY_RADIUS), OUTSIDE)?;

    let to_exit = tiles.distances_to(scene.level.exit.unwrap_or(scene.level.start));
    let leads_out = |point| to_exit.steps_from(cell_at(point)).is_some();
    let boss_holds_it =
        scene.creatures.iter().any(|enemy| Boss::of(enemy.kind).is_some() && leads_out(enemy.position));
    require(leads_out(player) && (boss_holds_it || !scene.exit_sealed), NO_WAY)
}

/// Whether its exit can be reached is not asked: that would turn on the rules of movement, which may change.
fn abyss(scene: &Scene, run: &AbyssRun) -> Verdict {
    let is_reach = |reach| (0.0..=LONGEST_REACH).contains(&reach);
    require(
        scene.level.depth > 0
            && run.task.since <= scene.tick
            && scene.level.lights.iter().all(|light| is_reach(light.reach))
            && scene.omens.iter().all(|omen| is_reach(omen.radius)),
        IMPOSSIBLE,
    )
}
