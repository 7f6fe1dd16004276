//! What holds of every level of rules 2, and how each shape plays. `LEVELS=20000 cargo test shapes` looks at more.

use std::collections::BTreeSet;
use std::fmt::Write;

use rayon::prelude::*;
use strum::VariantArray;

use super::*;
use crate::fixture;
use crate::game::abyss::incident::Incident;
use crate::game::bestiary::CreatureKind::Monster;
use crate::game::creature::Pose;
use crate::game::ware::Goods;
use crate::world::device::DeviceKind;
use crate::world::grid::{CARDINALS, cell_at};
use crate::world::regions::picture_of;
use crate::world::regions::shaped::Shape;
use crate::world::tile::{DoorKind, Tile};
use crate::world::walkthrough::Walkthrough;
use crate::world::zone::{Zone, ZoneKind};

fn require(holds: bool, fault: impl std::fmt::Display) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.to_string()) }
}

fn can_be_finished(scene: &Scene) -> Result<(), String> {
    let level = &scene.level;
    let is_locked = level.tiles.values().contains(&Tile::shut_door(DoorKind::Locked));
    for exit in level.exits() {
        let walk = Walkthrough::of(level, level.start, exit);
        require(walk.finishes, format_args!("it cannot be left at {exit}"))?;
        require(walk.trap.is_none(), format_args!("{:?} is a trap", walk.trap))?;
        require(!(is_locked && walk.has_bypass), "the lock can be got round")?;
        require(
            level.depth > 1 || Walkthrough::on_foot(level, level.start, exit).finishes,
            "it needs a dash",
        )?;
        for device in &level.devices {
            let is_reached = CARDINALS.into_iter().any(|step| walk.reaches(device.cell + step));
            require(is_reached, format_args!("{device:?} is out of reach"))?;
        }
        let friends = scene.creatures.iter().filter(|it| it.is_friend()).map(|it| cell_at(it.position));
        for cell in level
            .zones
            .iter()
            .filter(|zone| zone.kind == ZoneKind::Fight)
            .map(|zone| zone.way_out)
            .chain(friends)
        {
            require(walk.reaches(cell), format_args!("{cell} is out of reach"))?;
        }
    }
    Ok(())
}

fn opens_well(game: &mut Game) -> Result<(), String> {
    let (scene, level) = (&game.scene, &game.scene.level);
    let boons = scene
        .wares
        .iter()
        .filter(|ware| ware.price == 0 && matches!(ware.goods, Goods::Relic(_) | Goods::Spell(_)));
    require(boons.count() >= 3, "it has no choice of relics")?;
    let is_landmark = |cell: Cell| {
        level.props[cell].is_some_and(|prop| prop.is_giant() || prop == crate::world::level::Prop::Colossus)
    };
    let is_ahead = |cell: Cell| {
        scene.player.stance.bearing_to(centre_of(cell)).abs() < 0.35
            && cell.distance_squared(level.start) < 400
    };
    require(level.tiles.cells().any(|cell| is_landmark(cell) && is_ahead(cell)), "no landmark is ahead")?;
    game.hold(&[], seconds(1.0));
    require(game.scene.creatures.iter().all(|enemy| !enemy.mind.hunting), "the start is not safe")
}

#[test]
fn every_level_opens_safely_on_a_landmark_and_can_be_left_by_each_exit_from_anywhere() {
    let count = std::env::var("LEVELS").map_or(3000, |count| count.parse().unwrap());
    let place = |number: u32| (number / 10, (number / 10).wrapping_mul(2_654_435_761) >> 8, number % 10 + 1);
    let fault_of = |(seed, choices, depth)| {
        let mut game = arriving(seed, choices, depth);
        let fault = can_be_finished(&game.scene).and_then(|()| opens_well(&mut game)).err()?;
        let stop = junction(seed, choices, depth).here;
        let name =
            format!("seed {seed}, depth {depth}, {:?} {:?} {:?}", stop.region, stop.shape(), stop.incident);
        Some((format!("{name}: {fault}"), picture_of(&game.scene.level)))
    };
    let (faults, pictures): (Vec<_>, Vec<_>) =
        (0..count).into_par_iter().map(place).filter_map(fault_of).unzip();
    assert!(
        faults.is_empty(),
        "{} of {count}:\n{}\n{}",
        faults.len(),
        faults[..faults.len().min(30)].join("\n"),
        pictures[0]
    );
    let stops: Vec<_> =
        (0..count).map(place).map(|(seed, choices, depth)| junction(seed, choices, depth).here).collect();
    let kinds: BTreeSet<_> = stops.iter().map(|stop| (stop.region, stop.shape())).collect();
    // Six shapes in five regions, five in the Void, and four lairs.
    assert_eq!(kinds.len(), 6 * 5 + 5 + 4);
    assert!(
        Incident::VARIANTS.iter().all(|&incident| stops.iter().any(|stop| stop.incident == Some(incident)))
    );
}

