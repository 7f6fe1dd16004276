//! The thin arc that a blade's tip leaves in the air. It passes behind creatures, so that it hides no blow.

use glam::Vec2;

use super::{WeaponState, keyframes};
use crate::game::arms::Motion;
use crate::render::ink::Ink;
use crate::render::lit::effects::Pen;
use crate::render::lit::view::View;

/// Ticks of its path that are seen, and the points along them and across the edge.
const LENGTH: f32 = 5.0;
const POINTS: (u32, u32) = (256, 6);
/// The share of the edge that it spans at the blade: for a quick blow, and for a heavy one.
const WIDTHS: [f32; 2] = [0.16, 0.3];

pub fn draw(pen: &mut Pen, view: &View) {
    let Some(weapon_state) =
        WeaponState::of(view).filter(|it| it.arms.is_striking() && !view.params.reduced_motion)
    else {
        return;
    };
    let WeaponState { moves, stroke, arms, age, .. } = weapon_state;
    let [from, _, until, _] = keyframes::beats(stroke);
    let is_heavy = arms.motion == Motion::Heavy;
    let width = (moves.edge[1] - moves.edge[0]) * WIDTHS[usize::from(is_heavy)];
    (pen.ink, pen.nearness) = (if is_heavy { Ink::YELLOW } else { Ink::WHITE }, Pen::IN_FRONT);
    for point in (0..POINTS.0).filter(|_| stroke.missile.is_none()) {
        let back = point as f32 / POINTS.0 as f32;
        let then = age - back * LENGTH;
        for is_left in [false, true] {
            if !(from..until).contains(&then) || !weapon_state.moves_hand(is_left) {
                continue;
            }
            let placing = super::placing(weapon_state.place(then), is_left, super::cell_aspect(view));
            for across in 0..POINTS.1 {
                // It narrows to the tip's own path.
                let inward = width * (1.0 - back) * across as f32 / POINTS.1 as f32;
                let place = placing.transform_point2(Vec2::Y * (inward - moves.edge[1]));
                if !pen.is_on_subject(place) {
                    pen.dot(place);
                }
            }
        }
    }
}
