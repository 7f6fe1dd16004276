//! The letters that a blow tears from a creature, and those that it bursts into when it dies.
//! Each one's flight follows from its number and its age, which is from 0 to 1.

use std::f32::consts::PI;

use glam::{FloatExt, IVec2, Vec2, Vec3};

use super::{Anchor, Pen, big_letters, may_flash, raised_with};
use crate::game::bestiary::CreatureKind;
use crate::game::creature::{Creature, Pose};
use crate::game::effect::{Effect, EffectKind};
use crate::game::scene::Scene;
use crate::render::billboard::{Appearance, Billboard};
use crate::render::ink::Ink;
use crate::render::lit::figures::Placement;
use crate::render::lit::samples::Samples;
use crate::render::lit::view::View;
use crate::render::subject::SpriteKind;
use crate::world::noise::noise;
use crate::world::script::RoleId;

/// How many small letters and big ones a blow tears out.
const TORN: (u32, u32) = (70, 3);
/// The ages until which the cut of a blow is seen, and a dead creature is a white silhouette.
const CUT_UNTIL: f32 = 0.24;
const FLASH_UNTIL: f32 = 0.14;
/// The columns and the rows of letters that a body bursts into: for each cell, and at most.
const GRID: (Vec2, Vec2) = (Vec2::new(48.0, 24.0), Vec2::new(64.0, 32.0));
/// The columns and the rows of letters that fly off together.
const SHARD: IVec2 = IVec2::new(5, 2);
/// Letters. More would leave the view.
const LONGEST_ARCH: usize = 12;
/// Cells from an impact, within which a creature that was hurt on its tick is taken to have suffered it.
const IMPACT_REACH: f32 = 1.5;

/// A creature's body as it is drawn, where an effect was raised.
struct Body<'a> {
    anchor: Anchor,
    placement: Placement<'a>,
    /// In cells: its middle, from its foot, and the height of the floor.
    middle: Vec2,
    floor: f32,
    name: &'a [char],
    ink: Ink,
    seed: IVec2,
}

impl<'a> Body<'a> {
    fn of(view: &View<'a>, effect: &Effect, kind: CreatureKind) -> Option<Self> {
        let (position, bestiary) = (effect.position.extend(effect.z), &view.scene.bestiary);
        let anchor = Anchor::at(&view.camera, position)?;
        let row = effect.role.and_then(|role| bestiary.of_role(role)).or_else(|| bestiary.find(kind));
        let (size, hover) = row.map_or((1.0, 0.0), |id| (bestiary[id].size, bestiary[id].hover));
        let appearance = Appearance {
            pose: Some(Pose::Open),
            growth: size - 1.0,
            hover,
            role: effect.role,
            ..Appearance::default()
        };
        let (foot, depth) = view.camera.project(position);
        let billboard = Billboard { subject: SpriteKind::Creature(kind), position, foot, depth, appearance };
        let placement = Placement::of(&billboard, &view.camera, 0.0, view.art);
        Some(Self {
            anchor,
            middle: Vec2::Y * (anchor.foot.y - placement.corner.y - placement.size.y / 2.0) / anchor.scale.y,
            placement,
            floor: view.scene.level.floor_at(effect.position) - effect.z,
            name: &placement.costume.name.capitals,
            // Paler than the body, to be seen in front of it.
            ink: Pen::ink_of(placement.costume.hue().lerp(Vec3::ONE, 0.3)),
            seed: (effect.position * 64.0).as_ivec2() + i32::from(effect.raised_at as u16),
        })
    }

    fn letter(&self, number: u32) -> char {
        self.name[number as usize % self.name.len()]
    }

    fn chances(&self, number: u32) -> [f32; 3] {
        [0, 1, 2].map(|purpose| noise(self.seed, 3 * number + purpose))
    }

    /// Where something is that was thrown from `start` by `throw`: fast at first, and then down to the floor.
    fn flight(&self, start: Vec2, throw: Vec2, age: f32) -> Vec2 {
        let flown = start + throw * (1.0 - (1.0 - age).powi(4));
        self.anchor.place(flown.with_y(flown.y.lerp(self.floor, age.powi(4)).max(self.floor)))
    }
}

/// Whether the blow that raised this impact raised a wound too.
pub fn has_own_wound(scene: &Scene, impact: &Effect) -> bool {
    raised_with(scene, impact).any(|kind| matches!(kind, EffectKind::Wound(_)))
}

/// A spell, a hazard and Descent's sword raise only an impact.
pub fn victim_of(scene: &Scene, impact: &Effect) -> Option<(CreatureKind, Option<RoleId>)> {
    let distance = |creature: &&Creature| creature.position.distance(impact.position);
    let hurt = scene.creatures.iter().filter(|creature| creature.hurt_at == Some(impact.raised_at));
    let nearest = hurt.min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest
        .filter(|creature| distance(creature) < IMPACT_REACH)
        .map(|creature| (creature.kind, scene.species(creature).role))
}

