//! How the minimap shows a cell: what fills it, what is underfoot, and how high it is.

use crate::game::scene::Scene;
use crate::render::ink::{Ink, channels};
use crate::world::footing::{self, STEP};
use crate::world::grid::{CARDINALS, Cell};
use crate::world::level::Prop;
use crate::world::terrain::{Ground, Height};
use crate::world::tile::{DoorKind, Tile};

/// Floors below the player's, within a step of it, and above it.
const FLOORS: [(char, Ink); 3] =
    [('.', Ink::exact(0x444854)), ('·', Ink::SLATE), (':', Ink::exact(0xa8a8a8))];

pub fn glyphs_of(scene: &Scene, cell: Cell) -> ([char; 2], Ink) {
    let (level, tile) = (&scene.level, scene.level.tiles[cell]);
    let own_ink =
        || Some(Ink::of_hue(channels(level.script.decor.get(level.terrain[cell].finish?)?.colour?)));
    let (glyph, ink) = match (tile.symbol(), level.terrain[cell].ground) {
        _ if !scene.is_charted(cell) => (' ', Ink::SLATE),
        _ if [DoorKind::Locked, DoorKind::Scripted].map(Tile::shut_door).contains(&tile) => {
            return (['[', ']'], own_ink().unwrap_or(Ink::YELLOW));
        }
        _ if tile == Tile::shut_door(DoorKind::Gate) => ('#', own_ink().unwrap_or(Ink::WHITE)),
        ('#', _) => ('▓', Ink::SLATE),
        ('+', _) if tile.is_solid() => ('+', Ink::ORANGE),
        _ if level.props[cell].is_some_and(Prop::is_solid) => return (['(', ')'], Ink::SLATE),
        (_, Ground::Water) => ('~', Ink::exact(0x3d8aff)),
        (_, Ground::Lava | Ground::Fire) => ('≈', Ink::ORANGE),
        (_, Ground::Void) => ('░', Ink::exact(0x40246a)),
        (_, Ground::Bridge) => ('=', Ink::exact(0xa8a8a8)),
        _ => return floor(scene, cell),
    };
    ([glyph; 2], ink)
}

/// A line runs along each side from which it drops.
fn floor(scene: &Scene, cell: Cell) -> ([char; 2], Ink) {
    let (own, feet) =
        (scene.level.terrain[cell].floor, Height::of(scene.level.floor_at(scene.player.position())));
    let (dot, ink) = FLOORS[usize::from(own + STEP >= feet) + usize::from(own > feet + STEP)];
    let [east, south, west, north] = CARDINALS.map(|step| footing::is_brink(&scene.level, cell, step));
    let line = north.then_some('▔').or(south.then_some('▁'));
    let glyphs = [west.then_some('▏').or(line).unwrap_or(dot), east.then_some('▕').or(line).unwrap_or(' ')];
    (glyphs, if east || south || west || north { Ink::exact(0xc8c8c8) } else { ink })
}
