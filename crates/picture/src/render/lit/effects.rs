//! The layer of effects: particles, torn letters, the trail, a parry, and the markers on creatures.
//!
//! Its inks have no background, so one span goes on over any gap and costs the world no run.

mod anchor;
mod big_letters;
mod letters;
mod markers;
mod parry;
mod particles;
mod pen;

use super::samples::Samples;
use super::view::View;
use super::{hand, telegraphs};
use crate::game::effect::{EFFECT_TICKS, Effect, EffectKind};
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::render::billboard::Billboard;
use crate::render::frame::Frame;
pub use anchor::Anchor;
pub use big_letters::prepare;
pub use pen::Pen;

/// So that nothing flashes over three times a second.
const BETWEEN_FLASHES: u32 = seconds(0.34);

/// `frames` are the world, as it was set from `samples`, and a clear layer. Returns whether it drew anything.
pub fn draw(frames: [&mut Frame; 2], samples: &Samples, view: &View, billboards: &[Billboard]) -> bool {
    let pen = &mut Pen::new(frames, samples);
    telegraphs::draw_rings(pen, view);
    markers::draw(pen, view, billboards);
    hand::trail::draw(pen, view);
    for effect in &view.scene.effects {
        let Some(age) = view.params.progress(view.scene, Some(effect.raised_at), EFFECT_TICKS) else {
            continue;
        };
        match effect.kind {
            EffectKind::Wound(kind) => letters::tear(pen, view, effect, kind, age),
            EffectKind::Death(kind) => letters::burst(pen, view, effect, kind, age),
            EffectKind::Impact if letters::has_own_wound(view.scene, effect) => {}
            EffectKind::Impact => match letters::victim_of(view.scene, effect) {
                Some((kind, role)) => letters::tear(pen, view, &Effect { role, ..*effect }, kind, age),
                None => particles::scatter(pen, view, effect, age),
            },
            EffectKind::Deflection if view.scene.player.arms.parried_at == Some(effect.raised_at) => {}
            _ => particles::scatter(pen, view, effect, age),
        }
    }
    parry::draw(pen, view);
    pen.has_drawn()
}

/// Whether what happened on `tick` may flash: not with reduced motion, nor just after another effect that `is_alike`.
fn may_flash(view: &View, tick: u32, is_alike: impl Fn(EffectKind) -> bool) -> bool {
    let is_just_before = |other: &Effect| other.raised_at < tick && tick < other.raised_at + BETWEEN_FLASHES;
    !view.params.reduced_motion
        && !view.scene.effects.iter().any(|other| is_alike(other.kind) && is_just_before(other))
}

/// The effects that were raised with `effect`: on its tick, and in its place.
fn raised_with<'a>(scene: &'a Scene, effect: &'a Effect) -> impl Iterator<Item = EffectKind> + 'a {
    let is_with = |other: &&Effect| other.raised_at == effect.raised_at && other.position == effect.position;
    scene.effects.iter().filter(is_with).map(|other| other.kind)
}
