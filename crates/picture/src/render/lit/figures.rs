//! Creatures, items and lamps: a drawn figure that faces the camera, or from afar one symbol.

mod outline;

use glam::{IVec2, Vec2, Vec3, Vec4};

use super::art::{ART, Figure, MOST_PAINTS};
use super::lanes;
use super::light::EMBER_COLOUR;
use super::samples::{Samples, Stamp};
use super::sprite::Sprite;
use super::texture::Paint;
use super::view::View;
use crate::game::bestiary::CreatureKind;
use crate::game::creature::Pose;
use crate::game::missile::Missile;
use crate::game::scene::Scene;
use crate::game::ware::Goods;
use crate::render::billboard::{Billboard, Manner};
use crate::render::frame::Glyph;
use crate::render::ink::{channels, rgb};
use crate::render::subject::Subject;
use crate::world::device::DeviceKind;
use crate::world::level::Prop;
use crate::world::theme::Surface;
pub use outline::Outline;
use outline::art_name;

/// A figure fewer rows high than this, or deeper than this, is drawn as its symbol.
const SYMBOL: (f32, f32) = (1.6, 17.0);
/// A figure is known by its colours, so it has this much white light of its own, and lamps only add to it.
const OWN_LIGHT: f32 = 0.85;
const LAMP_SHARE: f32 = 0.3;
/// The same two for a prop, which belongs to its room and is quieter than what moves.
const SCENERY_LIGHT: (f32, f32) = (0.45, 0.55);
/// Cells.
const HALO_RADIUS: f32 = 0.9;
/// What comes over a figure in its wind-up.
const HEAT: Vec3 = rgb(0xffd020);
const ICE: Vec3 = rgb(0x90d8ff);

/// Turns into texels all that can appear in a level and `is_wanted`, so that no frame has to.
pub fn prepare(scene: &Scene, is_wanted: &dyn Fn(Subject) -> bool) {
    for name in ["moon", "palm"] {
        ART.figure(name).poses();
    }
    Subject::for_each_possible(scene, &mut |subject| {
        if is_wanted(subject) {
            ART.figure(art_name(subject)).poses();
        }
    });
}

pub fn light_on(view: &View, position: Vec3) -> Vec4 {
    let own = OWN_LIGHT * (1.0 + view.shot.extra_light);
    (view.lighting.on_figure(position) * LAMP_SHARE + own).min(Vec4::splat(1.2))
}

/// `billboards` are from the back.
pub fn draw(samples: &mut Samples, view: &View, billboards: &[Billboard]) {
    for billboard in billboards {
        draw_one(samples, view, billboard);
    }
    // Last, since nothing that is drawn later can hide a stamp.
    for billboard in billboards.iter().filter(|billboard| billboard.has_label()) {
        let top = Outline::of(billboard, &view.camera, view.clock()).corner.y;
        billboard.write_labels(top, &mut |place, Glyph { character: glyph, ink }| {
            let colour = rgb(ink.colour()) * 1.3;
            samples.stamp(place, billboard.depth.recip(), Stamp { glyph, colour, weight: 12.0 });
        });
    }
}

