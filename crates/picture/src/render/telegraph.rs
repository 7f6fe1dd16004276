//! A telegraph's mark on the ground, in either look: a ring that fills from the middle until the blow lands.

use glam::{Vec2, Vec4};

use super::camera::Camera;
use super::frame::{COLUMNS, ROWS};
use super::frame_params::FrameParams;
use crate::game::scene::Scene;
use crate::game::telegraph::Telegraph;

/// How strongly the ground is marked: on the ring, where it has filled, and where it has yet to.
pub const RING: f32 = 1.0;
const FILLED: f32 = 0.8;
const UNFILLED: f32 = 0.42;
/// The ring's inner edge, as a share of the radius.
const INNER_EDGE: f32 = 0.82;
/// Cells. The ground nearer than this is below the frame, so a telegraph there could not be seen. The lowest
/// rows stand for it: the last few for the place where the player is, and those above for the way there.
pub const UNDERFOOT: f32 = 2.0;
pub const UNDERFOOT_ROWS: (f32, f32) = (4.0, 6.0);

/// From 0, when it is shown, to 1, when it lands.
pub fn progress(telegraph: &Telegraph, scene: &Scene, params: FrameParams) -> f32 {
    params
        .progress(scene, Some(telegraph.shown_at), telegraph.lands_at.saturating_sub(telegraph.shown_at) + 1)
        .unwrap_or(1.0)
}

/// A ray's way over a mark. Spreads are squares of the distance from the mark's middle, in radii.
pub struct Chord {
    /// The depth at which the spread is least, and what it is there.
    middle: f32,
    least: f32,
    /// What is added to that, one cell nearer or deeper.
    growth: f32,
}

pub struct Mark<'a> {
    telegraph: &'a Telegraph,
    camera: &'a Camera,
    floor: f32,
    progress: f32,
}

impl<'a> Mark<'a> {
    pub fn of(telegraph: &'a Telegraph, scene: &Scene, camera: &'a Camera, params: FrameParams) -> Self {
        Self {
            telegraph,
            camera,
            floor: scene.level.floor_at(telegraph.position),
            progress: progress(telegraph, scene, params),
        }
    }

    /// The columns and the rows that it may touch.
    pub fn area(&self) -> [std::ops::Range<usize>; 2] {
        let (camera, radius) = (self.camera, self.telegraph.radius);
        let (middle, depth) = camera.project(self.telegraph.position.extend(self.floor));
        if depth - radius < UNDERFOOT {
            return [0..COLUMNS, if depth > -radius { camera.horizon as usize..ROWS } else { 0..0 }];
        }
        // Wider than it is high, and high enough to climb a step.
        let reach = Vec2::new(1.5 * radius, 0.5 + radius * (camera.eye.z - self.floor).abs() / depth);
        let half = reach * camera.focal / (depth - radius);
        let (least, most) = (middle - half, middle + half + 1.0);
        [least.x as usize..COLUMNS.min(most.x as usize), least.y as usize..ROWS.min(most.y as usize)]
    }

    /// Where the ray through `column` is over it, if it ever is.
    pub fn chord(&self, column: usize) -> Option<Chord> {
        let (ray, offset) =
            (self.camera.ray(column as f32 + 0.5), self.telegraph.position - self.camera.eye.truncate());
        let per_radius = (self.telegraph.radius * self.telegraph.radius).recip();
        let middle = offset.dot(ray) / ray.length_squared();
        let least = (ray * middle - offset).length_squared() * per_radius;
        (least < 1.0).then(|| Chord { middle, least, growth: ray.length_squared() * per_radius })
    }

    /// How strongly it marks what is seen along `chord`, at four `rows` and `depths`, if at all.
    #[inline]
    pub fn strength(&self, chord: &Chord, rows: Vec4, depths: Vec4) -> Option<Vec4> {
        let Self { camera, floor, progress, .. } = *self;
        let squeeze = (ROWS as f32 - UNDERFOOT_ROWS.0 - rows) * UNDERFOOT_ROWS.1.recip();
        let beyond = depths * squeeze.max(Vec4::ZERO).min(Vec4::ONE) - chord.middle;
        let spread = beyond * beyond * chord.growth + chord.least;
        let within = |share: f32| spread.cmplt(Vec4::splat(share * share));
        let height = camera.eye.z - floor - (rows - camera.horizon) * camera.focal.y.recip() * depths;
        let is_marked = within(1.0) & height.abs().cmplt(Vec4::splat(0.45));
        is_marked.any().then(|| {
            let inside =
                Vec4::select(within(progress * INNER_EDGE), Vec4::splat(FILLED), Vec4::splat(UNFILLED));
            Vec4::select(is_marked, Vec4::select(within(INNER_EDGE), inside, Vec4::splat(RING)), Vec4::ZERO)
        })
    }
}
