//! What the player holds: a picture that turns about its foot, low on the right.

use glam::{FloatExt, Vec2, Vec3, Vec4};

use super::figures::{self, SOLID_ENOUGH};
use super::grade::Patch;
use super::library::Asset;
use super::setting::View;
use super::sway;
use crate::game::scene::Held;
use crate::game::time::seconds;
use crate::render::frame::{CELL_ASPECT, COLUMNS, Frame, ROWS};
use crate::world::grid::{Cell, cell_at};
use crate::world::rect::Rect;

/// The foot's column and row, and the lean in radians to the right.
const SWORD_REST: Vec3 = Vec3::new(132.0, 53.0, -0.26);
const LANTERN_REST: Vec3 = Vec3::new(132.0, 53.0, 0.0);
/// The poses of a swing, each with the share of the swing at which it is reached.
const SWING: [(f32, Vec3); 5] = [
    (0.0, Vec3::new(128.0, 51.0, 0.25)),
    (0.2, Vec3::new(110.0, 50.0, -0.6)),
    (0.4, Vec3::new(88.0, 51.0, -1.1)),
    (0.6, Vec3::new(98.0, 55.0, -0.95)),
    (1.0, SWORD_REST),
];
const SWING_TICKS: u32 = seconds(0.32);
/// How far it moves with the player's steps.
const STEP_SWAY: Vec3 = Vec3::new(2.5, 0.0, 0.04);
const COLUMNS_PER_TEXEL: f32 = 0.75;
const FRAMES_A_SECOND: f32 = 6.0;

fn pose(view: &View) -> (Asset, Vec3) {
    let View { scene, shot, .. } = *view;
    let sway = STEP_SWAY * sway::gait(scene, shot);
    if scene.held == Some(Held::Lantern) {
        return (Asset::Lantern, LANTERN_REST + sway);
    }
    let swung = shot.progress(scene, scene.player.swung_at, SWING_TICKS).map(|share| {
        let next = SWING.partition_point(|&(at, _)| at <= share);
        let [(from_share, from), (to_share, to)] = [SWING[next - 1], SWING[next]];
        from.lerp(to, f32::inverse_lerp(from_share, to_share, share))
    });
    (Asset::Sword, swung.unwrap_or(SWORD_REST) + sway)
}

pub fn draw(frame: &mut Frame, view: &View) {
    let player = &view.scene.player;
    if view.shot.tour.is_some() || player.stance.glance > 0.0 || player.hp == 0 {
        return;
    }
    let (asset, pose) = pose(view);
    let (art, beat) = (asset.art(), (view.shot.clock(view.scene) * FRAMES_A_SECOND) as usize);
    let (picture, inks) = (art.frame("idle", beat), figures::inks(view, art, view.camera.position));
    let (foot, lean) = (pose.truncate(), Vec2::from_angle(pose.z));
    let (anchor, texels) =
        (picture.size() * Vec2::new(0.5, 1.0), Vec2::new(1.0, CELL_ASPECT) / COLUMNS_PER_TEXEL);
    let texel_at =
        |place: Vec2| picture.texel(Vec2::new(lean.x, -lean.y).rotate((place - foot) * texels) + anchor);

    let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
        .map(|corner| foot + lean.rotate(corner * picture.size() - anchor) / texels);
    let within_frame = |corner: Option<Vec2>| {
        cell_at(corner.unwrap_or(foot)).clamp(Cell::ZERO, Cell::new(COLUMNS as i32 - 1, ROWS as i32 - 1))
    };
    let [first, last] =
        [Vec2::min, Vec2::max].map(|extreme| within_frame(corners.into_iter().reduce(extreme)));
    for cell in Rect::spanning(first, last).cells() {
        let samples = [0.125, 0.375, 0.625, 0.875].map(|y| texel_at(cell.as_vec2() + Vec2::new(0.5, y)));
        let mean = samples.iter().sum::<Vec4>() / 4.0;
        if mean.y >= SOLID_ENOUGH {
            let index = art.main_paint(mean);
            let ((tone, light), brush) = (inks[index], &art.paints[index].brush);
            let slices = Vec4::from(samples.map(|sample| sample.x));
            frame.put(cell.x, cell.y, view.grade.mark(Patch { slices, light, tone, brush }));
        }
    }
}
