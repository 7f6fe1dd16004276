//! The lamps that stand still in a level: its lights, and all else that shines.

use glam::Vec3;

use super::lamps::Lamp;
use super::shadows::MOST_REACH;
use crate::game::scene::Scene;
use crate::render::ink::{channels, rgb};
use crate::render::lit::simd;
use crate::render::lit::styles::Style;
use crate::world::grid::{CARDINALS, Cell, cell_at, centre_of};
use crate::world::level::{Level, Prop};
use crate::world::rect::Rect;
use crate::world::terrain::Ground;

const LAMP_STRENGTH: f32 = 1.7;
/// The share by which a light takes on the colour of its theme. Hues that are far apart meet in a seam.
const GRADING: f32 = 0.2;
/// Cells from a window to the pool of colour that it throws on the floor.
const THROW: i32 = 3;
/// Cells.
const BLAZE_SEEN: i32 = 8;

pub fn gather(lamps: &mut Vec<Lamp>, scene: &Scene, style: &Style) {
    let level = &scene.level;
    lamps.clear();
    for light in &level.lights {
        let colour = channels(light.colour);
        let [own, key] = [colour, style.key].map(|colour| simd::brightness(colour.extend(0.0)).x);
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
    for exit in level.exits() {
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
                add(cell, 0.7, rgb(0xff4814) * 0.65, 5.0);
            }
            match level.props[cell] {
                Some(Prop::Crystal) => add(cell, 0.7, rgb(0x40c8ff) * 1.3, 4.5),
                Some(Prop::Candles) => add(cell, 0.4, rgb(0xffb860), 2.6),
                Some(Prop::Mushrooms) => add(cell, 0.4, rgb(0x40e0b0) * 0.8, 2.2),
                Some(Prop::Window) => {
                    let glass = style.glass_in(cell);
                    for way in CARDINALS {
                        if (1..=THROW).all(|far| !level.tiles.is_solid(cell + way * far)) {
                            add(cell + way * THROW, 0.5, glass * glass * 2.2, 2.3);
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

/// One lamp for all the ground that burns near `eye`. Fire spreads too fast to be among the fixed ones.
pub fn blaze(level: &Level, eye: Vec3) -> Option<Lamp> {
    let (mut sum, mut weights) = (Vec3::ZERO, 0.0);
    for cell in Rect::around(cell_at(eye.truncate()), BLAZE_SEEN).cells() {
        let terrain = level.terrain[cell];
        if terrain.ground == Ground::Fire {
            let point = centre_of(cell).extend(terrain.floor.cells() + 0.7);
            let weight = (1.0 - point.distance_squared(eye) / (BLAZE_SEEN * BLAZE_SEEN) as f32).max(0.0);
            (sum, weights) = (sum + point * weight, weights + weight);
        }
    }
    (weights > 0.0).then(|| Lamp {
        position: sum / weights,
        colour: rgb(0xff8830) * weights.sqrt().min(2.2),
        reach: 6.0,
    })
}
