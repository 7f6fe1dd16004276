use std::f32::consts::FRAC_PI_2;

use super::*;
use crate::world::grid::Cell;
use crate::world::level::{Fixture, Prop, Spawn};
use crate::world::terrain::{Ground, Height, Terrain};
use crate::world::theme::{Scenery, Theme};
use crate::world::tile::Tile;

const LEGEND: &Legend = &[('s', "skull")];
const COURT: &str = "\
version: 1
theme: ruins
facing: south
everywhere: sky, roof 3
~: water, floor -0.25
z: skull asleep
t: torch, light 60b8ff
!: sign, says Mind: the step, please
1: floor .5, ceiling 2
#####
#@~z#
#t!>+
###
layer:
.....
...1.
.1
";

#[test]
fn a_text_gives_tiles_and_heights_and_a_theme_and_lights_and_props_and_spawns() {
    let level = read(COURT, LEGEND).unwrap();
    assert_eq!(level.tiles.draw(Tile::letter), ["#####", "#...#", "#...+", "#####"]);
    assert_eq!((level.start, level.heading, level.exit), (Cell::ONE, FRAC_PI_2, Some(Cell::new(3, 2))));
    assert_eq!(level.theme, Theme::Scenery(Scenery::Ruins));
    let water = Terrain {
        ground: Ground::Water,
        floor: Height(-25),
        ceiling: None,
        roof: Some(Height(300)),
        finish: None,
    };
    assert_eq!(level.terrain[Cell::new(2, 1)], water);
    let ledge = Terrain { ground: Ground::Firm, floor: Height(50), ceiling: Some(Height(200)), ..water };
    assert_eq!(level.terrain[Cell::new(3, 1)], ledge);
    assert_eq!(
        level.spawns,
        [Spawn { name: "skull", cell: Cell::new(3, 1), asleep: true, elite: false, signal: 0 }]
    );
    let [torch] = level.lights[..] else { panic!("{:?}", level.lights) };
    assert_eq!(
        (torch.fixture, torch.colour, torch.position.z),
        (Some(Fixture::Torch), [0x60, 0xb8, 0xff], 1.6)
    );
    assert_eq!(level.props[Cell::splat(2)], Some(Prop::Sign));
    assert_eq!(&*level.inscriptions[0].text, "Mind: the step, please");
}

#[test]
fn a_text_as_people_save_it_reads_as_a_clean_one() {
    for text in [
        format!("\u{feff}\n{}", COURT.replace('\n', " \r\n")),
        COURT.replace('\n', "\n\t\u{a0} "),
        COURT.replace("theme: ruins", "THEME : Ruins").replace("water, floor", "Water Floor"),
    ] {
        assert_eq!(read(&text, LEGEND), read(COURT, LEGEND), "{text}");
    }
}

#[test]
fn a_fault_has_a_line_and_a_column_and_a_sentence() {
    for (from, to, fault) in [
        ("version: 1", "version: 2", "1:10: \"2\" is not a version that this game reads."),
        (
            "ruins",
            "rooms",
            "2:8: \"rooms\" is not cellars, ruins, mines, ossuary, library, void, sanctum or labyrinth.",
        ),
        ("-0.25", "-0.255", "5:17: \"-0.255\" is not a height from -99 to 99, such as 1.25."),
        (" -0.25", "", "5:16: This needs a height from -99 to 99, such as 1.25."),
        ("skull asleep", "skul", "6:4: \"skul\" is not a word that a level knows. Did you mean \"skull\"?"),
        (
            "60b8ff",
            "teal",
            "7:17: \"teal\" is not a colour: six hex digits such as ffb040, or red, orange, yellow, green, cyan, blue, purple, pink, brown, white, grey or black.",
        ),
        (
            "#@~z#",
            "  #@é.#",
            "11:5: \"é\" has no meaning. Give it one on a line of its own, as in \"z: statue\". A letter's case counts.",
        ),
        (
            "#@~z#",
            "```\n#@~z#",
            "11:1: \"`\" has no meaning. Leave out the lines of ``` round a copied text.",
        ),
        (
            "#@~z#",
            "#@~@#",
            "11:4: There is already a start. To begin another level, put the line \"level:\" above it.",
        ),
        ("#@~z#", "#.~.#", "10:1: There is no start: put an @ on the floor."),
        ("...1.", "...1..", "16:6: This layer is larger than the first grid."),
        (
            "###\nlayer",
            &format!("{}\nlayer", "#".repeat(257)),
            "13:1: The grid is larger than 256 cells a side.",
        ),
        (COURT, "", "1:1: There is no grid. Draw one, such as #@..>#"),
    ] {
        assert_eq!(read(&COURT.replace(from, to), LEGEND).unwrap_err().to_string(), fault);
    }
}