#[test]
fn fixed_seeds_generate_what_the_catalogue_shows() {
    let mut catalogue = String::new();
    for depth in 1..=10 {
        let (level, stop) = (arriving(7, 0, depth).scene.level, junction(7, 0, depth).here);
        writeln!(
            catalogue,
            "7, depth {depth}: {:?}, {:?}\n{}\n",
            stop.region,
            stop.shape().unwrap(),
            picture_of(&level)
        )
        .unwrap();
    }
    // Saves hold only what differs from the generator's level, so every region and shape must stay as it is.
    for seed in 0..30 {
        let sum_at = |depth| {
            crate::codec::packing::checksum(&crate::codec::encode(
                &arriving(seed, seed << 1, depth).scene.level,
            )) as u16
        };
        writeln!(catalogue, "{seed}: {:04x?}", (1..=10).map(sum_at).collect::<Vec<_>>()).unwrap();
    }
    fixture::assert_matches!("catalogue-abyss-2.txt", &catalogue);
}

fn first_zone(game: &Game, kind: ZoneKind) -> Zone {
    *game.scene.level.zones.iter().find(|zone| zone.kind == kind).unwrap()
}

fn is_open(game: &Game, zone: Zone) -> bool {
    let level = &game.scene.level;
    level
        .shifts
        .iter()
        .filter(|shift| shift.signal == zone.signal)
        .all(|gate| level.tiles.is_passable(gate.cell))
}

#[test]
fn a_gate_opens_when_its_room_is_cleared_even_from_outside_it() {
    let mut game = level_where(|stop| stop.shape() == Some(Shape::Gauntlet) && stop.depth > 1);
    let zone = first_zone(&game, ZoneKind::Fight);
    assert_eq!((status(&game).task, &game.scene.goals[..]), (TaskKind::Advance, &[zone.way_out][..]));
    stand_in(&mut game, zone.way_out);
    game.hold(&[], seconds(2.0));
    assert!(status(&game).guards > 1 && !is_open(&game, zone));
    let start = game.scene.level.start;
    stand_in(&mut game, start);
    game.scene.creatures.retain(|enemy| !enemy.mind.hunting);
    game.scene.waiting.clear();
    game.hold(&[], 1);
    assert!(status(&game).guards == 0 && is_open(&game, zone));
}

#[test]
fn a_second_wave_keeps_the_gate_shut() {
    let mut game = level_where(|stop| stop.shape() == Some(Shape::Lair));
    let (zone, waiting) = (first_zone(&game, ZoneKind::Fight), game.scene.waiting.len());
    game.scene.creatures.retain(|enemy| enemy.kind.is_boss());
    stand_in(&mut game, zone.way_out);
    game.hold(&[], seconds(1.5));
    assert!(game.scene.waiting.len() < waiting && !is_open(&game, zone));
    assert!(slaughter(&mut game, 6.0) > 2 && is_open(&game, zone));
}

#[test]
fn those_whom_a_jump_down_a_shaft_passes_come_after_the_player() {
    let mut game = level_where(|stop| stop.shape() == Some(Shape::Shaft) && stop.incident.is_none());
    let first = first_zone(&game, ZoneKind::Fight);
    let last = *game.scene.level.zones.iter().rfind(|zone| zone.kind == ZoneKind::Fight).unwrap();
    let in_room = |game: &Game, zone: Zone| {
        game.scene.creatures.iter().filter(|it| zone.bounds.contains(cell_at(it.position))).count() as u32
    };
    let (passed, met) = (in_room(&game, first), in_room(&game, last));
    stand_in(&mut game, last.way_out);
    game.hold(&[], 4);
    assert!(passed > 1 && in_room(&game, first) == 0);
    let mut game = Game::restore(&game.save().unwrap()).unwrap();
    let mut slain = slaughter(&mut game, 0.5);
    assert!(!is_open(&game, last));
    slain += slaughter(&mut game, 15.0);
    assert!(slain >= passed + met && is_open(&game, last), "{slain} of {passed} and {met}");
}

#[test]
fn a_room_that_cannot_be_cleared_opens_in_the_end() {
    let mut game = level_where(|stop| stop.shape() == Some(Shape::Shaft));
    let zone = first_zone(&game, ZoneKind::Fight);
    game.scene.creatures.iter_mut().for_each(|enemy| enemy.frozen_until = seconds(200.0));
    stand_in(&mut game, zone.way_out);
    game.hold(&[], seconds(89.0));
    assert!(!is_open(&game, zone));
    game.hold(&[], seconds(2.0));
    assert!(is_open(&game, zone));
}

