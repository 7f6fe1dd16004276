//! The classic look: solid walls shaded by depth, over a shaded floor and a dotted ceiling.

mod sprites;
mod telegraphs;

use super::billboard::{Billboards, FARTHEST};
use super::camera::Camera;
use super::frame::{COLUMNS, Frame, Glyph, ROWS};
use super::frame_params::FrameParams;
use super::ink::Ink;
use super::lit::LevelArt;
use super::tracer::{Part, Piece, Shape, Tracer};
use crate::game::scene::{LevelId, Scene};
use crate::world::layer::Layer;
use crate::world::terrain::{Ground, Height, Terrain};
use crate::world::theme::Theme;
use sprites::EYE_HEIGHT;

const WALL: char = '█';
const BARS: char = '#';
const FLOOR: char = '░';
const CEILING: char = '·';
/// Each shade, with the depth at which the next takes over. Near steps are short, where depth
/// changes the picture most.
const WALL_SHADES: [(Ink, f32); 9] = [
    (Ink::exact(0xe8e8e8), 1.5),
    (Ink::exact(0xc8c8c8), 2.5),
    (Ink::exact(0xa8a8a8), 3.8),
    (Ink::exact(0x888888), 5.5),
    (Ink::exact(0x6a6a6a), 7.5),
    (Ink::exact(0x4e4e4e), 10.0),
    (Ink::exact(0x343434), 13.0),
    (Ink::exact(0x1e1e1e), 16.5),
    (Ink::exact(0x0a0a0a), f32::INFINITY),
];
/// The walls of a map are shaded as if they were no deeper than this, so that the far ones show.
const DIMMEST_IN_A_MAP: f32 = 9.0;
/// From the horizon outward.
const FLOOR_SHADES: [Ink; 4] =
    [Ink::exact(0x24211d), Ink::exact(0x3a362f), Ink::exact(0x544e44), Ink::exact(0x70685a)];
const CEILING_SHADES: [Ink; 4] =
    [Ink::exact(0x1d1f24), Ink::exact(0x2f323a), Ink::exact(0x444854), Ink::exact(0x5a6070)];

pub struct Classic {
    /// Whether this level's floor is all alike. Its walls are then cubes, as the original's are.
    is_flat: Option<(LevelId, bool)>,
    depths: Vec<[f32; ROWS]>,
}

impl Default for Classic {
    fn default() -> Self {
        Self { is_flat: None, depths: vec![[0.0; ROWS]; COLUMNS] }
    }
}

impl Classic {
    pub fn draw(
        &mut self,
        frame: &mut Frame,
        scene: &Scene,
        billboards: &mut Billboards,
        art: &LevelArt,
        params: FrameParams,
    ) {
        let (level, camera) = (&scene.level, &Camera::following(scene, params, EYE_HEIGHT));
        self.is_flat.take_if(|(id, _)| *id != scene.level_id);
        let is_plain = |terrain: Terrain| {
            terrain.floor == Height(0) && matches!(terrain.ground, Ground::Firm | Ground::Carpet)
        };
        let &mut (_, is_flat) =
            self.is_flat.get_or_insert_with(|| (scene.level_id, level.terrain.values().all(is_plain)));
        let cubes = Layer::uniform(level.tiles.size(), Terrain::indoors(Height::of(1.0)));
        let terrain = if is_flat { &cubes } else { &level.terrain };
        let is_walled = matches!(level.theme, Theme::Pictures(_));
        let tracer = Tracer {
            tiles: &level.tiles,
            terrain,
            camera,
            fineness: 1,
            skyline: 1e4,
            is_walled,
            is_carved: false,
        };
        let dimmest = if is_walled { DIMMEST_IN_A_MAP } else { f32::MAX };
        // The shades are fixed, so brightness moves them: the light ones reach further, or less far.
        let gain = (1.0 + params.extra_light).powi(2);

        for (column, depths) in self.depths.iter_mut().enumerate() {
            let ray = camera.ray(column as f32 + 0.5);
            // In a map, any wall that would be too low to see is drawn as if it stood where it is not.
            let reach = if is_walled { camera.focal.y / 1.2 } else { FARTHEST / ray.length() };
            tracer.trace(ray, reach, |Piece { rows, shape, .. }| {
                for row in rows {
                    let below_horizon = row as f32 + 0.5 - camera.horizon;
                    let backdrop = backdrop(below_horizon * gain);
                    (frame.rows[row][column], depths[row]) = match shape {
                        Shape::Side { depth, .. } | Shape::Pillar { depth, .. } => {
                            let shade =
                                WALL_SHADES.partition_point(|&(_, limit)| limit <= depth.min(dimmest) / gain);
                            let is_bars = matches!(shape, Shape::Side { part: Part::Bars, .. });
                            (Glyph::new(if is_bars { BARS } else { WALL }, WALL_SHADES[shade].0), depth)
                        }
                        // A sprite that stands on a floor is not hidden by it.
                        Shape::Floor { z, ground } => (
                            ground_glyph(ground, backdrop),
                            (camera.eye.z - z) * camera.focal.y / (below_horizon - 1.0).max(0.0),
                        ),
                        Shape::Nothing if !is_flat => (Glyph::BLANK, f32::INFINITY),
                        Shape::Ceiling { .. } | Shape::Nothing => (backdrop, f32::INFINITY),
                    };
                }
            });
        }
        telegraphs::draw(frame, scene, camera, params, &self.depths);
        for billboard in billboards.gather(scene, camera, params, FARTHEST) {
            sprites::draw(frame, camera, billboard, params.clock(scene), &self.depths, (&level.script, art));
        }
    }
}

fn backdrop(below_horizon: f32) -> Glyph {
    let (character, shades) =
        if below_horizon > 0.0 { (FLOOR, FLOOR_SHADES) } else { (CEILING, CEILING_SHADES) };
    let step = below_horizon.abs() as usize * shades.len() / (ROWS / 2);
    Glyph::new(character, shades[step.min(shades.len() - 1)])
}

fn ground_glyph(ground: Ground, floor: Glyph) -> Glyph {
    match ground {
        Ground::Water => Glyph::new('~', Ink::CYAN),
        Ground::Lava => Glyph::new('≈', Ink::ORANGE),
        Ground::Fire => Glyph::new('^', Ink::ORANGE),
        Ground::Oil => Glyph::new('~', Ink::SLATE),
        Ground::Growth => Glyph::new('"', Ink::GREEN),
        Ground::Bridge | Ground::Rails => Glyph::new('=', floor.ink),
        _ => floor,
    }
}

#[cfg(test)]
mod tests;
