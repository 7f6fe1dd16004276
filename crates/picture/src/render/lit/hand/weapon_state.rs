//! What the weapon is doing in this frame.

use glam::{FloatExt, Vec4};

use super::keyframes::{self, Keyframes};
use super::{HeldSprite, LOWERED, in_sight};
use crate::game::arms::{Arms, Motion};
use crate::game::scene::Held;
use crate::game::time::seconds;
use crate::game::weapons::{Stroke, WeaponKind};
use crate::render::lit::view::View;

/// What a place changes by as the guard turns a blow.
const JARRED: Vec4 = Vec4::new(6.0, 3.0, 14.0, 18.0);
const JAR_TICKS: u32 = seconds(0.2);
/// A guard that has fallen hangs low until it can be raised again.
const SAG_TICKS: u32 = seconds(0.55);
/// Descent's swing lands as it begins, so it is shown from this age of the sword's quick blow.
const SWING_FROM: f32 = 2.0;
/// A crossbow is seen to be loaded after this share of its shot.
const LOADED: f32 = 0.7;
const CHARGED: u32 = 0xffe890;

#[derive(Clone, Copy)]
pub struct WeaponState {
    pub kind: WeaponKind,
    pub moves: &'static Keyframes,
    pub stroke: &'static Stroke,
    pub arms: Arms,
    pub age: f32,
}

impl WeaponState {
    pub fn of(view @ &View { scene, params, .. }: &View) -> Option<Self> {
        let Held::Weapon(kind) = in_sight(view)? else { return None };
        let mut arms = scene.player.arms;
        let stroke = scene.weapon_row().stroke(arms.motion == Motion::Heavy);
        let mut age = arms.age + if arms.stop == 0 { params.blend.unwrap_or(0.0) } else { 0.0 };
        if let Some(share) =
            params.progress(scene, scene.player.swung_at, stroke.lasts).filter(|_| !arms.is_in_use())
        {
            (arms.motion, arms.combo, age) = (Motion::Quick, 1, SWING_FROM.lerp(stroke.lasts as f32, share));
        }
        Some(Self { kind, moves: keyframes::of(kind), stroke, arms, age })
    }

    /// Every other quick blow is the sword's backhand, and the left knife's stab.
    fn is_second(&self) -> bool {
        self.arms.motion == Motion::Quick && self.arms.combo.is_multiple_of(2)
    }

    pub fn moves_hand(&self, is_left: bool) -> bool {
        match self.kind {
            WeaponKind::Knives => self.arms.motion != Motion::Quick || self.is_second() == is_left,
            _ => !is_left,
        }
    }

    pub fn place(&self, age: f32) -> Vec4 {
        self.moves.at(&self.arms, self.stroke, self.is_second() && self.kind == WeaponKind::Sword, age)
    }

    /// From when the heavy blow is ready until it has followed through.
    fn glows(&self) -> bool {
        self.arms.motion == Motion::Charged
            || self.arms.motion == Motion::Heavy && self.age < keyframes::beats(self.stroke)[2]
    }

    pub fn fist(&self, view @ &View { scene, params, .. }: &View, is_left: bool) -> HeldSprite {
        let Self { arms, stroke, age, .. } = *self;
        let fading =
            |tick, ticks| params.progress(scene, tick, ticks).map_or(0.0, |share| 1.0 - share * share);
        let mut place = if self.moves_hand(is_left) { self.place(age) } else { self.moves.at_rest() };
        place += JARRED * fading(arms.parried_at, JAR_TICKS);
        if arms.motion == Motion::Rest {
            place += LOWERED * 0.4 * fading(arms.guard_fell_at, SAG_TICKS);
        }
        let is_spent = arms.is_striking() && stroke.missile.is_some() && age < stroke.lasts as f32 * LOADED;
        HeldSprite {
            pose: if is_spent { "spent" } else { "idle" },
            glow: self.glows().then_some(CHARGED),
            ..HeldSprite::new(view, self.kind.into(), place, is_left)
        }
    }
}
