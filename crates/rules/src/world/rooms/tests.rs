use rayon::prelude::*;

use super::*;
use crate::game::legend::LEGEND;
use crate::world::device::{DeviceKind, NO_SIGNAL, PostKind, TASK_DONE, stage_signal};
use crate::world::footing::{self, STEP};
use crate::world::grid::{CARDINALS, Cell, Grid, cell_at, centre_of};
use crate::world::paths::DistanceField;
use crate::world::terrain::{Ground, Height};
use crate::world::tile::Tile;
use crate::world::walkthrough::Walkthrough;

const BOSSES: [&str; 4] = ["warden", "abbess", "censor", "king"];
const WEST: usize = 2;

/// Fails with every fault that `check` finds in any room.
fn check_all(check: fn(Drawing, Room) -> Result<(), String>) {
    let fault_of = |drawing: Drawing| {
        let fault = check(drawing, drawing.read(&LEGEND)).err()?;
        Some(format!("{} in the {:?}: {fault}", drawing.name, drawing.region))
    };
    let faults: Vec<_> = all().into_par_iter().filter_map(fault_of).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

macro_rules! require {
    ($holds:expr, $($fault:tt)*) => {
        if !$holds {
            return Err(format!($($fault)*));
        }
    };
}

/// `room` alone in the rock, two cells from the corner.
fn stamped(room: &Room, lift: Height, used: [bool; 4], last_signal: &mut u8) -> Level {
    let mut level =
        Level::new(Grid::filled(room.size() + 4, Tile::Wall), Cell::ZERO, room.piece.theme.clone());
    room.stamp(&mut level, Cell::splat(2), lift, used, last_signal);
    level
}

fn count(level: &Level, kind: DeviceKind) -> usize {
    level.devices.iter().filter(|device| device.kind == kind).count()
}

#[test]
fn every_file_is_a_legend_or_a_room_that_some_region_uses() {
    let used = all();
    for &(name, _) in FILES.iter() {
        assert!(name.ends_with("legend") || used.iter().any(|drawing| drawing.name == name), "{name}");
    }
}

#[test]
fn every_region_has_a_room_for_every_role() {
    for &region in Region::VARIANTS {
        for &role in Role::VARIANTS {
            let is_wanted = role != Role::Arena || !matches!(region, Region::Cellars | Region::Mines);
            assert_eq!(!drawings(region, role).is_empty(), is_wanted, "{role:?} in the {region:?}");
        }
    }
}

#[test]
fn every_room_is_ringed_and_entered_at_the_middles_of_its_sides() {
    check_all(|drawing, room| {
        let (size, piece) = (room.size(), &room.piece);
        require!(drawing.first_grid().all(|row| row.len() == size.x as usize), "its rows are ragged");
        require!(piece.theme.scenery() == drawing.region.scenery(), "it has another theme");
        if drawing.role == Role::Camp {
            return Ok(());
        }
        if drawing.role == Role::Landmark {
            require!(
                size == Cell::splat(5) && piece.posts.is_empty() && piece.spawns.is_empty(),
                "it is no 5×5 sight"
            );
            return Ok(());
        }
        let longest = if drawing.role == Role::Arena { 23 } else { 13 };
        require!(size % 2 == Cell::ONE && size.max_element() <= longest, "its size is {size}");
        let entrances = [0, 1, 2, 3].map(|side| room.entrance(side));
        require!(entrances.map(|entrance| entrance.is_some()) == drawing.sides(), "an E is astray");
        require!(entrances[WEST].is_some(), "it has no west entrance");
        let is_passed_through =
            matches!(drawing.role, Role::Plain | Role::Key | Role::Beacon | Role::Idol | Role::Hold);
        require!(!is_passed_through || entrances.iter().flatten().count() > 1, "it has one entrance");
        let on_ring = |cell: &Cell| cell.min_element() == 0 || (size - cell).min_element() == 1;
        for cell in piece.tiles.cells().filter(on_ring) {
            let is_entrance = entrances.iter().flatten().any(|entrance| entrance.0 == cell);
            let is_closed = if drawing.region == Region::Void {
                piece.terrain[cell].ground == Ground::Void || !footing::can_stand(piece, cell)
            } else {
                piece.tiles[cell] == Tile::Wall
            };
            require!(is_entrance || is_closed, "its ring is open at {cell}");
        }
        Ok(())
    });
}

#[test]
fn every_room_holds_what_its_role_needs_and_nothing_of_another_task() {
    check_all(|Drawing { role, .. }, room| {
        let (piece, one_in) = (&room.piece, |roles: &[Role]| usize::from(roles.contains(&role)));
        let bosses = piece.spawns.iter().filter(|spawn| BOSSES.contains(&spawn.name));
        let counts = [
            ("beacons", count(piece, DeviceKind::Beacon), one_in(&[Role::Beacon])),
            ("idols", count(piece, DeviceKind::Idol), one_in(&[Role::Idol])),
            ("altars", count(piece, DeviceKind::Altar), one_in(&[Role::Hold])),
            ("shrines", count(piece, DeviceKind::Shrine), one_in(&[Role::Shrine])),
            ("pedlars", count(piece, DeviceKind::Pedlar), one_in(&[Role::Camp])),
            ("fires", count(piece, DeviceKind::Campfire), one_in(&[Role::Camp])),
            ("stalls", count(piece, DeviceKind::Stall), 4 * one_in(&[Role::Camp])),
            ("pedestals", count(piece, DeviceKind::Pedestal), 3 * one_in(&[Role::Vault, Role::Fork])),
            ("keys", piece.spawns.iter().filter(|spawn| spawn.name == "key").count(), one_in(&[Role::Key])),
            ("bosses", bosses.count(), one_in(&[Role::Arena])),
            (
                "exits",
                piece.exits().count(),
                one_in(&[Role::Exit, Role::Arena, Role::Camp]) + 2 * one_in(&[Role::Fork]),
            ),
            ("starts", (piece.start != Cell::ZERO).into(), one_in(&[Role::Camp])),
        ];
        for (name, held, needed) in counts {
            require!(held == needed, "it has {held} {name}");
        }
        let awaited =
            piece.shifts.iter().map(|shift| shift.signal).chain(piece.posts.iter().map(|post| post.signal));
        for signal in awaited.filter(|&signal| signal != NO_SIGNAL && signal < TASK_DONE) {
            require!(piece.devices.iter().any(|device| device.signal == signal), "nothing gives {signal}");
        }
        Ok(())
    });
}

fn walk_through(role: Role, room: &Room) -> Result<(), String> {
    let level = stamped(room, Height(70), [true; 4], &mut 5);
    let mut ends: Vec<_> = (0..4).filter_map(|side| Some(room.entrance(side)?.0 + 2)).collect();
    ends.extend((role == Role::Camp).then(|| room.cell_of(room.piece.start) + 2));
    ends.extend(level.exits());
    let starts = ends.iter().filter(|&&end| level.exits().all(|exit| exit != end));
    for (index, &from) in starts.enumerate() {
        // Round the ring of them, which joins each to every other.
        let to = ends[(index + 1) % ends.len()];
        let walk = Walkthrough::of(&level, from, to);
        require!(walk.finishes, "there is no way from {} to {}", from - 2, to - 2);
        require!(walk.trap.is_none(), "{} is a trap", walk.trap.unwrap() - 2);
        require!(room.turning > 0 || Walkthrough::on_foot(&level, from, to).finishes, "it needs a dash");
        // A room that is held opens when all in it are dead, so none may be out of a sword's reach.
        let posts = level.posts.iter().filter(|post| post.kind != PostKind::Perch || role == Role::Hold);
        for cell in posts.map(|post| post.cell).chain(level.spawns.iter().map(|spawn| spawn.cell)) {
            require!(walk.reaches(cell), "what is at {} cannot be reached", cell - 2);
        }
        for cell in level.devices.iter().map(|device| device.cell) {
            let rise = |stand: Cell| (level.terrain[stand].floor.0 - level.terrain[cell].floor.0).abs();
            let is_used = CARDINALS.iter().any(|&way| walk.reaches(cell + way) && rise(cell + way) <= STEP.0);
            require!(is_used, "the device at {} cannot be used", cell - 2);
        }
    }
    Ok(())
}

#[test]
fn however_a_room_is_turned_all_of_it_can_be_reached_and_left() {
    check_all(|drawing, room| {
        (0..TURNINGS).try_for_each(|turning| walk_through(drawing.role, &Room { turning, ..room.clone() }))
    });
}

#[test]
fn an_arena_keeps_its_ground_joined_on_foot_at_every_stage() {
    check_all(|drawing, room| {
        let Some((entrance, _)) = room.entrance(WEST).filter(|_| drawing.role == Role::Arena) else {
            return Ok(());
        };
        let mut level = room.piece;
        for signal in [stage_signal(1), stage_signal(2), stage_signal(3), TASK_DONE] {
            level.apply(signal);
            let mut ways = DistanceField::new(level.tiles.size());
            let is_level = |a, b| footing::can_step(&level, a, b) && footing::can_step(&level, b, a);
            ways.search_by(entrance, u32::MAX, &is_level);
            let cells = ways.reached().len();
            require!(cells >= 49, "only {cells} cells are joined after signal {signal}");
            for cell in level.spawns.iter().map(|spawn| spawn.cell).chain(level.exit) {
                require!(ways.steps_from(cell).is_some(), "signal {signal} cuts off {cell}");
            }
        }
        Ok(())
    });
}

#[test]
fn a_fork_shows_both_exits_and_its_relics_from_the_entrance_and_all_can_be_reached() {
    check_all(|drawing, room| {
        let Some((entrance, _)) = room.entrance(WEST).filter(|_| drawing.role == Role::Fork) else {
            return Ok(());
        };
        let (piece, exits) = (&room.piece, room.piece.exits().collect::<Vec<_>>());
        require!(exits[0].manhattan_distance(exits[1]) >= 4, "its exits are too close");
        for cell in piece.devices.iter().map(|device| device.cell).chain(piece.exits()) {
            let (eye, spot) = (centre_of(entrance), centre_of(cell));
            require!(
                (spot - eye).to_angle().abs() < 0.62 && piece.in_sight(eye, spot),
                "{cell} is not in view"
            );
        }
        for exit in exits {
            require!(Walkthrough::on_foot(piece, entrance, exit).finishes, "{exit} cannot be walked to");
        }
        Ok(())
    });
}

#[test]
fn from_the_start_of_a_camp_every_ware_and_the_pedlar_are_in_view() {
    check_all(|drawing, room| {
        let piece = &room.piece;
        for device in piece.devices.iter().filter(|_| drawing.role == Role::Camp) {
            let (eye, spot) = (centre_of(piece.start), centre_of(device.cell));
            let is_ahead = glam::Vec2::from_angle(piece.heading).angle_to(spot - eye).abs() < 0.6;
            require!(is_ahead && piece.in_sight(eye, spot), "{:?} at {} is not", device.kind, device.cell);
        }
        Ok(())
    });
}

#[test]
fn a_stamp_turns_lifts_and_renumbers_all_that_a_room_holds() {
    let drawing = "E: entrance, gate, on 2\nt: torch\n/: lever, signal 2, floor .3\n\
                   x: spikes, on 1, floor .6, on done, lava\n!: wall, says Here\nf: foe, on 2\n\
                   ##!####\n#t/x.>#\nE.f...#\n#.....#\n###E###";
    let room = Room { turning: 5, ..Room::new(text::read_piece(drawing, &LEGEND).unwrap()) };
    let mut last_signal = 7;
    let level = stamped(&room, Height(100), [false, true, false, false], &mut last_signal);
    let rows = [".#####.", ".#...#.", ".#...#.", ".#...#.", ".#...#.", ".#...#.", ".##|##."];
    let inner =
        level.tiles.draw(Tile::letter)[2..9].iter().map(|row| row[2..7].to_owned()).collect::<Vec<_>>();
    assert_eq!(inner, rows.map(|row| &row[1..6]));
    let at = |x, y| Cell::new(x, y) + 2;
    assert_eq!((level.exit, level.inscriptions[0].cell), (Some(at(1, 1)), at(0, 4)));
    assert_eq!((level.devices[0].cell, level.devices[0].signal, last_signal), (at(1, 4), 9, 9));
    assert_eq!(
        (level.terrain[at(1, 4)].floor, level.terrain[at(1, 4)].ceiling),
        (Height(130), Some(Height(250)))
    );
    assert_eq!((level.spawns[0].cell, level.spawns[0].signal), (at(1, 3), 8));
    assert_eq!(level.posts.iter().map(|post| (post.cell, post.signal)).collect::<Vec<_>>(), [(at(2, 4), 9)]);
    let shifts: Vec<_> = level.shifts.iter().map(|shift| (shift.cell, shift.signal, shift.floor.0)).collect();
    assert_eq!(shifts, [(at(1, 3), 8, 160), (at(1, 3), TASK_DONE, 160), (at(2, 6), 9, 100)]);
    let torch = level.lights[0].position;
    assert!(cell_at(torch.truncate()) == at(1, 5) && torch.y > 7.8 && torch.z > 2.0, "{torch}");
}
