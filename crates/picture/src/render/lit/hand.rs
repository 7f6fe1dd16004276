//! What the player holds: a figure that turns about its foot, low on the right, in a layer of its own.

use std::ops::Range;

use glam::{Affine2, FloatExt, Vec2, Vec3, Vec4};

use super::alphabet::Alphabet;
use super::art::ART;
use super::samples::{Patch, Samples};
use super::sprite::Sprite;
use super::view::View;
use super::{figures, sway};
use crate::game::scene::Held;
use crate::game::time::seconds;

/// The foot's column and row, and the lean in radians to the right.
const WEAPON_AT_REST: Vec3 = Vec3::new(130.0, 51.0, -0.3);
const LANTERN_AT_REST: Vec3 = Vec3::new(132.0, 51.0, 0.0);
/// The poses of a swing, each with the share of the swing at which it is reached.
const SWING: [(f32, Vec3); 5] = [
    (0.0, Vec3::new(128.0, 49.0, 0.25)),
    (0.2, Vec3::new(110.0, 48.0, -0.6)),
    (0.4, Vec3::new(88.0, 49.0, -1.1)),
    (0.6, Vec3::new(98.0, 53.0, -0.95)),
    (1.0, WEAPON_AT_REST),
];
const SWING_TICKS: u32 = seconds(0.32);
/// Columns that it moves to each side with the player's steps.
const STEP_SWAY: f32 = 1.6;
/// The rows that one cell of its art spans.
const ROWS_PER_CELL: f32 = 27.0;
const POSES_A_SECOND: f32 = 5.0;
/// Its light changes in this many steps, so that it seldom needs drawing again.
const LIGHT_STEPS: f32 = 15.0;

/// All that the hand's picture depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Hand {
    name: &'static str,
    beat: usize,
    place: Vec3,
    light: Vec4,
    cell_aspect: f32,
}

pub fn art_name(held: Held) -> &'static str {
    match held {
        Held::Weapon(kind) => kind.into(),
        Held::Lantern => "lantern",
    }
}

impl Hand {
    /// Nothing if it is out of sight.
    pub fn of(view: &View) -> Option<Self> {
        let View { scene, shot, camera, .. } = *view;
        let held = scene
            .held
            .filter(|_| shot.tour.is_none() && scene.player.stance.glance == 0.0 && scene.player.hp > 0)?;
        let swung = shot.progress(scene, scene.player.swung_at, SWING_TICKS).map(|share| {
            let next = SWING.partition_point(|&(at, _)| at <= share);
            let [(from_share, from), (to_share, to)] = [SWING[next - 1], SWING[next]];
            from.lerp(to, f32::inverse_lerp(from_share, to_share, share))
        });
        let rest = if held == Held::Lantern { LANTERN_AT_REST } else { WEAPON_AT_REST };
        let name = art_name(held);
        Some(Self {
            name,
            beat: (view.clock() * POSES_A_SECOND) as usize % ART.figure(name).poses().len(),
            place: swung.unwrap_or(rest + Vec3::X * (STEP_SWAY * sway::gait(scene, shot)).round()),
            light: (figures::light_on(view, camera.eye) * 0.72 * LIGHT_STEPS).round() / LIGHT_STEPS,
            cell_aspect: camera.focal.x / camera.focal.y,
        })
    }

    /// Returns the columns and the rows that it drew or cleared.
    pub fn draw(&self, samples: &mut Samples) -> [Range<usize>; 2] {
        let figure = ART.figure(self.name);
        let pose = figure.pose("idle", self.beat);
        let placing = Affine2::from_translation(self.place.truncate())
            * Affine2::from_scale(Vec2::new(self.cell_aspect, 1.0) * ROWS_PER_CELL)
            * Affine2::from_angle(self.place.z)
            * Sprite::upright(pose.corner * Vec2::new(1.0, -1.0), pose.size());
        let sprite = Sprite {
            texture: &pose.texture,
            paints: figure.paints(),
            name: self.name,
            light: self.light,
            nearness: 1.0,
            placing,
        };
        let [columns, rows] = sprite.area();
        for row in rows.clone() {
            for column in columns.clone() {
                (samples.patches[row][column], samples.alphabets[row][column]) =
                    (Patch::default(), Alphabet::CLEAR);
            }
        }
        sprite.draw(samples);
        [columns, rows]
    }
}
