//! The colours that come over a figure.

use glam::Vec3;

use crate::game::abyss::{Promise, Reward};
use crate::game::creature::Pose;
use crate::game::missile::Missile;
use crate::game::signpost::Signpost;
use crate::game::ware::Goods;
use crate::render::billboard::Appearance;
use crate::render::ink::{channels, rgb};
use crate::render::lit::alphabet::Alphabet;
use crate::render::lit::art::MOST_PAINTS;
use crate::render::lit::level_art::Costume;
use crate::render::lit::light::EMBER_COLOUR;
use crate::render::lit::simd;
use crate::render::lit::texture::Paint;
use crate::render::subject::SpriteKind;

/// What a wind-up leans toward, and by how much at its end. It keeps its own hue, and a marker gives the warning.
const HEAT: (Vec3, f32) = (rgb(0xfff4d0), 0.2);
const ICE: Vec3 = rgb(0x90d8ff);

/// The figure's paints as they look now, and how many there are.
pub fn repainted(
    Costume { figure, colour, .. }: Costume,
    subject: SpriteKind,
    appearance: &Appearance,
) -> ([Paint; MOST_PAINTS], usize) {
    let mut paints = [Paint::default(); MOST_PAINTS];
    let own = figure.paints();
    paints[..own.len()].copy_from_slice(own);
    if let (Some(colour), Some(chief)) = (colour, own.get(1)) {
        // The rest of its body keeps its shading.
        for paint in paints[1..own.len()]
            .iter_mut()
            .enumerate()
            .filter(|(nth, paint)| *nth == 0 || paint.alphabet == Alphabet::NAME)
            .map(|it| it.1)
        {
            let shade = (paint.colour().max_element() / chief.colour().max_element().max(0.01)).min(1.0);
            *paint = Paint::new(colour * shade, paint.is_glowing(), paint.alphabet);
        }
    }
    let first = match subject {
        SpriteKind::Lamp(_, colour) => Some(channels(colour)),
        SpriteKind::Ware(ware) if !matches!(ware.goods, Goods::Weapon(_)) => Some(rgb(ware.goods.look().1)),
        SpriteKind::Signpost(Signpost {
            promise: Some(Promise { reward: reward @ Reward::Relic(_), .. }),
            ..
        }) => Some(rgb(reward.look().1)),
        SpriteKind::SealedExit => Some(rgb(0xff3820)),
        SpriteKind::Bolt { friendly: true, missile: Missile::Bolt } => Some(EMBER_COLOUR),
        SpriteKind::Bolt { missile, .. } => Some(rgb(missile.look().colour)),
        _ => None,
    };
    if let Some(colour) = first {
        paints[1] = Paint::new(colour, true, paints[1].alphabet);
    }
    if let Some((toward, share)) = wash_over(appearance) {
        for paint in paints.iter_mut().filter(|paint| !paint.is_glowing()) {
            *paint = Paint::new(paint.colour().lerp(toward, share), false, paint.alphabet);
        }
    }
    (paints, own.len())
}

/// The colour that its state draws it toward, and how far.
pub fn wash_over(appearance: &Appearance) -> Option<(Vec3, f32)> {
    let (toward, share) = match appearance.pose {
        _ if appearance.is_flinching => (Vec3::ONE, 1.0),
        _ if appearance.dying > 0.0 => (Vec3::splat(1.4), appearance.dying),
        _ if appearance.is_frozen => (ICE, 0.85),
        Some(Pose::WindUp) => (HEAT.0, HEAT.1 * appearance.wound_up),
        _ => return None,
    };
    Some((toward * 1.2, share))
}

/// Leaves paints this share of their `saturation`. If it `dims_glow`, what glows is no brighter than lit scenery.
pub fn mute(paints: &mut [Paint], saturation: f32, dims_glow: bool) {
    for paint in paints {
        paint.reflects = simd::brightness(paint.reflects).with_w(0.0).lerp(paint.reflects, saturation);
        if dims_glow {
            paint.glows *= 0.5;
        }
    }
}
