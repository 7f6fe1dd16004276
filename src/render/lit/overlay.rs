//! Effects on the whole picture: the arrival in a level, and the red rim of a wound.

use glam::{IVec2, Vec2};

use super::noise::noise;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::render::Shot;
use crate::render::frame::{COLUMNS, Frame, ROWS};
use crate::render::ink::{Ink, Tone, rgb};

const ARRIVAL_TICKS: u32 = seconds(0.7);
const SCRAMBLE: [char; 16] = ['v', 'o', 'i', 'd', 'w', 'a', 'l', 'k', 'e', 'r', 'ᚠ', 'ᚱ', ' ', ' ', ' ', ' '];
/// The rim holds still for the first 60% of this, over a third of a second, so no run of blows
/// makes it flash three times a second.
const WOUND_TICKS: u32 = seconds(0.6);
/// Columns, at the top and the bottom of the frame.
const RIM_WIDTH: f32 = 34.0;

pub fn draw(frame: &mut Frame, scene: &Scene, shot: Shot) {
    if shot.calm {
        return;
    }
    if let Some(share) = shot.progress(scene, scene.player.hurt_at, WOUND_TICKS) {
        redden_rim(frame, RIM_WIDTH * (2.5 * (1.0 - share)).min(1.0));
    }
    // A still shows the level itself.
    let is_live = shot.blend.is_some() && shot.tour.is_none();
    if let Some(share) = shot.progress(scene, is_live.then_some(scene.arrived_at), ARRIVAL_TICKS) {
        scramble(frame, share, scene.tick / 4);
    }
}

fn redden_rim(frame: &mut Frame, width: f32) {
    let blood = Ink::lit(Tone::of(rgb(0xff2020)), 6);
    for (row, marks) in frame.rows.iter_mut().enumerate() {
        let from_middle = 2.0 * row as f32 / (ROWS - 1) as f32 - 1.0;
        let columns = (width * (0.25 + 0.75 * from_middle * from_middle)) as usize;
        for column in (0..columns).chain(COLUMNS - columns..COLUMNS) {
            marks[column].ink = blood;
        }
    }
}

/// The picture settles out of loose letters, from the middle outward.
fn scramble(frame: &mut Frame, share: f32, beat: u32) {
    let middle = Vec2::new(COLUMNS as f32, ROWS as f32) / 2.0;
    for (marks, y) in frame.rows.iter_mut().zip(0..) {
        for (mark, x) in marks.iter_mut().zip(0..) {
            let place = IVec2::new(x, y);
            if 0.5 * (place.as_vec2() / middle - 1.0).length() + 0.29 * noise(place, 0) > share {
                mark.glyph = SCRAMBLE[(noise(place, beat + 1) * SCRAMBLE.len() as f32) as usize];
            }
        }
    }
}
