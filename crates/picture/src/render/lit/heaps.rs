//! The heap of letters that a creature leaves. It is low, dark and without an outline, unlike all that
//! is to be fought or taken.

use glam::{IVec2, Vec2, Vec3, Vec4};

use super::effects::Anchor;
use super::owner::Owner;
use super::samples::{Patch, Samples};
use super::simd;
use super::view::View;
use crate::game::bestiary::CreatureKind;
use crate::game::effect::{EFFECT_TICKS, Effect, EffectKind};
use crate::render::billboard::FARTHEST;
use crate::world::noise::noise;

/// Half its width, and its height, in cells, for a creature whose picture is one cell square.
const SIZE: Vec2 = Vec2::new(0.5, 0.27);
/// Cells by which it lies behind where the creature fell, so that it hides neither loot nor the living.
const BEHIND: f32 = 0.3;
/// The share of the creature's saturation that it keeps, and its brightness.
const SATURATION: f32 = 0.7;
const BRIGHTNESS: f32 = 0.3;
/// Within this many cells it goes down out of the frame, as the player walks over it.
const UNDERFOOT: f32 = 1.0;
/// Of the burst's age, when its first letters land.
const FIRST_LANDING: f32 = 0.45;

pub fn draw(samples: &mut Samples, view: &View) {
    for remains in &view.scene.remains {
        if let EffectKind::Death(kind) = remains.kind {
            draw_one(samples, view, remains, kind);
        }
    }
}

fn draw_one(samples: &mut Samples, view: &View, remains: &Effect, kind: CreatureKind) {
    let (level, position) = (&view.scene.level, remains.position);
    let anchor = Anchor::at(&view.camera, position.extend(level.floor_at(position)));
    let Some(anchor) = anchor.filter(|it| it.depth < FARTHEST && !level.is_deadly_at(position)) else {
        return;
    };
    let age = view.params.progress(view.scene, Some(remains.raised_at), EFFECT_TICKS).unwrap_or(1.0);
    if age <= FIRST_LANDING {
        return;
    }
    let costume = view.art.costume(kind.name(), remains.role);
    let bulk = costume.figure.pose("idle", 0).size().element_product().sqrt().clamp(0.75, 1.7);
    let grown = Vec2::new(1.0, (age - FIRST_LANDING) / (1.0 - FIRST_LANDING));
    // From afar it keeps enough letters to have a shape.
    let size = (SIZE * bulk * anchor.scale).max(Vec2::new(4.0, 2.0)) * grown;
    let sunk = (UNDERFOOT - anchor.depth).max(0.0) * anchor.scale.y * 0.7;
    let foot = (anchor.foot + Vec2::Y * (sunk + 0.3)).floor();
    let (seed, name) = ((position * 64.0).as_ivec2(), &costume.name.letters);
    let own = costume.hue();
    let colour = Vec3::splat(own.element_sum() / 3.0).lerp(own, SATURATION);
    let colour = (colour / colour.max_element() * BRIGHTNESS).extend(0.0);
    let nearness = (anchor.depth + BEHIND).recip();

    let [columns, rows] = Samples::area(foot - size - 1.0, foot + Vec2::new(size.x, -0.5));
    for row in rows {
        for column in columns.clone() {
            let offset = Vec2::new(column as f32, row as f32) - foot;
            let chance = |purpose| noise(seed + offset.as_ivec2(), purpose);
            let (across, up) = (offset.x.abs() / size.x, -(offset.y + 0.5) / size.y);
            // A peak with wide skirts, and a ragged top.
            let ragged = (noise(seed + IVec2::X * (offset.x as i32 / 2), 2) - 0.5) * 0.16;
            let top = (1.0 - across).max(0.0).powf(1.2) * 1.1 + ragged;
            let patch = &mut samples.patches[row][column];
            // The floor just behind its foot is no nearer than the creature was.
            if up > top.min(1.0) || patch.nearness.z > anchor.depth.recip() * 1.05 {
                continue;
            }
            let shade = 0.75 + 0.6 * chance(0);
            *patch = Patch {
                brightness: [simd::brightness(colour) * shade; 2],
                nearness: Vec4::splat(nearness),
                colour: colour.with_w(2.0),
            };
            samples.alphabets[row][column] = name[(chance(1) * name.len() as f32) as usize];
            samples.owners[row][column] = Owner::Remains;
        }
    }
}
