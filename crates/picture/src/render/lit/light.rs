//! How much light falls on a point in this frame, and of what colour.

mod cell_light;
mod lamp_map;
mod lamps;
mod occlusion;
mod shadows;
mod sources;

use glam::{Vec2, Vec3, Vec4};

use super::simd;
use super::styles::Style;
use crate::game::effect::{EFFECT_TICKS, EffectKind};
use crate::game::missile::Missile;
use crate::game::scene::Scene;
use crate::render::frame_params::FrameParams;
use crate::render::ink::rgb;
use crate::world::grid::{Cell, cell_at};
use crate::world::ray;
pub use lamp_map::LampMap;
use lamps::{FourLamps, Lamp};
use occlusion::AmbientOcclusion;

pub const EMBER_COLOUR: Vec3 = rgb(0x40d8ff);
const EXPOSURE: f32 = 1.45;
const ROLL_OFF: f32 = 0.42;
/// How fast the light that is everywhere gives way to that of lamps.
const DAZZLE: f32 = 0.9;
const LANTERN_STRENGTH: f32 = 0.55;
const LANTERN_REACH: f32 = 7.0;
/// Toward the moon.
pub const MOON: Vec3 = Vec3::new(0.87, -0.4, 0.28);
const MOONLIGHT: f32 = 0.42;
/// Cells from a corner within which it is darker, and by how much at most.
const CORNER: (f32, f32) = (0.55, 0.6);

pub struct Lighting<'a> {
    map: &'a LampMap,
    /// The lantern, and the three nearest lights that come and go.
    moving: FourLamps,
    /// Nothing deeper is lit by them.
    moving_reach: f32,
    ambient: Vec4,
    moonlight: Vec4,
    gain: f32,
}

impl<'a> Lighting<'a> {
    pub fn new(style: &Style, map: &'a LampMap, scene: &Scene, eye: Vec3, params: FrameParams) -> Self {
        let lantern = Lamp {
            position: eye + Vec3::Z * 0.25,
            colour: style.lantern * scene.lantern * LANTERN_STRENGTH,
            reach: LANTERN_REACH,
        };
        let mut moving = [lantern, Lamp::DARK, Lamp::DARK, Lamp::DARK];
        let distance = |lamp: &Lamp| lamp.position.distance_squared(eye);
        // They cast no shadows, so one that is out of sight would shine through a wall.
        for lamp in passing_lamps(scene, params)
            .chain(sources::blaze(&scene.level, eye))
            .filter(|lamp| ray::in_sight(&scene.level.tiles, eye.truncate(), lamp.position.truncate()))
        {
            let farthest = moving[1..].iter_mut().max_by(|a, b| distance(a).total_cmp(&distance(b)));
            if let Some(slot) = farthest.filter(|slot| distance(&lamp) < distance(slot)) {
                *slot = lamp;
            }
        }
        Self {
            map,
            moving: FourLamps::new(moving),
            moving_reach: if moving[1..].iter().all(|lamp| lamp.colour == Vec3::ZERO) {
                LANTERN_REACH
            } else {
                f32::MAX
            },
            ambient: (style.ambient * f32::midpoint(1.0, scene.lantern)).extend(0.0),
            moonlight: (style.moon.unwrap_or_default().1 * rgb(0x90b0ff) * MOONLIGHT).extend(0.0),
            gain: EXPOSURE,
        }
    }

    /// The light on a surface that faces along `normal`, in `cell` or on its edge, at `depth`.
    #[inline]
    pub fn on(&self, cell: Cell, normal: Vec3, depth: f32) -> SurfaceLight<'_> {
        let own = self.map.cell(cell);
        // North and south faces are brighter than east and west ones, so that corners read.
        let facing = 0.64 + 0.28 * normal.y.abs() + normal.z * if normal.z > 0.0 { 0.06 } else { 0.15 };
        let moon = if own.is_outdoors { normal.dot(MOON).clamp(0.0, 0.85) + 0.28 } else { 0.0 };
        SurfaceLight {
            moving: (depth < self.moving_reach).then_some(&self.moving),
            fixed: own.lamps(),
            occlusion: own.occlusion(normal),
            corner: cell.as_vec2(),
            normal,
            even: self.ambient * facing + self.moonlight * moon,
            gain: self.gain * (1.0 - 0.1 * normal.x.abs() + 0.12 * normal.y.abs()),
        }
    }

    /// The light on a figure, which is lit from wherever a lamp is.
    pub fn on_figure(&self, position: Vec3) -> Vec4 {
        let light = self.on(cell_at(position.truncate()), Vec3::ZERO, 0.0);
        SurfaceLight { occlusion: AmbientOcclusion::OPEN, ..light }.at(position)
    }
}

pub struct SurfaceLight<'a> {
    moving: Option<&'a FourLamps>,
    fixed: &'a [cell_light::ShadedLamps],
    occlusion: AmbientOcclusion,
    corner: Vec2,
    normal: Vec3,
    even: Vec4,
    gain: f32,
}

impl SurfaceLight<'_> {
    #[inline]
    pub fn at(&self, point: Vec3) -> Vec4 {
        let within = point.truncate() - self.corner;
        let mut light = self.moving.map_or(Vec4::ZERO, |lamps| lamps.light(point, self.normal, Vec4::ONE));
        for group in self.fixed {
            light += group.lamps.light(point, self.normal, group.visibility(within));
        }
        // The night gives way to a flame, or their mixture would be grey.
        light += self.even / (1.0 + simd::brightness(light) * DAZZLE);
        light *= self.gain * self.occlusion.openness(within, point.z, CORNER);
        // Strong light levels off, as it does on film, so that a wall by a flame keeps its pattern.
        light / simd::sqrt(simd::total(light * light) * ROLL_OFF + 1.0)
    }
}

fn passing_lamps(scene: &Scene, params: FrameParams) -> impl Iterator<Item = Lamp> {
    let at = |point: Vec2| point.extend(scene.level.floor_at(point) + 0.6);
    let bolts = scene.bolts.iter().filter(|bolt| bolt.missile.look().glows).map(move |bolt| {
        let point = bolt.previous.lerp(bolt.position, params.blend.unwrap_or(1.0));
        let is_cold = bolt.friendly && bolt.missile == Missile::Bolt;
        Lamp {
            position: if bolt.z == 0.0 { at(point) } else { point.extend(bolt.z) },
            colour: if is_cold { EMBER_COLOUR } else { rgb(bolt.missile.look().colour) } * 1.7,
            reach: 3.8,
        }
    });
    let blasts =
        scene.effects.iter().filter(move |effect| effect.kind == EffectKind::Blast && !params.reduced_motion);
    bolts.chain(blasts.filter_map(move |blast| {
        let age = params.progress(scene, Some(blast.raised_at), EFFECT_TICKS)?;
        Some(Lamp { position: at(blast.position), colour: rgb(0xffa050) * 2.2 * (1.0 - age), reach: 7.0 })
    }))
}
