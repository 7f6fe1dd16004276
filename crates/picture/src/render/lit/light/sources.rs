//! The lamps that stand still in a level: its lights, and all else that shines.

use glam::Vec3;

use super::lamps::Lamp;
use super::shadows::MOST_REACH;
use crate::game::scene::Scene;
use crate::render::ink::{channels, rgb};
use crate::render::lit::lanes;
use crate::render::lit::palette::Style;
use crate::world::grid::{CARDINALS, Cell, centre_of};
use crate::world::level::Prop;
use crate::world::noise::noise;
use crate::world::terrain::Ground;

const LAMP_STRENGTH: f32 = 1.7;
/// The share by which a light takes on the colour of its theme. Hues that are far apart meet in a seam.
const GRADING: f32 = 0.2;
/// What stained glass throws on the floor, and how many cells from the wall.
const GLASS: ([u32; 3], i32) = ([0x3060ff, 0xff2880, 0xffb020], 3);

pub fn gather(lamps: &mut Vec<Lamp>, scene: &Scene, style: &Style) {
    let level = &scene.level;
    lamps.clear();
    for light in &level.lights {
        let colour = channels(light.colour);
        let [own, key] = [colour, style.key].map(|colour| lanes::brightness(colour.extend(0.0)).x);
        lamps.push(Lamp {
            position: light.position,
            colour: colour.lerp(style.key * own / key, GRADING) * LAMP_STRENGTH,
            reach: light.reach.min(MOST_REACH as f32),
        });
    }
    let mut add = |cell: Cell, height: f32, colour: Vec3, reach: f32| {
        let position = centre_of(cell).extend(level.terrain[cell].floor.cells() + height);
        lamps.push(Lamp { position, colour, reach });
    };
    if let Some(exit) = level.exit {
        add(exit, 0.8, rgb(0x40ffa0) * 1.3, 5.0);
    }
    for trap in &scene.traps {
        add(trap.cell, 0.3, rgb(0xff3820), 1.4);
    }
    let is_hot = |cell: Cell| level.terrain[cell].ground == Ground::Lava;
    for y in 0..level.tiles.size().y {
        for x in 0..level.tiles.size().x {
            let cell = Cell::new(x, y);
            // One for each square of four cells.
            if is_hot(cell)
                && super::shadows::CORNERS
                    .map(|step| (cell & !1) + step)
                    .into_iter()
                    .find(|&other| is_hot(other))
                    == Some(cell)
            {
                add(cell, 0.7, rgb(0xff5818) * 0.9, 4.5);
            }
            if level.props[cell] == Some(Prop::Window) {
                for way in CARDINALS
                    .into_iter()
                    .filter(|&way| (1..=GLASS.1).all(|far| !level.tiles.is_solid(cell + way * far)))
                {
                    add(cell + way * GLASS.1, 0.5, rgb(GLASS.0[(noise(cell, 7) * 3.0) as usize]) * 3.2, 2.3);
                }
            }
        }
    }
}
