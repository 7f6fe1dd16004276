//! What makes a level worth walking through.

use glam::Vec2;

use super::*;
use crate::game::legend::Thing;
use crate::world::device::{DeviceKind, NO_SIGNAL, PostKind};
use crate::world::footing::{can_stand, can_step};
use crate::world::grid::{Cell, centre_of};
use crate::world::level::{CHEST_HEIGHT, Prop};
use crate::world::paths::DistanceField;
use crate::world::rect::Rect;
use crate::world::terrain::Height;
use crate::world::tile::Tile;

/// Cells. The picture reaches no further.
const VIEW: f32 = 48.0;
/// Cells. No enemy sees further.
const ENEMY_SIGHT: f32 = 10.0;

/// The steps on foot from `from` to each cell.
fn walk_from(level: &Level, from: Cell) -> DistanceField {
    let mut field = DistanceField::new(level.tiles.size());
    field.search_by(from, u32::MAX, &|to, from| can_step(level, from, to));
    field
}

/// A room may end in a dash or a secret door, so a walk ends as near to `goal` as it can.
fn nearest_reached(walk: &DistanceField, goal: Cell) -> Cell {
    walk.reached().iter().copied().min_by_key(|cell| cell.distance_squared(goal)).unwrap()
}

/// With every lever pulled and every lock open.
fn opened(level: &Level) -> Level {
    let mut open = level.clone();
    level.devices.iter().for_each(|device| open.apply(device.signal));
    for cell in level.tiles.cells().filter(|&cell| level.tiles[cell].letter() == '=') {
        open.tiles[cell] = Tile::Floor;
    }
    open
}

/// Whether the first view shows the point that is `above` the floor of `cell`.
fn is_in_first_view(level: &Level, cell: Cell, above: f32) -> bool {
    let raised = |cell, above| centre_of(cell).extend(level.floor_at(centre_of(cell)) + above);
    let toward = (cell - level.start).as_vec2();
    toward.length() < VIEW
        && Vec2::from_angle(level.heading).angle_to(toward).abs() < 0.6
        && level.is_clear(raised(level.start, CHEST_HEIGHT), raised(cell, above))
}

/// Where enemies are from the first, or come later.
fn hostile_cells(level: &Level, with_later: bool) -> Vec<Cell> {
    let posts =
        level.posts.iter().filter(|post| post.kind != PostKind::Loot).map(|post| (post.cell, post.signal));
    let spawns = level.spawns.iter().filter(|spawn| matches!(Thing::of(spawn), Some(Thing::Creature(_))));
    let all = posts.chain(spawns.map(|spawn| (spawn.cell, spawn.signal)));
    all.filter(|&(_, signal)| with_later || signal == NO_SIGNAL).map(|(cell, _)| cell).collect()
}

#[test]
fn a_level_has_height_and_is_never_bare() {
    for_levels(500, |level| {
        let open = opened(level);
        let (walk, mut floors) = (walk_from(&open, level.start), Vec::new());
        for floor in walk.reached().iter().map(|&cell| level.terrain[cell].floor) {
            floors.extend((!floors.contains(&floor)).then_some(floor));
        }
        require(floors.len() >= 5, format_args!("it has {} floor heights", floors.len()))?;
        let is_tall = |&cell: &Cell| {
            level.terrain[cell].ceiling.is_none_or(|top| top.0 - level.terrain[cell].floor.0 >= 400)
        };
        require(walk.reached().iter().filter(|cell| is_tall(cell)).count() >= 25, "it has no tall space")?;
        require(level.inscriptions.len() >= 2 && level.lights.len() >= 15, "it lacks words or lights")?;

        let devices = level.devices.iter().map(|device| device.cell);
        let things =
            level.posts.iter().map(|post| post.cell).chain(level.spawns.iter().map(|spawn| spawn.cell));
        let sights: Vec<_> = devices.chain(things).chain(level.exit).chain([level.start]).collect();
        for &cell in walk.reached() {
            let is_like = |other: Cell| {
                can_stand(level, other)
                    && level.terrain[other].floor == level.terrain[cell].floor
                    && level.props[other].is_none()
            };
            require(!Rect::around(cell, 4).cells().all(is_like), format_args!("9×9 round {cell} are bare"))?;
            // Half of ten seconds' walk.
            require(
                sights.iter().any(|sight| sight.manhattan_distance(cell) <= 17),
                format_args!("nothing is near {cell}"),
            )?;
        }
        Ok(())
    });
}

#[test]
fn the_first_view_shows_a_landmark_and_nothing_that_can_attack() {
    for_levels(500, |level| {
        require(has_landmark(level), "no landmark is in view")?;
        let walk = walk_from(level, level.start);
        // Loot may be a mimic.
        let loot = level
            .posts
            .iter()
            .filter(|post| post.kind == PostKind::Loot && post.signal == NO_SIGNAL)
            .map(|post| post.cell);
        for cell in loot.chain(hostile_cells(level, false)) {
            let [here, there] = [level.start, cell].map(centre_of);
            let sees = here.distance(there) <= ENEMY_SIGHT + 2.0 && level.in_sight(here, there);
            require(
                !sees && walk.steps_from(cell).is_none_or(|steps| steps > 8),
                format_args!("{cell} is too near"),
            )?;
        }
        Ok(())
    });
}

