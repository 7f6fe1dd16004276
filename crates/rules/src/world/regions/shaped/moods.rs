//! The colours of a level's lights and air, so that two visits to a region do not look alike.

use super::blueprint::Blueprint;
use crate::world::lamps::rgb;
use crate::world::regions::Region;
use crate::world::regions::site::Site;

/// The common flame, the rare one, and the air. No air is lava's orange in the Mines, or the void's purple.
type Mood = [u32; 3];

fn moods_of(region: Region) -> &'static [Mood] {
    match region {
        Region::Cellars => &[
            [0xffa848, 0x50e0c0, 0xc09070],
            [0x90ff90, 0xffd060, 0x50b070],
            [0x80b8ff, 0xffb050, 0x5080d0],
            [0xff7080, 0xffe0b0, 0xc05068],
            [0xffe8c0, 0x60b0ff, 0xb0b0a0],
        ],
        Region::Ruins => &[
            [0xffb850, 0x90c0ff, 0x5080d0],
            [0xffd890, 0xff8060, 0xe06850],
            [0xb0ffb0, 0xffe080, 0x50b890],
            [0xd0e0ff, 0xffc060, 0xa8b0c0],
            [0xffc070, 0xffe8a0, 0xd0a850],
        ],
        Region::Mines => &[
            [0xffb050, 0x60b0ff, 0x6068b0],
            [0x80ffc0, 0xffe080, 0x40a880],
            [0x70d8ff, 0xffffff, 0x40a0d0],
            [0xffe8b0, 0x80ff80, 0xa0a068],
            [0xffc0c0, 0x70e0ff, 0xa08090],
        ],
        Region::Ossuary => &[
            [0xffb060, 0xb080ff, 0x8878c0],
            [0xffd880, 0xfff0c0, 0xc8a060],
            [0x80e0ff, 0xffc070, 0x58a0c8],
            [0xff6858, 0xffd0a0, 0xc04850],
            [0xb0ff90, 0xe0ffff, 0x70b070],
        ],
        Region::Library => &[
            [0xffe090, 0x70ffc0, 0x30b090],
            [0xffd070, 0x80c0ff, 0x3078d0],
            [0xfff0c0, 0xffc050, 0xb0b040],
            [0xffc890, 0xff9090, 0xc07860],
            [0xd0ffff, 0xffe090, 0x50c0d8],
        ],
        Region::Void => &[
            [0xff58c0, 0x40e0ff, 0x3070c0],
            [0xffd060, 0xfff0c0, 0xd0a040],
            [0x60ffa0, 0xffffff, 0x30b070],
            [0xff5050, 0xffc0a0, 0xd03848],
            [0xffffff, 0x80c0ff, 0xb0b8c8],
            [0x40e0ff, 0xffd060, 0x20b8c8],
            [0xffa0d0, 0xffe0f0, 0xe070a0],
        ],
    }
}

pub fn apply(site: &mut Site, blueprint: &Blueprint) {
    let moods = moods_of(blueprint.region);
    let [common, rare, air] = moods[(blueprint.first_mood + blueprint.visit) as usize % moods.len()].map(rgb);
    let [usual_common, usual_rare] = site.generator.flames.map(rgb);
    for light in &mut site.level.lights {
        if light.colour == usual_common {
            light.colour = common;
        } else if light.colour == usual_rare {
            light.colour = rare;
        }
    }
    site.level.tint = Some(air);
}