fn draw_one(samples: &mut Samples, view: &View, billboard: &Billboard) {
    let &Billboard { subject, position, foot, depth, manner } = billboard;
    let (kept, nearness) = (view.through_air(depth).0, depth.recip());
    if let (Subject::Ornament, Some(picture)) = (subject, view.palette.picture(Surface::Sprite)) {
        let (size, light) =
            (view.camera.focal / depth, view.lighting.on_figure(position) * 1.3 * f32::midpoint(1.0, kept));
        let placing = Sprite::upright(foot - size * Vec2::new(0.5, 1.0), size);
        return Sprite {
            texture: &picture.texture,
            paints: &picture.paints[..],
            name: "",
            light,
            nearness,
            placing,
        }
        .draw(samples);
    }
    let Outline { name, figure, pose, corner, size } = Outline::of(billboard, &view.camera, view.clock());
    // What lies in wait does not give itself away.
    let is_asleep = manner.pose == Some(Pose::Asleep) && manner.true_kind.is_none();
    let lurks =
        is_asleep && matches!(subject, Subject::Creature(CreatureKind::Drowned | CreatureKind::Spider));

    if (size.y < SYMBOL.0 || depth > SYMBOL.1) && subject.has_symbol() && !lurks {
        let (symbol, middle) = (subject.symbol(), (corner + size / 2.0).floor().as_ivec2());
        let colour = if manner.is_flinching { Vec3::ONE } else { rgb(symbol.ink.colour()) };
        for (glyph, x) in [symbol.character].into_iter().chain(subject.badge()).zip(0..) {
            samples.stamp(middle + IVec2::X * x, nearness, Stamp { glyph, colour, weight: 40.0 });
        }
        return;
    }
    let has_shadow = match subject {
        Subject::Creature(_) | Subject::Item(_) | Subject::Device { .. } => true,
        Subject::Prop(prop) => prop.is_solid(),
        _ => false,
    };
    if has_shadow {
        cast_shadow(samples, view, billboard, pose.size().x.min(1.0) * 0.55);
    }
    let (paints, count) = repainted(figure, subject, &manner);
    match subject {
        Subject::Lamp(..) => add_halo(samples, view, foot, depth, paints[1].colour() * kept),
        Subject::Device { kind: DeviceKind::Beacon, used: true } | Subject::Ware(_) => {
            add_halo(samples, view, corner + size * 0.45, depth, paints[1].colour() * 0.6);
        }
        _ => {}
    }

    let (middle, is_scenery) =
        (position + Vec3::Z * 0.5, matches!(subject, Subject::Prop(prop) if prop != Prop::Cask));
    let light = if is_scenery {
        view.lighting.on_figure(middle) * SCENERY_LIGHT.1 + SCENERY_LIGHT.0 * (1.0 + view.shot.extra_light)
    } else {
        light_on(view, middle)
    };
    let (light, placing) = (light * f32::midpoint(1.0, kept), Sprite::upright(corner, size));
    let sprite = Sprite { texture: &pose.texture, paints: &paints[..count], name, light, nearness, placing };
    if is_scenery || subject == Subject::Fire {
        sprite.draw_quietly(samples);
    } else {
        sprite.draw(samples);
    }

    if is_asleep && !lurks && !subject.is_landmark() {
        for (glyph, step) in [('z', IVec2::new(0, -1)), ('Z', IVec2::new(1, -2))] {
            let place = Vec2::new(foot.x, corner.y).as_ivec2() + step;
            samples.stamp(place, nearness, Stamp { glyph, colour: EMBER_COLOUR, weight: 12.0 });
        }
    }
}

/// The glow of the air round a flame, over whatever is behind it or close in front.
fn add_halo(samples: &mut Samples, view: &View, middle: Vec2, depth: f32, colour: Vec3) {
    let radii = view.camera.focal * (HALO_RADIUS / depth).min(0.22);
    samples.for_each_round(middle, radii, |patch, spread| {
        let glow = Vec4::select(
            patch.nearness.cmplt(Vec4::splat(1.2 / depth)),
            lanes::saturate(1.0 - lanes::sqrt(spread)),
            Vec4::ZERO,
        );
        patch.add_light(colour, glow * glow * 0.4);
    });
}

/// Darkens the floor within `radius` cells of a figure's foot, so that it is seen to stand there or to fly above.
fn cast_shadow(
    samples: &mut Samples,
    view: &View,
    &Billboard { position, foot, depth, .. }: &Billboard,
    radius: f32,
) {
    let drop = view.camera.eye.z - view.scene.level.floor_at(position.truncate());
    let foot = foot.with_y(view.camera.horizon + drop * view.camera.focal.y / depth);
    let squash = Vec2::new(1.0, drop / depth);
    samples.for_each_round(foot, view.camera.focal * squash * radius / depth, |patch, spread| {
        let is_there = (patch.nearness * depth - 1.0).abs().cmplt(Vec4::splat(radius));
        patch.dim(Vec4::select(is_there, (spread * spread * 0.65 + 0.35).min(Vec4::ONE), Vec4::ONE));
    });
}

/// The figure's paints as they look now, and how many there are.
fn repainted(figure: &Figure, subject: Subject, manner: &Manner) -> ([Paint; MOST_PAINTS], usize) {
    let mut paints = [Paint::default(); MOST_PAINTS];
    let own = figure.paints();
    paints[..own.len()].copy_from_slice(own);
    let first = match subject {
        Subject::Lamp(_, colour) => Some(channels(colour)),
        Subject::Ware(ware) if !matches!(ware.goods, Goods::Weapon(_)) => Some(rgb(ware.goods.look().1)),
        Subject::SealedExit => Some(rgb(0xff3820)),
        Subject::Bolt { friendly: true, missile: Missile::Bolt } => Some(EMBER_COLOUR),
        Subject::Bolt { missile, .. } => Some(rgb(missile.row().colour)),
        _ => None,
    };
    if let Some(colour) = first {
        paints[1] = Paint::new(colour, true, paints[1].alphabet);
    }
    let (toward, share) = match manner.pose {
        _ if manner.is_flinching => (Vec3::ONE, 1.0),
        _ if manner.is_frozen => (ICE, 0.85),
        Some(Pose::WindUp) => (HEAT, 0.55 + 0.45 * manner.wound_up),
        _ => return (paints, own.len()),
    };
    for paint in paints.iter_mut().filter(|paint| !paint.is_glowing()) {
        *paint = Paint::new(paint.colour().lerp(toward * 1.2, share), false, paint.alphabet);
    }
    (paints, own.len())
}