#[test]
fn a_level_has_fights_well_apart_and_a_region_begins_with_a_vault() {
    for_levels(500, |level| {
        let mut fights: Vec<Cell> = Vec::new();
        for cell in hostile_cells(level, true) {
            fights.extend(fights.iter().all(|fight| fight.distance_squared(cell) > 49).then_some(cell));
        }
        require(fights.len() >= 5, format_args!("it has {} fights", fights.len()))?;
        let is_offer = |kind| matches!(kind, DeviceKind::Pedestal | DeviceKind::Rack);
        let offers = level
            .devices
            .iter()
            .filter(|device| is_offer(device.kind) && device.signal != build::FIRST_CHOICE);
        require(level.depth % 2 == 0 || offers.count() >= 3, "it has no vault")
    });
}

#[test]
fn the_way_to_the_goal_is_long_and_the_way_back_is_short() {
    for_levels(500, |level| {
        let is_goal = |kind| matches!(kind, DeviceKind::Idol | DeviceKind::Altar);
        let device = level.devices.iter().find(|device| is_goal(device.kind)).map(|device| device.cell);
        let Some(goal) = device.or(level.spawns.iter().find(|spawn| spawn.name == "key").map(|key| key.cell))
        else {
            return Ok(());
        };
        let (open, mut shut) = (opened(level), opened(level));
        for shift in level.shifts.iter().filter(|shift| shift.signal == build::WAY_BACK) {
            (shut.tiles[shift.cell], shut.terrain[shift.cell]) =
                (level.tiles[shift.cell], level.terrain[shift.cell]);
        }
        let out = walk_from(&shut, level.start);
        let near = nearest_reached(&out, goal);
        let (there, back) = (out.steps_from(near).unwrap(), walk_from(&open, near).steps_from(level.start));
        require(there >= 50, format_args!("the goal is {there} steps away"))?;
        require(
            back.is_some_and(|back| back < there),
            format_args!("it is {there} steps there and {back:?} back"),
        )
    });
}

#[test]
fn a_locked_door_is_in_sight_long_before_its_key_is_near() {
    for_levels(500, |level| {
        let Some(key) = level.spawns.iter().find(|spawn| spawn.name == "key") else {
            return Ok(());
        };
        let door = level.tiles.cells().find(|&cell| level.tiles[cell].letter() == '=').unwrap();
        let (open, walk) = (opened(level), walk_from(level, level.start));
        let sees_door = |&&cell: &&Cell| {
            cell.as_vec2().distance(door.as_vec2()) < VIEW && open.in_sight(centre_of(cell), centre_of(door))
        };
        let to_sight =
            walk.reached().iter().filter(sees_door).filter_map(|&cell| walk.steps_from(cell)).min();
        let to_key = walk.steps_from(nearest_reached(&walk, key.cell)).unwrap();
        require(
            to_sight.is_some_and(|steps| 2 * steps <= to_key),
            format_args!("the door is seen after {to_sight:?} steps, and the key is {to_key} away"),
        )
    });
}

#[test]
fn the_first_level_opens_on_weapons_and_a_fight_is_near() {
    for level in (0..100).map(|seed| level(&seed.to_string(), 1)) {
        let racks = level.devices.iter().filter(|device| device.kind == DeviceKind::Rack);
        assert!(racks.filter(|rack| is_in_first_view(&level, rack.cell, 0.6)).count() >= 3);
        let walk = walk_from(&level, level.start);
        let nearest = hostile_cells(&level, false).into_iter().filter_map(|cell| walk.steps_from(cell)).min();
        // Twenty seconds' walk is 68 cells, and some of that time goes on choosing a weapon.
        assert!(nearest.is_some_and(|steps| steps <= 45), "{nearest:?}");
    }
}

/// Whether the first view shows something lit and at least 4 high. In the Void it must be the throne.
fn has_landmark(level: &Level) -> bool {
    let glow = level.lights.iter().find(|light| light.reach == lights::LANDMARK_REACH).unwrap();
    let is_void = ROUTE.leg(level.depth).region == Region::Void;
    level.tiles.cells().any(|cell| {
        let (terrain, toward) = (level.terrain[cell], (level.start - cell).signum());
        let tall = match level.props[cell] {
            Some(Prop::Throne) => return is_in_first_view(level, cell, 2.0),
            Some(Prop::Colossus) => 5.0,
            Some(Prop::Tree | Prop::Obelisk) => 3.0,
            Some(Prop::Crystal) => 1.0,
            _ => terrain.roof.filter(|_| level.tiles.is_solid(cell)).map_or(0.0, Height::cells),
        };
        let (top, front) = (terrain.floor.cells() + tall, cell + 2 * toward);
        !is_void
            && top >= 4.0
            && centre_of(cell).distance(glow.position.truncate()) < 2.5
            && is_in_first_view(level, front, 3.5 - level.floor_at(centre_of(front)))
    })
}
