//! What is beyond everything: clouds, the moon and stars above, and the void below.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, Vec3, Vec4};

use super::alphabet::Alphabet;
use super::art::ART;
use super::light::MOON;
use super::owner::Owner;
use super::samples::{Samples, Stamp};
use super::simd;
use super::sprite::Sprite;
use super::texture::Bitmap;
use super::view::View;
use crate::render::frame::ROWS;
use crate::world::noise::noise;

const STARS: u32 = 750;
const STARLIGHT: Vec3 = Vec3::new(0.8, 0.85, 1.0);
/// Radians.
const MOON_RADIUS: f32 = 0.085;
/// In radii of the moon.
const HALO: f32 = 3.6;
/// Further than anything else, and nearer than the stars.
const MOON_NEARNESS: f32 = 1e-3;
/// Cells below the eye at which the void's pattern lies, and its texels to a cell.
const VOID_DEPTH: f32 = 5.0;
const VOID_TEXELS: f32 = 8.0;

pub struct Sky<'a> {
    clouds: &'a Bitmap,
    void: &'a Bitmap,
    /// The texel of the void that is under the eye.
    void_origin: Vec2,
    /// For each sample, how far its ray falls in going one cell deeper.
    falls: &'a [Vec4; ROWS],
    /// For each row, and one step of shade.
    colours: [Vec4; ROWS],
    pub alphabet: Alphabet,
}

impl<'a> Sky<'a> {
    pub fn new(view: &'a View, falls: &'a [Vec4; ROWS]) -> Self {
        let ([low, high], gain, clouds) =
            (view.palette.style.sky, 1.0 + view.params.extra_light, view.palette.clouds);
        let colour = |fall: f32| low.lerp(high, (fall.abs() * 2.4).min(1.0)) * gain;
        let colours = falls.map(|fall| colour(fall.y).extend(0.0) / 255.0);
        Self {
            void: view.palette.void.texture.largest(),
            void_origin: (view.camera.eye.truncate() + view.clock() * 0.3) * VOID_TEXELS,
            clouds: clouds.texture.largest(),
            falls,
            colours,
            alphabet: clouds.paints[1].alphabet,
        }
    }

    /// The shades of a row's samples, where they see nothing below. Its pattern lies far down, and drifts.
    pub fn void(&self, ray: Vec2, row: usize) -> Vec4 {
        let (bitmap, depths) = (self.void, VOID_DEPTH / self.falls[row].max(Vec4::splat(0.05)));
        let (origin, step) = (self.void_origin, ray * VOID_TEXELS);
        let xs = simd::wrap(depths * step.x + origin.x, bitmap.size.x);
        let ys = simd::wrap(depths * step.y + origin.y, bitmap.size.y);
        simd::from_bytes(std::array::from_fn(|lane| bitmap.get(xs[lane], ys[lane]).shade))
    }

    /// What gives each row's colour, and the shades of its samples.
    pub fn column(&self, ray: Vec2) -> impl Fn(usize) -> (Vec4, Vec4) {
        let (clouds, turns) = (self.clouds, libm::atan2f(ray.y, ray.x) / TAU);
        let texels =
            clouds.column(simd::wrap(Vec4::splat(turns * 2.0 * clouds.size.x as f32), clouds.size.x)[0]);
        let scale = clouds.size.y as f32 / ray.length_squared().sqrt();
        move |row| {
            let shades = simd::wrap(self.falls[row] * scale, clouds.size.y).map(|y| texels[y as usize].shade);
            (self.colours[row], simd::from_bytes(shades))
        }
    }
}

/// It is drawn on the screen and not on the sky, so that it is round wherever it stands.
pub fn draw_moon(samples: &mut Samples, view: &View) {
    let (middle, depth) = view.camera.project(view.camera.eye + MOON);
    let Some((pose, colour)) = view.palette.style.moon.filter(|_| depth > 0.3) else { return };
    let (radii, moon) = (view.camera.focal * MOON_RADIUS, ART.figure("moon"));
    samples.for_each_round(middle, radii * HALO, |patch, spread| {
        let halo = Vec4::select(
            patch.nearness.cmpeq(Vec4::ZERO),
            simd::saturate(1.0 - simd::sqrt(spread)),
            Vec4::ZERO,
        );
        patch.dim(1.0 + halo * halo * 2.6);
    });
    let (texture, placing) = (&moon.pose(pose, 0).texture, Sprite::upright(middle - radii, 2.0 * radii));
    let mut paints = [0, 1, 2].map(|index| moon.paints()[index]);
    paints[1].glows *= colour.extend(1.0);
    Sprite {
        texture,
        paints: &paints,
        name: "moon",
        light: Vec4::ZERO,
        nearness: MOON_NEARNESS,
        placing,
        owner: Owner::MOON,
    }
    .draw(samples);
}

/// The stars, which are the same in every sky.
pub struct Stars(Vec<(Vec3, char)>);

impl Default for Stars {
    fn default() -> Self {
        let star = |number: u32| {
            let [turn, height, size] = [0, 1, 2].map(|purpose| noise(IVec2::splat(number as i32), purpose));
            let glyph = if size > 0.95 {
                '*'
            } else if size > 0.75 {
                '+'
            } else {
                '•'
            };
            (Vec2::from_angle(turn * TAU).extend(1.3 * height), glyph)
        };
        Self((0..STARS).map(star).collect())
    }
}

impl Stars {
    /// Last, since they show only where there is still nothing.
    pub fn draw(&self, samples: &mut Samples, view: &View) {
        let camera = &view.camera;
        // That of a star at the frame's side.
        let least_depth = camera.ray(0.0).length_recip();
        for &(way, glyph) in self.0.iter().filter(|(way, _)| way.truncate().dot(camera.facing) > least_depth)
        {
            let stamp = Stamp {
                glyph,
                colour: STARLIGHT,
                weight: if glyph == '*' { 2.0 } else { 0.0 },
                owner: Owner::Sky,
            };
            samples.stamp(camera.project(camera.eye + way).0.floor().as_ivec2(), 0.0, stamp);
        }
    }
}