#[test]
fn a_siege_begins_at_the_altar_and_opens_the_way_when_its_waves_are_dead() {
    let mut game = level_where(|stop| stop.shape() == Some(Shape::Siege) && stop.incident.is_none());
    assert_eq!(
        (status(&game).task, slaughter(&mut game, 3.0), game.scene.exit_sealed),
        (TaskKind::Siege, 0, true)
    );
    let altar = game.scene.level.devices.iter().find(|device| device.kind == DeviceKind::Altar).unwrap().cell;
    use_device(&mut game, altar);
    let besiegers = status(&game).left;
    let slain = slaughter(&mut game, 30.0);
    // One that shoots from a ledge need not be fetched down.
    let scene = &game.scene;
    let perched =
        scene.creatures.iter().filter(|it| it.mind.hunting && scene.species(it).range > 0.0).count() as u32;
    assert!(besiegers >= 8 && slain + perched >= besiegers, "{slain} and {perched} of {besiegers}");
    assert_eq!((status(&game).progress, game.scene.exit_sealed), (TaskProgress::Done, false));
}

fn monster(game: &Game) -> Option<crate::game::creature::Creature> {
    game.scene.creatures.iter().copied().find(|enemy| enemy.kind == Monster)
}

#[test]
fn a_maze_is_dark_and_the_monster_hunts_in_it_until_its_beacons_are_lit() {
    let mut game = level_where(|stop| stop.shape() == Some(Shape::Maze));
    game.scene.creatures.clear();
    let zone = first_zone(&game, ZoneKind::Dark);
    let beacons: Vec<_> = game
        .scene
        .level
        .devices
        .iter()
        .filter(|it| it.kind == DeviceKind::Beacon)
        .map(|it| it.cell)
        .collect();
    assert!(
        beacons.len() == 3
            && beacons.iter().all(|&cell| zone.bounds.contains(cell))
            && monster(&game).is_none()
    );
    use_device(&mut game, beacons[0]);
    sketch::until(&mut game, &[], |event| matches!(event, EventKind::Hurt { .. }));
    assert!(game.scene.gloom > 0.95 && monster(&game).is_some());
    beacons[1..].iter().for_each(|&cell| use_device(&mut game, cell));
    game.hold(&[], seconds(2.0));
    assert!(game.scene.gloom == 0.0 && monster(&game).is_none() && !game.scene.exit_sealed);
}

#[test]
fn in_a_chase_a_blow_only_holds_the_monster_off_and_the_fork_is_the_end_of_it() {
    let mut game = level_where(|stop| stop.shape() == Some(Shape::Chase));
    game.scene
        .creatures
        .iter_mut()
        .for_each(|enemy| (enemy.mind.hunting, enemy.frozen_until) = (true, seconds(200.0)));
    let zone_of =
        |game: &Game, signal| *game.scene.level.zones.iter().find(|zone| zone.signal == signal).unwrap();
    let cell = zone_of(&game, crate::world::device::PURSUIT).way_out;
    stand_in(&mut game, cell);
    game.hold(&[], seconds(1.0));
    assert!(monster(&game).is_some(), "it waits for no other enemy to die");
    game.scene.creatures.retain(|enemy| enemy.kind == Monster);
    game.scene.waiting.clear();
    assert_eq!((status(&game).task, status(&game).progress), (TaskKind::Chase, TaskProgress::UnderWay));
    sketch::until_wind_up(&mut game);
    let before = monster(&game).unwrap();
    game.scene.player.stance.angle = (before.position - game.scene.player.position()).to_angle();
    tap(&mut game);
    game.hold(&[], seconds(2.5));
    assert_eq!(monster(&game).map(|it| (it.hp, it.pose)), Some((before.hp, Pose::Open)));
    let fork = game.scene.level.exit.unwrap()
        + CARDINALS
            .into_iter()
            .find(|&way| footing::can_stand(&game.scene.level, game.scene.level.exit.unwrap() + way))
            .unwrap();
    stand_in(&mut game, fork);
    game.hold(&[], 3);
    assert!(monster(&game).is_none() && status(&game).progress == TaskProgress::Done);
}

#[test]
fn a_collapse_ends_in_the_fork() {
    let is_idol = |stop: &route::Stop| {
        stop.blueprint
            .is_some_and(|it| (it.shape, it.task) == (Shape::Errand, crate::world::rooms::Role::Idol))
    };
    let mut game = level_where(is_idol);
    game.scene.creatures.clear();
    let idol = game.scene.level.devices.iter().find(|device| device.kind == DeviceKind::Idol).unwrap().cell;
    use_device(&mut game, idol);
    assert!(game.scene.tremor > 0.0);
    let pedestal = game
        .scene
        .wares
        .iter()
        .map(|ware| ware.cell)
        .min_by_key(|cell| cell.distance_squared(game.scene.level.exit.unwrap()));
    use_device(&mut game, pedestal.unwrap());
    game.hold(&[], seconds(3.0));
    assert!(
        game.scene.tremor == 0.0
            && game.scene.telegraphs.is_empty()
            && status(&game).progress == TaskProgress::Done
    );
}
