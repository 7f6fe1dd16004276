//! The streaks that a blade leaves in the air. They are in the world's layer, behind the hand.

use glam::Vec2;

use super::{WeaponState, keyframes};
use crate::game::arms::Motion;
use crate::render::ink::rgb;
use crate::render::lit::owner::Owner;
use crate::render::lit::samples::{Samples, Stamp};
use crate::render::lit::view::View;

/// Ticks of its path that are seen, and the points along them and across the edge.
const LENGTH: f32 = 5.0;
const POINTS: (u32, u32) = (96, 7);
/// From the blade backward.
const GLYPHS: [char; 6] = ['▓', '▒', '▒', '░', ':', '·'];
/// A quick blow's, and a heavy one's.
const COLOURS: [u32; 2] = [0xd8f0ff, 0xffe090];
/// Nearer than anything in the world.
const NEARNESS: f32 = 100.0;

pub fn draw(samples: &mut Samples, view: &View) {
    let Some(weapon_state) =
        WeaponState::of(view).filter(|it| it.arms.is_striking() && !view.params.reduced_motion)
    else {
        return;
    };
    let WeaponState { moves, stroke, arms, age, .. } = weapon_state;
    let [from, _, until, _] = keyframes::beats(stroke);
    let colour = rgb(COLOURS[usize::from(arms.motion == Motion::Heavy)]);
    for point in (0..POINTS.0).rev().filter(|_| stroke.missile.is_none()) {
        let back = point as f32 / POINTS.0 as f32;
        let then = age - back * LENGTH;
        for is_left in [false, true] {
            if !(from..until).contains(&then) || !weapon_state.moves_hand(is_left) {
                continue;
            }
            let placing = super::placing(weapon_state.place(then), is_left, super::cell_aspect(view));
            for across in 0..POINTS.1 {
                // It narrows to the tip's own path.
                let inward = (moves.edge[1] - moves.edge[0]) * (1.0 - back) * across as f32 / POINTS.1 as f32;
                let place = placing.transform_point2(Vec2::Y * (inward - moves.edge[1]));
                let glyph = GLYPHS[(back * GLYPHS.len() as f32) as usize];
                samples.stamp(
                    place.floor().as_ivec2(),
                    NEARNESS,
                    Stamp { glyph, colour, weight: 9.0, owner: Owner::Prop(u16::MAX) },
                );
            }
        }
    }
}
