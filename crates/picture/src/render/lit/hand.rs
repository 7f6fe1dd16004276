//! What the player holds: a figure in each hand, which turns about its fist, in a layer of its own.

mod keyframes;
pub mod trail;
mod weapon_state;

use std::ops::Range;

use glam::{Affine2, Vec2, Vec4};

use super::alphabet::Alphabet;
use super::art::{ART, MOST_PAINTS};
use super::owner::Owner;
use super::samples::{Patch, Samples};
use super::sprite::Sprite;
use super::texture::{Paint, Texture};
use super::view::View;
use super::{figures, head_bob};
use crate::game::scene::Held;
use crate::game::time::seconds;
use crate::game::weapons::WeaponKind;
use crate::render::frame::COLUMNS;
use crate::render::ink::rgb;
use weapon_state::WeaponState;

/// Places are as the keys of `moves.rs`.
const LANTERN_AT_REST: Vec4 = Vec4::new(52.0, 51.0, 0.0, 0.0);
const PALM_RAISED: Vec4 = Vec4::new(-44.0, 48.0, 12.0, 0.0);
/// What a place changes by: as a spell leaves the palm, and as a hand goes out of view.
const THROW: Vec4 = Vec4::new(22.0, -4.0, 14.0, -20.0);
const LOWERED: Vec4 = Vec4::new(0.0, 18.0, 0.0, 0.0);
const THROW_TICKS: u32 = seconds(0.3);
const SHOW_TICKS: u32 = seconds(0.8);
/// Columns that it moves to each side with the player's steps.
const STEP_SWAY: f32 = 1.6;
/// The rows that one cell of its art spans.
const ROWS_PER_CELL: f32 = 27.0;
const POSES_A_SECOND: f32 = 5.0;
/// Its light changes in this many steps, so that it seldom needs drawing again.
const LIGHT_STEPS: f32 = 15.0;

/// All that the layer's picture depends on.
#[derive(Clone, Copy, PartialEq)]
pub struct Hand {
    /// The left, and then the right.
    fists: [Option<HeldSprite>; 2],
    beat: usize,
    light: Vec4,
}

#[derive(Clone, Copy, PartialEq)]
struct HeldSprite {
    name: &'static str,
    pose: &'static str,
    /// From cells of its art, with y downward, to columns and rows.
    placing: Affine2,
    /// What its first paint shines with.
    glow: Option<u32>,
}

fn in_sight(&View { scene, params, .. }: &View) -> Option<Held> {
    scene.held.filter(|_| params.tour.is_none() && scene.player.stance.glance == 0.0 && scene.player.hp > 0)
}

fn cell_aspect(view: &View) -> f32 {
    view.camera.focal.x / view.camera.focal.y
}

/// The left hand is the right one's mirror image.
fn placing(place: Vec4, is_left: bool, cell_aspect: f32) -> Affine2 {
    let side = if is_left { -1.0 } else { 1.0 };
    let scale = Vec2::new(cell_aspect * side, 1.0) * ROWS_PER_CELL * (1.0 + place.w / 100.0);
    Affine2::from_cols(
        Vec2::X * scale.x,
        Vec2::Y * scale.y,
        Vec2::new(COLUMNS as f32 / 2.0 + place.x * side, place.y),
    ) * Affine2::from_angle(place.z.to_radians())
}

/// The column and the row where the weapon on guard crosses the middle of the view.
pub fn guard_point(view: &View) -> Option<Vec2> {
    let placing = placing(WeaponState::of(view)?.moves.on_guard(), false, cell_aspect(view));
    let (fist, along) = (placing.translation, placing.matrix2.y_axis);
    Some(fist + along * (COLUMNS as f32 / 2.0 - fist.x) / along.x)
}

impl HeldSprite {
    fn new(view: &View, name: &'static str, place: Vec4, is_left: bool) -> Self {
        let mut placing = placing(place, is_left, cell_aspect(view));
        placing.translation.x += (STEP_SWAY * head_bob::gait(view.scene, view.params)).round();
        Self { name, pose: "idle", placing, glow: None }
    }

    /// With its picture, and where that lies.
    fn posed(&self, beat: usize) -> (&Self, &'static Texture, Affine2) {
        let pose = ART.figure(self.name).pose(self.pose, beat);
        (self, &pose.texture, self.placing * Sprite::upright(pose.corner * Vec2::new(1.0, -1.0), pose.size()))
    }

    /// The open hand that holds a spell, while one is being cast or chosen.
    fn palm(view @ &View { scene, params, .. }: &View) -> Option<Self> {
        let arms = &scene.player.arms;
        let sinking = |share: f32| LOWERED * share.powi(4);
        let offset = match params.progress(scene, scene.player.cast_at, THROW_TICKS) {
            Some(share) => THROW * (share * 4.0).min(1.0) + sinking(share),
            None if arms.cast_held > 0 && arms.spells.len() > 1 => Vec4::ZERO,
            None => sinking(params.progress(scene, arms.chosen_at, SHOW_TICKS)?),
        };
        let palm =
            Self { glow: Some(arms.spell.colour()), ..Self::new(view, "palm", PALM_RAISED + offset, false) };
        arms.is_in_use().then_some(palm)
    }
}

impl Hand {
    /// Nothing if it is out of sight.
    pub fn of(view: &View) -> Option<Self> {
        in_sight(view)?;
        let (fists, beat) = if let Some(weapon_state) = WeaponState::of(view) {
            let knife = (weapon_state.kind == WeaponKind::Knives).then(|| weapon_state.fist(view, true));
            ([HeldSprite::palm(view).or(knife), Some(weapon_state.fist(view, false))], 0)
        } else {
            let beat = (view.clock() * POSES_A_SECOND) as usize % ART.figure("lantern").pose_names().count();
            ([None, Some(HeldSprite::new(view, "lantern", LANTERN_AT_REST, false))], beat)
        };
        let light = (figures::light_on(view, view.camera.eye) * 0.62 * LIGHT_STEPS).round() / LIGHT_STEPS;
        Some(Self { fists, beat, light })
    }

    /// Returns the columns and the rows that it drew or cleared.
    pub fn draw(&self, samples: &mut Samples) -> [Range<usize>; 2] {
        let fists = || self.fists.iter().flatten().map(|fist| fist.posed(self.beat));
        let (mut least, mut most) = (Vec2::MAX, Vec2::ZERO);
        for (_, _, placing) in fists() {
            let [corner, opposite] = Sprite::bounds(placing);
            (least, most) = (least.min(corner), most.max(opposite));
        }
        // With a margin, since a cell's relief depends on its neighbours.
        let [columns, rows] = Samples::area(least - 1.0, most + 1.0);
        for row in rows.clone().filter(|_| !columns.is_empty()) {
            samples.patches[row][columns.clone()].fill(Patch::default());
            samples.alphabets[row][columns.clone()].fill(Alphabet::CLEAR);
            samples.owners[row][columns.clone()].fill(Owner::Sky);
        }
        for ((&HeldSprite { name, glow, .. }, texture, placing), nearness) in fists().zip([1.0, 2.0]) {
            let (own, mut paints) = (ART.figure(name).paints(), [Paint::default(); MOST_PAINTS]);
            paints[..own.len()].copy_from_slice(own);
            if let Some(colour) = glow {
                paints[1] = Paint::new(rgb(colour), true, paints[1].alphabet);
            }
            Sprite {
                texture,
                paints: &paints,
                name: &ART.figure(name).name.letters,
                light: self.light,
                nearness,
                placing,
                owner: Owner::Subject(0),
            }
            .draw(samples);
        }
        [columns, rows]
    }
}
