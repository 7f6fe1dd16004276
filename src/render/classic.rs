//! The classic look: solid walls shaded by depth, over a shaded floor and a dotted ceiling.

mod sprites;

use super::billboard::Billboard;
use super::camera::Camera;
use super::frame::{COLUMNS, Frame, Glyph, ROWS};
use super::ink::Ink;
use crate::game::scene::Scene;

const WALL: char = '█';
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

pub fn draw(frame: &mut Frame, scene: &Scene, camera: &Camera, billboards: &[Billboard]) {
    for (row, marks) in frame.rows.iter_mut().enumerate() {
        let below_horizon = row as f32 + 0.5 - camera.horizon;
        let (glyph, shades) =
            if below_horizon > 0.0 { (FLOOR, FLOOR_SHADES) } else { (CEILING, CEILING_SHADES) };
        let step = below_horizon.abs() as usize * shades.len() / (ROWS / 2);
        marks.fill(Glyph::new(glyph, shades[step.min(shades.len() - 1)]));
    }

    let dimmest = if matches!(scene.level.theme, crate::world::theme::Theme::Pictures(_)) {
        DIMMEST_IN_A_MAP
    } else {
        f32::MAX
    };
    let mut depths = [f32::INFINITY; COLUMNS];
    for (column, depth) in depths.iter_mut().enumerate() {
        let Some(sighting) = camera.sight(&scene.level.tiles, column) else { continue };
        *depth = sighting.depth;
        let shade = WALL_SHADES[WALL_SHADES.partition_point(|&(_, limit)| limit <= depth.min(dimmest))].0;
        let half_height = (camera.scale(*depth).y / 2.0).max(0.6);
        let [top, bottom] =
            [-half_height, half_height].map(|edge| ((camera.horizon + edge).round() as usize).min(ROWS));
        for marks in &mut frame.rows[top..bottom] {
            marks[column] = Glyph::new(WALL, shade);
        }
    }

    for billboard in billboards {
        sprites::draw(frame, camera, billboard, &depths);
    }
}

#[cfg(test)]
mod tests;
