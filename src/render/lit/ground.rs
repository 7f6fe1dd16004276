//! Floors and ceilings, cast in perspective.

use glam::{Vec2, Vec3, Vec4};

use super::brush::Brush;
use super::grade::Patch;
use super::library::Asset;
use super::picture::Strip;
use super::view::View;
use super::walls::Skyline;
use super::{EYE_HEIGHT, WALL_HEIGHT};
use crate::render::camera::{Camera, MAX_DEPTH};
use crate::render::frame::{COLUMNS, Frame};

/// Texels along a side, whatever the size of the art.
const SIDE: usize = 64;
/// The art repeats every two cells.
const TEXELS_PER_CELL: f32 = SIDE as f32 / 2.0;
const BLURS: usize = 6;
/// Light changes slowly, and is worked out once for this many columns.
const LIGHT_STRIDE: usize = 2;

type Texture = [[f32; SIDE]; SIDE];

pub struct Ground {
    /// Each twice as blurred as the last, for rows that cover more ground.
    textures: Vec<Texture>,
    colour: Vec3,
    brush: &'static Brush,
}

impl Ground {
    pub fn new((asset, colour): (Asset, Vec3)) -> Self {
        let picture = asset.art().frame("", 0);
        let texel = picture.size() / SIDE as f32;
        let mut strip = Strip::default();
        let mut textures = vec![std::array::from_fn(|x| {
            picture.cut(x as f32 * texel.x, (x + 1) as f32 * texel.x, &mut strip);
            std::array::from_fn(|y| strip.sample(y as f32 * texel.y, texel.y).mean.x)
        })];
        for pass in 1..BLURS {
            let reach = 1 << (pass - 1);
            textures.push(blur_and_transpose(&blur_and_transpose(&textures[pass - 1], reach), reach));
        }
        Self { textures, colour, brush: &asset.art().paints[0].brush }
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

/// Fills every cell that the walls left.
pub fn draw(frame: &mut Frame, view: &View, skyline: &Skyline, [floor, ceiling]: &[Ground; 2]) {
    let camera = &view.camera;
    let planes = [(floor, EYE_HEIGHT, 0.72, 0.8), (ceiling, WALL_HEIGHT - EYE_HEIGHT, 0.42, 0.45)];
    let tones = planes.map(|(ground, ..)| view.lighting.tones(ground.colour));
    let (first_ray, ray_step) = (camera.ray(0.5), camera.ray(1.5) - camera.ray(0.5));

    for (row, marks) in frame.rows.iter_mut().enumerate() {
        let below_horizon = row as f32 + 0.5 - camera.horizon;
        let plane = usize::from(below_horizon < 0.0);
        let (ground, distance_from_eye, general_share, lamp_share) = planes[plane];
        let rows_away = (Vec4::new(-0.375, -0.125, 0.125, 0.375) + below_horizon).abs();
        let depths = (Camera::scale(1.0).y * distance_from_eye / rows_away).min(Vec4::splat(2.0 * MAX_DEPTH));
        let depth = f32::midpoint(depths.y, depths.z);
        let texels_per_slice = (depths.y - depths.z).abs() * TEXELS_PER_CELL;
        let blur = if depth < MAX_DEPTH { (texels_per_slice as usize / 2).checked_ilog2().map_or(0, |log| log as usize + 1) } else { BLURS };
        let texture = &ground.textures[blur.min(BLURS - 1)];

        let mut lit = None;
        for column in (0..COLUMNS).filter(|&column| !skyline.covers(column, row)) {
            let ray = first_ray + ray_step * column as f32;
            let (_, (light, tint)) = *lit.insert(lit.filter(|&(until, _)| column < until).unwrap_or_else(|| {
                let glow = view.lighting.at(camera.position + ray * depth);
                (column + LIGHT_STRIDE, glow.on_surface(general_share, lamp_share))
            }));
            let slices = sample(texture, camera.position, ray, depths);
            marks[column] = view.grade.mark(Patch { slices, light, tone: tones[plane].under(tint), brush: ground.brush });
        }
    }
}

fn sample(texture: &Texture, eye: Vec2, ray: Vec2, depths: Vec4) -> Vec4 {
    let [xs, ys] = [0, 1].map(|axis| ((depths * ray[axis] + eye[axis]) * TEXELS_PER_CELL).to_array());
    Vec4::from([0, 1, 2, 3].map(|slice| texture[xs[slice] as i32 as usize % SIDE][ys[slice] as i32 as usize % SIDE]))
}