pub fn tear(pen: &mut Pen, view: &View, effect: &Effect, kind: CreatureKind, age: f32) {
    let is_fatal = raised_with(view.scene, effect).any(|other| other == EffectKind::Death(kind));
    let Some(body) = Body::of(view, effect, kind).filter(|_| !is_fatal) else { return };
    let (Body { anchor, middle, .. }, side) = (&body, Appearance::side_of_blow(effect.raised_at));
    pen.nearness = anchor.nearness();
    if age < CUT_UNTIL && !view.params.reduced_motion {
        let (along, left) = (Vec2::new(side * 0.5, -0.24), 1.0 - age / CUT_UNTIL);
        let [from, to] = [-1.0, 1.0].map(|end| anchor.place(*middle + along * end * (1.3 - 0.3 * left)));
        pen.ink = Ink::RED;
        pen.streak(from, to, Vec2::Y * anchor.scale.y * 0.035 * left);
    }
    // They are out of the body in the first frame, which the hit-stop holds.
    let age = 0.06.lerp(1.0, age);
    pen.ink = body.ink;
    for number in 0..TORN.0 {
        let [turn, vigour, life] = body.chances(number);
        // Most go the way of the blow.
        let way =
            Vec2::from_angle(turn * 1.5 - 0.3) * Vec2::new(if number % 3 == 0 { -side } else { side }, 0.7);
        if age < 0.5 + 0.5 * life {
            pen.put(body.flight(*middle, way * (0.4 + 0.9 * vigour), age), body.letter(number));
        }
    }
    for number in 0..TORN.1 {
        let [turn, vigour, spin] = body.chances(TORN.0 + number);
        let way = [Vec2::new(0.95, 0.1), Vec2::new(-0.8, 0.35), Vec2::new(0.65, 0.55)][number as usize % 3];
        let throw = way * Vec2::new(side * (0.9 + 0.3 * vigour), 0.8 + 0.4 * turn);
        let height = anchor.scale * 0.16 * (3.0 * (1.0 - age)).min(1.0);
        let letter = body.letter(effect.raised_at % 64 + number);
        big_letters::draw(pen, letter, body.flight(*middle, throw, age), height, (spin - 0.5) * 2.4 * age);
    }
}

pub fn burst(pen: &mut Pen, view: &View, effect: &Effect, kind: CreatureKind, age: f32) {
    let Some(body) = Body::of(view, effect, kind) else { return };
    let Body { anchor, placement, middle, .. } = &body;
    pen.nearness = anchor.nearness();
    let is_blow = |kind| matches!(kind, EffectKind::Wound(_) | EffectKind::Death(_) | EffectKind::Impact);
    // A boss sheds bursts through its throes, and is white already.
    let flashes = !kind.is_boss() && may_flash(view, effect.raised_at, is_blow);
    if flashes && age < FLASH_UNTIL {
        return fill_silhouette(pen, placement);
    }
    let age = if flashes { f32::inverse_lerp(FLASH_UNTIL, 1.0, age) } else { age };

    pen.ink = body.ink;
    let grid = (placement.size / anchor.scale * GRID.0).min(GRID.1).as_ivec2();
    for cell in (0..grid.y).flat_map(|y| (0..grid.x).map(move |x| IVec2::new(x, y))) {
        let life = noise(cell + body.seed, 0);
        let place = placement.corner + (cell.as_vec2() + 0.5) / grid.as_vec2() * placement.size;
        if age > 0.25 + 0.9 * life * life || !placement.covers(place) {
            continue;
        }
        let shard = cell / SHARD;
        let [turn, vigour, rise] = body.chances((shard.y * 64 + shard.x) as u32);
        let start = (place - anchor.foot) / anchor.scale * Vec2::new(1.0, -1.0);
        let outward = (start - *middle) * (0.4 + 1.3 * vigour) + Vec2::new(turn - 0.5, rise * 0.6) * 0.6;
        // They come together again as they fall, on the heap.
        let throw = outward.with_x(outward.x * (1.0 - age.powi(3)));
        // Some shards are solid at first, and crumble to letters.
        let letter = body.letter((cell.x + 2 * cell.y) as u32);
        pen.put(body.flight(start, throw, age), if life * rise > 0.22 + age { '▓' } else { letter });
    }

    // Its name, in an arch.
    pen.ink = if kind.is_boss() { body.ink } else { Ink::WHITE };
    let name = &body.name[..body.name.len().min(LONGEST_ARCH)];
    let half = (name.len() - 1) as f32 / 2.0;
    for (&letter, number) in name.iter().zip(0..) {
        let (across, [_, lift, spin]) = (number as f32 - half, body.chances(number));
        let height = 0.25 + 0.3 * libm::cosf(across / (half + 1.0) * PI / 2.0) + 0.08 * lift;
        let throw = Vec2::new(across * 0.26 * (1.0 - age.powi(5)), height);
        let size = anchor.scale * 0.22 * (0.4 + 4.0 * age).min(3.5 * (1.0 - age)).min(1.0);
        let angle = (across * 0.15 + spin - 0.5) * age * 1.2;
        big_letters::draw(pen, letter, body.flight(*middle, throw, age), size, angle);
    }
}

fn fill_silhouette(pen: &mut Pen, placement: &Placement) {
    pen.ink = Ink::WHITE;
    let [columns, rows] = Samples::area(placement.corner, placement.corner + placement.size);
    for row in rows {
        for place in columns.clone().map(|column| Vec2::new(column as f32, row as f32)) {
            if let Some(is_bright) =
                placement.is_bright_at(place.as_ivec2()).filter(|_| placement.covers(place + 0.5))
            {
                pen.put(place, if is_bright { '█' } else { '▒' });
            }
        }
    }
}
