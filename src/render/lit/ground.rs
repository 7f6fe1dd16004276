//! Floors and ceilings, cast in perspective.

use glam::{Vec2, Vec4};

use super::brush::Brush;
use super::grade::Grade;
use super::library::Asset;
use super::picture::Strip;
use super::skyline::Skyline;
use crate::render::camera::{Camera, MAX_DEPTH};
use crate::render::frame::{Frame, Glyph};
use crate::render::ink::{Ink, Tone};

/// Texels along a side, whatever the size of the art.
const SIDE: usize = 64;
/// The art repeats every two cells.
const TEXELS_PER_CELL: f32 = SIDE as f32 / 2.0;
const BLURS: usize = 6;
/// Light changes slowly, and is worked out once for this many columns.
const LIGHT_STRIDE: usize = 3;

type Texture = [[f32; SIDE]; SIDE];

pub struct Ground {
    /// Each twice as blurred as the last, for rows that cover more ground.
    textures: Vec<Texture>,
    /// Above the floor, in cells.
    height: f32,
    brush: &'static Brush,
}

impl Ground {
    pub fn new(asset: Asset, height: f32) -> Self {
        let picture = asset.art().frame("", 0);
        let texel = picture.size() / SIDE as f32;
        let mut strip = Strip::default();
        let mut textures = vec![std::array::from_fn(|x| {
            picture.cut(x as f32 * texel.x, (x + 1) as f32 * texel.x, &mut strip);
            std::array::from_fn(|y| strip.sum(y as f32 * texel.y, texel.y).x / texel.y)
        })];
        for pass in 1..BLURS {
            let reach = 1 << (pass - 1);
            textures.push(blur_and_transpose(&blur_and_transpose(&textures[pass - 1], reach), reach));
        }
        Self { textures, height, brush: &asset.art().paints[0].brush }
    }

    pub fn is_floor(&self) -> bool {
        self.height == 0.0
    }

    /// Blurred enough not to shimmer when samples are `spacing` cells apart.
    fn texture(&self, spacing: f32) -> &Texture {
        let blur =
            ((spacing * TEXELS_PER_CELL) as usize / 2).checked_ilog2().map_or(0, |log| log as usize + 1);
        &self.textures[blur.min(BLURS - 1)]
    }
}

fn blur_and_transpose(texture: &Texture, reach: usize) -> Texture {
    std::array::from_fn(|y| {
        std::array::from_fn(|x| {
            let at = |offset: usize| texture[x][(y + offset) % SIDE];
            (at(SIDE - reach) + 2.0 * at(0) + at(reach)) / 4.0
        })
    })
}

/// Fills the cells on the ground's side of the horizon that the walls left. `light` gives the
/// brightness and the tone at a point, and whether the colour there fills the cell behind the glyph.
pub fn draw(
    frame: &mut Frame,
    camera: &Camera,
    skyline: &Skyline,
    ground: &Ground,
    grade: &Grade,
    light: impl Fn(Vec2) -> (f32, Tone, bool),
) {
    let (first_ray, ray_step) = (camera.ray(0.5), camera.ray(1.5) - camera.ray(0.5));
    let below_eye = camera.height - ground.height;
    for (row, marks) in frame.rows.iter_mut().enumerate() {
        let below_horizon = row as f32 + 0.5 - camera.horizon;
        if (below_horizon < 0.0) != (below_eye < 0.0) {
            continue;
        }
        let rows_away = Vec4::new(-0.375, -0.125, 0.125, 0.375) + below_horizon;
        let depths = (camera.scale(1.0).y * below_eye / rows_away).abs().min(Vec4::splat(2.0 * MAX_DEPTH));
        let depth = f32::midpoint(depths.y, depths.z);
        let texture = ground.texture(if depth < MAX_DEPTH { (depths.y - depths.z).abs() } else { MAX_DEPTH });

        let (mut lit_until, mut ink, mut share) = (0, Ink::BLACK, 0.0);
        for (column, mark) in marks.iter_mut().enumerate() {
            if skyline.covers(column, row) {
                continue;
            }
            let ray = first_ray + ray_step * column as f32;
            if column >= lit_until {
                let (light, tone, is_washed) = light(camera.position + ray * depth);
                (ink, share) = grade.ink(tone, light);
                if !is_washed {
                    ink = ink.bare();
                }
                lit_until = column + LIGHT_STRIDE;
            }
            let slices = sample(texture, camera.position, ray, depths) * share;
            *mark = Glyph::new(ground.brush.glyph(slices), ink);
        }
    }
}

fn sample(texture: &Texture, eye: Vec2, ray: Vec2, depths: Vec4) -> Vec4 {
    let xs = ((depths * ray.x + eye.x) * TEXELS_PER_CELL).as_ivec4();
    let ys = ((depths * ray.y + eye.y) * TEXELS_PER_CELL).as_ivec4();
    let texel = |x: i32, y: i32| texture[x as usize % SIDE][y as usize % SIDE];
    Vec4::new(texel(xs.x, ys.x), texel(xs.y, ys.y), texel(xs.z, ys.z), texel(xs.w, ys.w))
}
