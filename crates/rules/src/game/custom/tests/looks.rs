//! What a level is given, where its author has not said.

use std::f32::consts::PI;

use super::*;
use crate::world::footing;
use crate::world::grid::{CARDINALS, centre_of};
use crate::world::level::Fixture;
use crate::world::theme::Scenery;

fn hall(settings: &str) -> Level {
    let rows = "...........\n".repeat(4);
    level(&format!("{settings}\n{rows}@....X....>\n{rows}"))
}

#[test]
fn a_bare_room_is_vaulted_and_lit_and_a_passage_is_low() {
    let (room, passage) = (hall("X: floor"), level("#########\n#@..s.$>#\n#########"));
    assert!(room.terrain[Cell::new(5, 4)].ceiling > Some(Height(300)));
    assert_eq!(passage.terrain[Cell::new(4, 1)].ceiling, Some(Height(150)));
    for fixture in [Fixture::Torch, Fixture::Chandelier] {
        assert!(room.lights.iter().any(|light| light.fixture == Some(fixture)), "{fixture:?}");
    }
}

#[test]
fn in_every_region_the_start_is_lit_and_no_ceiling_bars_a_stair_or_a_leap() {
    for scenery in Scenery::VARIANTS {
        let text =
            format!("region: {}\nU: floor 9\nu: void\nz: floor -4\n@123456.zUuU", <&str>::from(scenery));
        let level = level(&text);
        for x in (0..8).chain([9]) {
            let cell = Cell::new(x, 0);
            assert!(
                footing::can_step(&level, cell, cell + Cell::X)
                    || footing::leap(&level, cell, CARDINALS[0]).is_some(),
                "{text}: {x}"
            );
        }
        assert!(
            level.lights.iter().any(|light| light.position.truncate().distance(centre_of(level.start)) < 6.0)
        );
    }
}

#[test]
fn a_floor_that_is_to_rise_has_room_to() {
    let mut level = level("z: on 1, floor 3\n@z>");
    level.apply(1);
    assert!(footing::can_stand(&level, Cell::X));
}

#[test]
fn a_thing_among_higher_floors_is_lifted_to_the_lowest_unless_it_was_given_its_own() {
    for (text, floors) in [
        ("@3s$2", [90, 90, 60, 60, 60]),
        ("@.1+1", [0, 0, 30, 30, 30]),
        ("%@2_>", [-30, 60, 60, 0, 0]),
        ("~@~.1", [-20, 0, -20, 0, 30]),
        ("z: rat, floor 0\nZ: on 1, floor .3\n@1z1Z", [30, 30, 0, 30, 0]),
        ("everywhere: floor 0\n@1s1>", [0, 30, 0, 30, 0]),
    ] {
        assert_eq!(
            level(text).terrain.values().map(|terrain| terrain.floor.0).collect::<Vec<_>>(),
            floors,
            "{text}"
        );
    }
}

#[test]
fn what_the_author_gave_is_kept() {
    assert_eq!(hall("X: ceiling 1.2").terrain[Cell::new(5, 4)].ceiling, Some(Height(120)));
    assert_eq!(hall("X: wall, roof 7\nregion: ruins").terrain[Cell::new(5, 4)].roof, Some(Height(700)));
    let open = hall("X: floor\neverywhere: sky");
    assert!(open.terrain.values().all(|terrain| terrain.ceiling.is_none()));
    assert!(open.lights.iter().all(|light| light.fixture != Some(Fixture::Chandelier)));
    let [own] = hall("X: light #102030, height 2, reach 11\nlights: own").lights[..] else { panic!() };
    assert_eq!((own.colour, own.position.z, own.reach), ([0x10, 0x20, 0x30], 2.0, 11.0));
}

#[test]
fn outside_can_be_the_void() {
    let level = level("outside: void\n @.\n...>");
    for cell in [Cell::ZERO, Cell::new(3, 0), Cell::NEG_ONE] {
        assert_eq!(level.terrain[cell].ground, Ground::Void);
    }
    assert_eq!((level.tiles[Cell::ZERO], level.terrain[Cell::X].ground), (Tile::Floor, Ground::Firm));
}

#[test]
fn the_player_faces_the_longest_view_or_else_the_exit() {
    let headings = ["@+..>", ">.@..", "..@.>", ">.@...", "facing: 180\n@>"].map(|text| level(text).heading);
    assert_eq!(headings, [0.0, PI, 0.0, 0.0, PI / 2.0]);
}
