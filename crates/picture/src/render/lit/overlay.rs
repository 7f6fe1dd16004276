//! Effects on the whole picture: the red rim of a wound, and the arrival in a level.

use glam::{IVec2, Vec2, Vec3, Vec4};

use super::owner::Owner;
use super::samples::Samples;
use super::view::View;
use crate::game::time::seconds;
use crate::render::frame::{COLUMNS, Frame, ROWS};
use crate::world::noise::noise;

const ARRIVAL_TICKS: u32 = seconds(0.7);
const SCRAMBLE: [char; 16] = ['v', 'o', 'i', 'd', 'w', 'a', 'l', 'k', 'e', 'r', 'ᚠ', 'ᚱ', ' ', ' ', ' ', ' '];
/// The rim holds still for the first 60% of this, over a third of a second, so no run of blows
/// makes it flash three times a second.
const WOUND_TICKS: u32 = seconds(0.6);
/// Columns, at the top and the bottom of the frame.
const RIM_WIDTH: f32 = 32.0;
const BLOOD: Vec3 = Vec3::new(0.45, 0.02, 0.02);

/// It is on the scenery alone, so that enemies and hazards keep their colours.
pub fn redden_rim(samples: &mut Samples, View { scene, params, .. }: &View) {
    let Some(share) =
        params.progress(scene, scene.player.hurt_at, WOUND_TICKS).filter(|_| !params.reduced_motion)
    else {
        return;
    };
    let widest = RIM_WIDTH * (2.5 * (1.0 - share)).min(1.0);
    for (row, patches) in samples.patches.iter_mut().enumerate() {
        let from_middle = 2.0 * row as f32 / (ROWS - 1) as f32 - 1.0;
        let width = widest * (0.35 + 0.65 * from_middle * from_middle);
        for inset in 0..width as usize {
            let share = Vec4::splat(2.0 - 2.0 * inset as f32 / width).min(Vec4::ONE);
            for column in [inset, COLUMNS - 1 - inset] {
                let owner = samples.owners[row][column];
                if owner.is_isolated() && owner != Owner::Void {
                    continue;
                }
                patches[column].dim(1.0 - share * 0.7);
                patches[column].add_light(BLOOD, share);
            }
        }
    }
}

/// The picture settles out of loose letters, from the middle outward. A still shows the level itself.
pub fn scramble_on_arrival(frame: &mut Frame, View { scene, params, .. }: &View) {
    let arrival = (params.blend.is_some() && params.tour.is_none() && !params.reduced_motion)
        .then_some(scene.arrived_at);
    let Some(share) = params.progress(scene, arrival, ARRIVAL_TICKS) else { return };
    let middle = Vec2::new(COLUMNS as f32, ROWS as f32) / 2.0;
    for (row, y) in frame.rows.iter_mut().zip(0..) {
        for (cell, x) in row.iter_mut().zip(0..) {
            let place = IVec2::new(x, y);
            // `length` would take its root in software.
            let distance = (place.as_vec2() / middle - 1.0).length_squared().sqrt();
            if 0.5 * distance + 0.29 * noise(place, 0) > share {
                cell.character =
                    SCRAMBLE[(noise(place, scene.tick / 4 + 1) * SCRAMBLE.len() as f32) as usize];
            }
        }
    }
}
