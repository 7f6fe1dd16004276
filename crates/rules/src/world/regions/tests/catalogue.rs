//! What a few seeds generate, as pictures. `UPDATE_FIXTURES=1 cargo test` redraws them.

use std::fmt::Write;

use super::*;
use crate::fixture;
use crate::world::device::{DeviceKind, PostKind};
use crate::world::grid::Grid;
use crate::world::level::Prop;
use crate::world::terrain::Ground;
use crate::world::tile::Tile;

const KEY: &str = "\
0 to 9 and a to f: the floor, in stairs above the heart's  - below it  ~ water  % lava  a blank: void or deep rock
@ start  > exit  # wall  I pillar  + door  = locked door  ? secret door  | gate  : moves on a signal
k key  ! beacon, idol or altar  / lever  V pedestal or rack  M shrine  O solid prop  ^ spikes
G group  F foe  P perch  $ loot  * anything else that is spawned
";

pub fn letters(level: &Level) -> Grid<char> {
    let mut letters = Grid::filled(level.tiles.size(), ' ');
    for cell in level.tiles.cells() {
        let (tile, terrain) = (level.tiles[cell], level.terrain[cell]);
        let is_seen =
            crate::world::rect::Rect::around(cell, 1).cells().any(|other| !level.tiles.is_solid(other));
        letters[cell] = match terrain.ground {
            _ if tile != Tile::Floor => {
                if is_seen {
                    tile.letter()
                } else {
                    ' '
                }
            }
            _ if level.props[cell].is_some_and(Prop::is_solid) => 'O',
            Ground::Void => ' ',
            Ground::Lava => '%',
            Ground::Water => '~',
            _ => u32::try_from(terrain.floor.0)
                .ok()
                .and_then(|floor| char::from_digit((floor / 30).min(15), 16))
                .unwrap_or('-'),
        };
    }
    for shift in level.shifts.iter().filter(|shift| level.tiles[shift.cell] == Tile::Floor) {
        letters[shift.cell] = ':';
    }
    for post in &level.posts {
        letters[post.cell] = match post.kind {
            PostKind::Group => 'G',
            PostKind::Perch => 'P',
            PostKind::Loot => '$',
            _ => 'F',
        };
    }
    for spawn in &level.spawns {
        letters[spawn.cell] = match spawn.name {
            "key" => 'k',
            "spikes" => '^',
            _ => '*',
        };
    }
    for device in &level.devices {
        letters[device.cell] = match device.kind {
            DeviceKind::Lever => '/',
            DeviceKind::Shrine => 'M',
            DeviceKind::Pedestal | DeviceKind::Rack => 'V',
            _ => '!',
        };
    }
    letters[level.start] = '@';
    level.exits().for_each(|exit| letters[exit] = '>');
    letters
}

pub fn picture(level: &Level) -> String {
    let rows = letters(level).draw(|letter| letter);
    rows.iter().map(|row| row.trim_end()).collect::<Vec<_>>().join("\n").trim_matches('\n').into()
}

#[test]
fn fixed_seeds_generate_what_the_catalogue_shows() {
    let mut catalogue = String::from(KEY);
    for depth in 1..=DEEPEST {
        writeln!(catalogue, "\nember, depth {depth}\n{}", picture(&level("ember", depth))).unwrap();
    }
    fixture::assert_matches!("catalogue-abyss.txt", &catalogue);
}
