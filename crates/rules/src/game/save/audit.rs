//! Checks that a run is one the rules can play. The checksum catches accidents, and the codec floats and
//! cells that are absurd; these catch the rest.

mod actors;

use glam::Vec2;

use super::envelope::SaveError;
use crate::game::abyss::{Abyss, LevelSource};
use crate::game::active_mode::ActiveMode;
use crate::game::count::LARGEST as LARGEST_COUNT;
use crate::game::creature::Creature;
use crate::game::custom::Dungeon;
use crate::game::legend::Thing;
use crate::game::player::BODY_RADIUS;
use crate::game::scene::Scene;
use crate::game::sight::Chart;
use crate::world::collision::overlaps_wall;
use crate::world::grid::{Cell, cell_at};
use crate::world::script::Part;
use crate::world::tile::{Door, Tile, Tiles};
use crate::world::zone::Zone;

type Verdict = Result<(), SaveError>;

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

pub fn check(scene: &Scene, mode: &ActiveMode) -> Verdict {
    let may_be_unarmed = scene.held.is_none() && mode.dungeon().is_some_and(Dungeon::begins_unarmed);
    require(!mode.get().has_ended() && (scene.is_armed() || may_be_unarmed), IMPOSSIBLE)?;
    shape(scene)?;
    places(scene)?;
    rows(scene)?;
    script(scene)?;
    let is_reach = |reach| (0.0..=LONGEST_REACH).contains(&reach);
    require(
        (1..=LARGEST_COUNT).contains(&scene.level.depth)
            && scene.level.lights.iter().all(|light| is_reach(light.reach))
            && scene.telegraphs.iter().all(|telegraph| is_reach(telegraph.radius)),
        IMPOSSIBLE,
    )?;
    match mode {
        ActiveMode::Descent(mode) => actors::check(scene, &mode.fight.state).and_then(|()| descent(scene)),
        ActiveMode::Abyss(mode) => actors::check(scene, &mode.fight.state).and_then(|()| abyss(scene, mode)),
        ActiveMode::Hunt(_) | ActiveMode::Map(_) => Ok(()),
    }
}

/// All that is in play, or waits to be, has a row in the run's rule set.
fn rows(scene: &Scene) -> Verdict {
    let has_row =
        |enemy: &Creature| scene.bestiary.get(enemy.species).is_some_and(|row| row.kind == enemy.kind);
    let can_come = |spawn| !matches!(Thing::of(spawn), Some(Thing::Creature(kind)) if scene.bestiary.find(kind).is_none());
    require(
        scene.creatures.iter().all(has_row)
            && scene.waiting.iter().all(can_come)
            && scene.combat.has_weapon(scene.weapon()),
        "something in it is not of its rules",
    )
}

/// The script comes of the text, and all that refers to it of the save.
fn script(scene: &Scene) -> Verdict {
    let (level, script) = (&scene.level, &scene.level.script);
    let creatures = scene.creatures.iter().map(|creature| creature.part);
    let mut parts = creatures
        .chain(scene.items.iter().map(|it| it.part))
        .chain(level.devices.iter().map(|it| it.part))
        .flatten();
    let is_in_place = |part: &Part| {
        [Some(part.cell), part.destination].into_iter().flatten().all(|cell| level.tiles.contains(cell))
            && part.shift.is_none_or(|shift| shift + 1 < level.shifts.len())
    };
    require(
        scene.script.fits(script, scene.tick)
            && parts.all(|part| usize::from(part) < script.parts.len())
            && scene
                .remains
                .iter()
                .filter_map(|it| it.role)
                .all(|role| usize::from(role) < script.roles.len())
            && script.parts.iter().all(is_in_place)
            && scene.script.logic.parts.iter().all(|part| level.tiles.contains(part.cell)),
        "something in it is not of its dungeon",
    )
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
    let mut cells = vec![level.start, player.locomotion.safe];
    let mut points = vec![player.position(), player.previous.position];
    cells.extend(level.exits());
    for &Zone { bounds, way_out, .. } in &level.zones {
        cells.extend([bounds.origin, bounds.origin + bounds.size - 1, way_out]);
    }
    cells.extend_from_slice(&scene.goals);
    cells.extend_from_slice(&scene.sliding_doors);
    cells.extend(level.inscriptions.iter().map(|inscription| inscription.cell));
    cells.extend(level.devices.iter().map(|device| device.cell));
    cells.extend(level.shifts.iter().map(|shift| shift.cell));
    cells.extend(scene.traps.iter().map(|trap| trap.cell));
    cells.extend(scene.wares.iter().map(|ware| ware.cell));
    cells.extend(scene.waiting.iter().map(|spawn| spawn.cell));
    points.extend(scene.creatures.iter().flat_map(|enemy| [enemy.position, enemy.previous]));
    points.extend(scene.bolts.iter().flat_map(|bolt| [bolt.position, bolt.previous]));
    points.extend(scene.items.iter().map(|item| item.position));
    let is_inside = |point: &Vec2| point.is_finite() && level.tiles.contains(cell_at(*point));
    require(points.iter().all(is_inside) && cells.iter().all(|&cell| level.tiles.contains(cell)), OUTSIDE)
}

fn descent(scene: &Scene) -> Verdict {
    let (tiles, player) = (&scene.level.tiles, scene.player.position());
    let traps_are_open = scene.traps.iter().all(|trap| !tiles.is_solid(trap.cell));
    require(traps_are_open && !overlaps_wall(tiles, player, BODY_RADIUS), OUTSIDE)?;
    let exit = scene.level.exit.unwrap_or(scene.level.start);
    check_plan(tiles, scene.level.start, exit, scene.level.depth)?;
    let to_exit = tiles.distances_to(exit);
    let leads_out = |point| to_exit.steps_from(cell_at(point)).is_some();
    let boss_holds_it = scene.creatures.iter().any(|enemy| enemy.kind.is_boss() && leads_out(enemy.position));
    require(leads_out(player) && (boss_holds_it || !scene.exit_sealed), NO_WAY)
}

/// Whether its exit can be reached is not asked: that would turn on the rules of movement, which may change.
fn abyss(scene: &Scene, Abyss { run, source, .. }: &Abyss) -> Verdict {
    let has_row = |missile| scene.combat.missiles.iter().any(|row| row.missile == missile);
    require(
        scene.level.depth <= source.deepest(run)
            && run.ruleset.offers(run.options)
            && !matches!(source, LevelSource::Typed(dungeon) if dungeon.playable_under(run.ruleset).number != run.ruleset.number)
            && run.risk.is_none_or(|risk| scene.combat.has_weapon(risk.weapon))
            && scene
                .level
                .zones
                .iter()
                .all(|zone| zone.entered_at <= Some(scene.tick) && zone.bounds.size.min_element() > 0)
            && run.checkpoint.is_none_or(|checkpoint| checkpoint.is_possible(scene.combat))
            && run.task.since <= scene.tick
            && run.task.keys <= LARGEST_COUNT
            && scene.bolts.iter().all(|bolt| has_row(bolt.missile)),
        IMPOSSIBLE,
    )
}
