//! Creatures, items and lamps: a drawn figure that faces the camera, or from afar one symbol.

use glam::{IVec2, Vec2, Vec3, Vec4};

use super::art::{ART, Figure, MOST_PAINTS};
use super::lanes;
use super::light::{BOLT_COLOUR, EMBER_COLOUR};
use super::samples::{Samples, Stamp};
use super::sprite::Sprite;
use super::texture::Paint;
use super::view::View;
use crate::game::creature::Pose;
use crate::game::hazard::Spikes;
use crate::game::item::ItemKind;
use crate::game::scene::Scene;
use crate::render::billboard::{Billboard, Manner};
use crate::render::ink::{channels, rgb};
use crate::render::subject::Subject;
use crate::world::noise::noise;
use crate::world::theme::Surface;

/// A figure fewer rows high than this, or deeper than this, is drawn as its symbol.
const SYMBOL: (f32, f32) = (1.6, 17.0);
/// A figure is known by its colours, so it has this much white light of its own, and lamps only add to it.
const OWN_LIGHT: f32 = 0.85;
const LAMP_SHARE: f32 = 0.3;
/// Cells.
const HALO_RADIUS: f32 = 0.9;
const POSES_A_SECOND: f32 = 6.0;
/// A disguised creature peeps for one beat in this many.
const BEATS_PER_PEEP: usize = 14;
/// What a figure swells by in its wind-up, and the heat that comes over it.
const SWELLING: f32 = 0.16;
const HEAT: Vec3 = rgb(0xffd020);

/// The name of the file that a subject is drawn from.
pub fn art_name(subject: Subject) -> &'static str {
    match subject {
        Subject::Creature(kind) => kind.name(),
        Subject::Item(ItemKind::Gold) => "treasure",
        Subject::Item(kind) => kind.into(),
        Subject::Exit | Subject::SealedExit => "exit",
        Subject::Bolt { .. } => "bolt",
        Subject::Trap(_) => "spikes",
        Subject::Lamp(fixture, _) => fixture.into(),
        Subject::Prop(prop) => prop.into(),
        Subject::Device { kind, .. } => kind.into(),
        Subject::Sign | Subject::Ornament => "sign",
    }
}

fn pose_name(subject: Subject, manner: Manner) -> &'static str {
    match (subject, manner.pose) {
        (Subject::SealedExit, _) => "sealed",
        (Subject::Trap(Spikes::Down), _) => "down",
        (Subject::Trap(Spikes::Trembling), _) => "trembling",
        (Subject::Trap(Spikes::Up), _) => "up",
        (_, Some(Pose::Asleep)) => "asleep",
        (_, Some(Pose::WindUp)) => "wind-up",
        (_, Some(Pose::Strike)) => "strike",
        (_, Some(Pose::Open)) => "open",
        _ if manner.is_moving => "walk",
        _ => "idle",
    }
}

/// Turns into texels all that can appear in a level, so that no frame has to.
pub fn prepare(scene: &Scene) {
    for name in Subject::all_possible_in(scene).map(art_name).chain(["moon"]) {
        ART.figure(name).poses();
    }
}

pub fn light_on(view: &View, position: Vec3) -> Vec4 {
    let own = OWN_LIGHT * (1.0 + view.shot.extra_light);
    (view.lighting.on_figure(position) * LAMP_SHARE + own).min(Vec4::splat(1.2))
}

