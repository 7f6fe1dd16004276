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
use super::texture::{Bitmap, Texel};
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
/// How often the void's pattern goes round the view, and its texels down a slope of 1.
const VOID_SCALE: (f32, f32) = (12.0, 36.0);
/// Texels a second.
const VOID_SPEED: f32 = 4.0;

pub struct Sky<'a> {
    clouds: &'a Bitmap,
    void: &'a Bitmap,
    /// How far its pattern has fallen, in texels.
    void_shift: f32,
    /// For each sample, how far its ray falls in going one cell deeper.
    falls: &'a [Vec4; ROWS],
    /// For each row, and one step of shade.
    colours: [Vec4; ROWS],
    pub alphabet: Alphabet,
}

impl<'a> Sky<'a> {
    pub fn new(view: &'a View, falls: &'a [Vec4; ROWS]) -> Self {
        let ([low, high], gain, clouds) = (
            view.palette.style.sky,
            (1.0 + view.params.extra_light) * (1.0 - view.scene.gloom.clamp(0.0, 0.9)),
            view.palette.clouds,
        );
        let colour = |fall: f32| low.lerp(high, (fall.abs() * 2.4).min(1.0)) * gain;
        let colours = falls.map(|fall| colour(fall.y).extend(0.0) / 255.0);
        Self {
            void: view.palette.void.texture.largest(),
            void_shift: view.clock() * VOID_SPEED,
            clouds: clouds.texture.largest(),
            falls,
            colours,
            alphabet: clouds.paints[1].alphabet,
        }
    }

    /// What gives the shades of a row's samples, where they see nothing below.
    pub fn void(&self, ray: Vec2) -> impl Fn(usize) -> Vec4 {
        let (bitmap, texels) = (self.void, column_toward(self.void, ray, VOID_SCALE.0));
        move |row| {
            let ys = simd::wrap(self.falls[row] * VOID_SCALE.1 - self.void_shift, bitmap.size.y);
            simd::from_bytes(ys.map(|y| texels[y as usize].shade))
        }
    }

    /// What gives each row's colour, and the shades of its samples.
    pub fn column(&self, ray: Vec2) -> impl Fn(usize) -> (Vec4, Vec4) {
        let (clouds, texels) = (self.clouds, column_toward(self.clouds, ray, 2.0));
        let scale = clouds.size.y as f32 / ray.length_squared().sqrt();
        move |row| {
            let shades = simd::wrap(self.falls[row] * scale, clouds.size.y).map(|y| texels[y as usize].shade);
            (self.colours[row], simd::from_bytes(shades))
        }
    }
}

/// Of a bitmap that goes round the view so many `times`.
fn column_toward(bitmap: &Bitmap, ray: Vec2, times: f32) -> &[Texel] {
    let turns = libm::atan2f(ray.y, ray.x) / TAU;
    bitmap.column(simd::wrap(Vec4::splat(turns * times * bitmap.size.x as f32), bitmap.size.x)[0])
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
        name: &moon.name.letters,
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
        let numbered = self.0.iter().zip(('a'..='z').cycle());
        for (&(way, glyph), letter) in
            numbered.filter(|((way, _), _)| way.truncate().dot(camera.facing) > least_depth)
        {
            let stamp = Stamp {
                glyph: if view.palette.style.has_letters_in_sky { letter } else { glyph },
                colour: STARLIGHT,
                weight: if glyph == '*' { 2.0 } else { 0.0 },
                owner: Owner::Sky,
            };
            samples.stamp(camera.project(camera.eye + way).0.floor().as_ivec2(), 0.0, stamp);
        }
    }
}
