//! Thin marks that tell a creature's state, and leave its shape and its colours as they are.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::{Anchor, Pen};
use crate::game::creature::Pose;
use crate::render::billboard::Billboard;
use crate::render::ink::{Ink, rgb};
use crate::render::lit::figures::Placement;
use crate::render::lit::owner::Owner;
use crate::render::lit::samples::Samples;
use crate::render::lit::view::View;
use crate::render::subject::SpriteKind;

/// Cells.
const AURA_RADIUS: f32 = 0.55;
const AURA_HEIGHT: f32 = 0.16;
const AURA_RAYS: u32 = 22;
const WARD_DASHES: usize = 12;
const CROWN: [&str; 2] = ["█▄▄███▄▄█", "▜███████▛"];
/// Cells. Further off, it would be larger than the boss.
const CROWN_REACH: f32 = 14.0;
/// Rows that the boss's bar may cover.
const BAR_ROWS: f32 = 4.0;

pub fn draw(pen: &mut Pen, view: &View, billboards: &[Billboard]) {
    let is_creature = |billboard: &&Billboard| matches!(billboard.subject, SpriteKind::Creature(_));
    for (billboard, number) in billboards.iter().zip(0..) {
        let (SpriteKind::Creature(kind), appearance) = (billboard.subject, &billboard.appearance) else {
            continue;
        };
        let winds_up =
            appearance.pose == Some(Pose::WindUp) && !appearance.is_frozen && !appearance.is_friend;
        let is_marked = winds_up
            || appearance.is_shielded
            || appearance.twist.is_some()
            || (kind.is_boss() && !appearance.is_friend);
        let Some(anchor) = Anchor::at(&view.camera, billboard.position).filter(|_| is_marked) else {
            continue;
        };
        let placement = view.place(billboard);
        pen.nearness = anchor.nearness();
        if let Some(twist) = appearance.twist {
            draw_aura(pen, view, &anchor, rgb(twist.colour()));
        }
        if appearance.is_shielded {
            draw_ward(pen, &placement);
        }
        if kind.is_boss()
            && billboard.depth < CROWN_REACH
            && billboards.iter().filter(is_creature).count() > 1
        {
            draw_crown(pen, &anchor, &placement);
            if view.scene.level.in_sight(view.camera.eye.truncate(), billboard.position.truncate()) {
                draw_hidden_edge(pen, &placement, number, placement.costume.hue());
            }
        }
        if winds_up {
            draw_rim(pen, &placement, Owner::Subject(number));
        }
    }
}

/// The middles of the cells that a figure may touch, and of those next to them.
fn places_round(placement: &Placement) -> impl Iterator<Item = Vec2> {
    let opposite = placement.corner + placement.size;
    let [columns, rows] =
        Samples::area(placement.corner.min(opposite) - 2.0, placement.corner.max(opposite) + 2.0);
    rows.flat_map(move |row| columns.clone().map(move |column| Vec2::new(column as f32, row as f32) + 0.5))
}

/// A bright line in place of the dark outline.
fn draw_rim(pen: &mut Pen, placement: &Placement, owner: Owner) {
    (pen.ink, pen.nearness) = (Ink::YELLOW, Pen::IN_FRONT);
    for place in places_round(placement) {
        if matches!(pen.owner_at(place), Some(Owner::Outline | Owner::Margin)) {
            match [Vec2::NEG_X, Vec2::X, Vec2::Y].map(|step| pen.owner_at(place + step) == Some(owner)) {
                // A gap within the figure stays dark.
                [true, true, _] | [false, false, false] => {}
                [false, false, true] => pen.put(place, '▄'),
                _ => pen.put(place, '█'),
            }
        }
    }
}

/// Short rays that rise from the ground, and circle.
fn draw_aura(pen: &mut Pen, view: &View, anchor: &Anchor, colour: Vec3) {
    pen.ink = Pen::ink_of(colour);
    let turned = if view.params.reduced_motion { 0.0 } else { view.clock() * 0.8 };
    let squash = (anchor.foot.y - view.camera.horizon).abs() / view.camera.focal.y;
    for ray in 0..AURA_RAYS {
        let way = Vec2::from_angle(ray as f32 / AURA_RAYS as f32 * TAU + turned);
        let base = anchor.place(way * Vec2::new(1.0, squash * 0.7) * AURA_RADIUS);
        let height = anchor.scale.y * AURA_HEIGHT * if ray % 2 == 0 { 1.0 } else { 0.5 };
        for place in (0..=(height * 2.0) as u32).map(|half_rows| base - Vec2::Y * half_rows as f32 / 2.0) {
            if !pen.is_on_subject(place) {
                pen.dot(place);
            }
        }
    }
}

/// A dashed bubble, which passes behind every subject.
fn draw_ward(pen: &mut Pen, placement: &Placement) {
    pen.ink = Ink::CYAN;
    let (middle, radii) = (placement.corner + placement.size / 2.0, placement.size.abs() * 0.58 + 0.5);
    let dots = (radii.max_element() * 16.0).min(1024.0) as usize;
    for dot in (0..dots).filter(|dot| !(dot * WARD_DASHES * 4 / dots).is_multiple_of(4)) {
        let place = middle + Vec2::from_angle(dot as f32 / dots as f32 * TAU) * radii;
        if !pen.is_on_subject(place) {
            pen.dot(place);
        }
    }
}

/// Over a boss's head.
fn draw_crown(pen: &mut Pen, anchor: &Anchor, placement: &Placement) {
    pen.ink = Ink::WHITE;
    let top = (placement.corner.y - 3.0).max(BAR_ROWS);
    for (line, down) in CROWN.into_iter().zip(0..) {
        for (glyph, across) in line.chars().zip(-4..) {
            let place = Vec2::new(anchor.foot.x + across as f32, top + down as f32);
            pen.put(place, glyph);
        }
    }
}

/// The edge of the boss with this `number`, where a nearer creature hides it.
fn draw_hidden_edge(pen: &mut Pen, placement: &Placement, number: u16, colour: Vec3) {
    (pen.ink, pen.nearness) = (Pen::ink_of(colour), Pen::IN_FRONT);
    for place in places_round(placement) {
        let is_hidden = matches!(pen.owner_at(place), Some(Owner::Subject(other)) if other > number);
        let is_edge =
            || [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y].iter().any(|&step| !placement.covers(place + step));
        if is_hidden && placement.covers(place) && is_edge() {
            pen.put(place, '▒');
        }
    }
}