pub fn draw(samples: &mut Samples, view: &View, billboard: &Billboard) {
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
    let beat = beat(view, billboard);
    let peeper = manner.true_kind.filter(|_| beat % BEATS_PER_PEEP == BEATS_PER_PEEP - 1);
    let name = art_name(peeper.map_or(subject, Subject::Creature));
    let figure = ART.figure(name);
    let pose = figure.pose(if peeper.is_some() { "peep" } else { pose_name(subject, manner) }, beat);
    let scale = view.camera.focal / depth * (1.0 + SWELLING * manner.wound_up);
    let (corner, size) = (foot + pose.corner * Vec2::new(scale.x, -scale.y), pose.size() * scale);

    if (size.y < SYMBOL.0 || depth > SYMBOL.1) && subject.has_symbol() {
        let (symbol, middle) = (subject.symbol(), (corner + size / 2.0).floor().as_ivec2());
        let colour = if manner.is_flinching { Vec3::ONE } else { rgb(symbol.ink.colour()) };
        for (glyph, x) in [symbol.character].into_iter().chain(subject.badge()).zip(0..) {
            samples.stamp(middle + IVec2::X * x, nearness, Stamp { glyph, colour, weight: 40.0 });
        }
        return;
    }
    if matches!(subject, Subject::Creature(_) | Subject::Item(_)) {
        cast_shadow(samples, view, billboard, pose.size().x.min(1.0) * 0.55);
    }
    if let Subject::Lamp(_, colour) = subject {
        add_halo(samples, view, billboard, channels(colour) * kept);
    }
    let (paints, count) = repainted(figure, subject, manner);

    let light = light_on(view, position + Vec3::Z * 0.5) * f32::midpoint(1.0, kept);
    let placing = Sprite::upright(corner, size);
    Sprite { texture: &pose.texture, paints: &paints[..count], name, light, nearness, placing }.draw(samples);

    if manner.pose == Some(Pose::Asleep) && manner.true_kind.is_none() {
        for (glyph, step) in [('z', IVec2::new(0, -1)), ('Z', IVec2::new(1, -2))] {
            let place = Vec2::new(foot.x, corner.y).as_ivec2() + step;
            samples.stamp(place, nearness, Stamp { glyph, colour: EMBER_COLOUR, weight: 12.0 });
        }
    }
}

/// The glow of the air round a flame, over whatever is behind it or close in front.
fn add_halo(samples: &mut Samples, view: &View, &Billboard { foot, depth, .. }: &Billboard, colour: Vec3) {
    let radii = view.camera.focal * (HALO_RADIUS / depth).min(0.22);
    samples.for_each_round(foot, radii, |patch, spread| {
        let glow = Vec4::select(
            patch.nearness.cmplt(Vec4::splat(1.2 / depth)),
            lanes::saturate(1.0 - lanes::sqrt(spread)),
            Vec4::ZERO,
        );
        patch.add_light(colour, glow * glow * 0.4);
    });
}

/// Darkens the floor within `radius` cells of a figure's foot, so that it is seen to stand there.
fn cast_shadow(
    samples: &mut Samples,
    view: &View,
    &Billboard { position, foot, depth, .. }: &Billboard,
    radius: f32,
) {
    let squash = Vec2::new(1.0, (view.camera.eye.z - position.z) / depth);
    samples.for_each_round(foot, view.camera.focal * squash * radius / depth, |patch, spread| {
        let is_there = (patch.nearness * depth - 1.0).abs().cmplt(Vec4::splat(radius));
        patch.dim(Vec4::select(is_there, (spread * spread * 0.65 + 0.35).min(Vec4::ONE), Vec4::ONE));
    });
}

/// The figure's paints as they look now, and how many there are.
fn repainted(figure: &Figure, subject: Subject, manner: Manner) -> ([Paint; MOST_PAINTS], usize) {
    let mut paints = [Paint::default(); MOST_PAINTS];
    let own = figure.paints();
    paints[..own.len()].copy_from_slice(own);
    let first = match subject {
        Subject::Lamp(_, colour) => Some(channels(colour)),
        Subject::SealedExit => Some(rgb(0xff3820)),
        Subject::Bolt { friendly } => Some(if friendly { EMBER_COLOUR } else { BOLT_COLOUR }),
        _ => None,
    };
    if let Some(colour) = first {
        paints[1] = Paint::new(colour, true, paints[1].alphabet);
    }
    let (toward, share) = match manner.pose {
        _ if manner.is_flinching => (Vec3::ONE, 1.0),
        Some(Pose::WindUp) => (HEAT, 0.55 + 0.45 * manner.wound_up),
        _ => return (paints, own.len()),
    };
    for paint in paints.iter_mut().filter(|paint| !paint.is_glowing()) {
        *paint = Paint::new(paint.colour().lerp(toward * 1.2, share), false, paint.alphabet);
    }
    (paints, own.len())
}

/// Which of the poses with one name to show. Neighbours are out of step.
fn beat(view: &View, billboard: &Billboard) -> usize {
    let offset = match billboard.subject {
        Subject::Creature(_) => 0.0,
        _ => noise(billboard.position.truncate().as_ivec2(), 1) * BEATS_PER_PEEP as f32,
    };
    (view.clock() * POSES_A_SECOND + offset) as usize
}
