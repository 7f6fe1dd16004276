//! The themes: a palette and materials for each scenery.

use glam::Vec3;

use super::library::Asset;
use crate::render::ink::rgb;
use crate::world::theme::Scenery;

pub struct Theme {
    pub wall: Asset,
    /// Breaks up long runs of the main wall.
    pub feature: Asset,
    pub pillar: Asset,
    pub floor: (Asset, Vec3),
    pub ceiling: (Asset, Vec3),
    pub lantern: Vec3,
    /// The common flame and the rare one.
    pub torches: [Vec3; 2],
    /// What every colour fades toward in the dark and the distance.
    pub shadow: Vec3,
    /// Its share of the usual light that comes from nowhere.
    pub ambience: f32,
    /// Torches in sight of each other are at least this many cells apart, so that pools stay pools.
    pub torch_spacing: f32,
}

/// The first row, and the defaults for the others.
const CELLARS: Theme = Theme {
    wall: Asset::Brick,
    feature: Asset::Timber,
    pillar: Asset::Column,
    floor: (Asset::Flagstones, rgb(0xe0d0c8)),
    ceiling: (Asset::Beams, rgb(0xd0a890)),
    lantern: rgb(0xfff0e8),
    torches: [rgb(0xffb040), rgb(0x60b8ff)],
    shadow: rgb(0x5060ff),
    ambience: 1.0,
    torch_spacing: 5.5,
};

/// In the order of [`Scenery`].
static THEMES: [Theme; 6] = [
    CELLARS,
    // The mossy ruins.
    Theme {
        wall: Asset::Stone,
        feature: Asset::Moss,
        pillar: Asset::Column,
        floor: (Asset::Cobbles, rgb(0xb0e0a0)),
        ceiling: (Asset::Cobbles, rgb(0x90c0c0)),
        lantern: rgb(0xe8fff0),
        torches: [rgb(0xffd860), rgb(0x50e8ff)],
        shadow: rgb(0x20c0d0),
        ..CELLARS
    },
    // The mines.
    Theme {
        wall: Asset::Rock,
        feature: Asset::Ore,
        pillar: Asset::Timber,
        floor: (Asset::Cobbles, rgb(0xe0b090)),
        ceiling: (Asset::Beams, rgb(0xe0a070)),
        lantern: rgb(0xffe8d0),
        torches: [rgb(0xff8828), rgb(0xffe870)],
        shadow: rgb(0xff3050),
        ..CELLARS
    },
    // The ossuary.
    Theme {
        wall: Asset::Bone,
        feature: Asset::Niche,
        pillar: Asset::Column,
        floor: (Asset::Flagstones, rgb(0xd0c8e8)),
        ceiling: (Asset::Lattice, rgb(0xb0a8d8)),
        lantern: rgb(0xfff8f0),
        torches: [rgb(0x60e0ff), rgb(0xffb860)],
        shadow: rgb(0x9078ff),
        ..CELLARS
    },
    // The void sanctum.
    Theme {
        wall: Asset::Obsidian,
        feature: Asset::Runes,
        pillar: Asset::Runes,
        floor: (Asset::Lattice, rgb(0xb090ff)),
        ceiling: (Asset::Lattice, rgb(0x7080ff)),
        lantern: rgb(0xf0e8ff),
        torches: [rgb(0xff50c8), rgb(0x40e8ff)],
        shadow: rgb(0x6870ff),
        ambience: 1.25,
        ..CELLARS
    },
    // The labyrinth.
    Theme {
        wall: Asset::Stone,
        feature: Asset::Niche,
        floor: (Asset::Flagstones, rgb(0xb0c0e0)),
        ceiling: (Asset::Cobbles, rgb(0x8090c0)),
        lantern: rgb(0xffe0b8),
        torches: [rgb(0xff4838), rgb(0x58a0ff)],
        shadow: rgb(0x3050ff),
        ambience: 0.6,
        torch_spacing: 9.0,
        ..CELLARS
    },
];

impl Theme {
    pub fn of(scenery: Scenery) -> &'static Self {
        &THEMES[scenery as usize]
    }
}
