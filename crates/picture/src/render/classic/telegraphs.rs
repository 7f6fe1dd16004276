//! Telegraphs, on the classic floor.

use glam::Vec4;

use crate::game::scene::Scene;
use crate::render::camera::Camera;
use crate::render::frame::{Frame, Glyph, ROWS};
use crate::render::frame_params::FrameParams;
use crate::render::ink::Ink;
use crate::render::telegraph::{Mark, RING};

pub fn draw(frame: &mut Frame, scene: &Scene, camera: &Camera, params: FrameParams, depths: &[[f32; ROWS]]) {
    for telegraph in &scene.telegraphs {
        let mark = Mark::of(telegraph, scene, camera, params);
        let [columns, rows] = mark.area();
        for column in columns {
            let Some(chord) = mark.chord(column) else { continue };
            for row in rows.clone() {
                if frame.rows[row][column].character == super::WALL {
                    continue;
                }
                // A floor's depth is kept as that of the row above.
                let (above, depth) = (row as f32 - 0.5, depths[column][row]);
                let lanes = Vec4::new(0.625, 0.875, 1.125, 1.375) + above;
                let depths = depth * (above - camera.horizon) / (lanes - camera.horizon);
                let character = match mark.strength(&chord, lanes, depths).map_or(0.0, Vec4::max_element) {
                    RING.. => '#',
                    0.5.. => 'x',
                    0.1.. => '·',
                    _ => continue,
                };
                frame.rows[row][column] = Glyph::new(character, Ink::RED);
            }
        }
    }
}
