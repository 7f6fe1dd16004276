//! Creatures, items and lamps: a drawn figure that faces the camera, or from afar one symbol.

mod ghost;
mod paints;
mod placement;
mod surroundings;
mod wounds;

use glam::{FloatExt, IVec2, Vec2, Vec3, Vec4};

use super::ascii::Brush;
use super::light::EMBER_COLOUR;
use super::owner::Owner;
use super::samples::{Samples, Stamp};
use super::sprite::{Sprite, USUAL_WEIGHT};
use super::texture::Material;
use super::view::View;
use crate::game::bestiary::CreatureKind;
use crate::game::creature::Pose;
use crate::game::twist::Twist;
use crate::render::billboard::Billboard;
use crate::render::frame::Glyph;
use crate::render::ink::rgb;
use crate::render::subject::SpriteKind;
use crate::world::device::DeviceKind;
use crate::world::level::Prop;
use crate::world::theme::Surface;
pub use placement::{Placement, as_drawn};
use surroundings::{add_halo, add_outline, add_shade, cast_shadow};

/// A figure fewer rows high than this, or deeper than this, is drawn as its symbol.
const SYMBOL: (f32, f32) = (1.6, 17.0);
/// A figure is known by its colours, so it has this much white light of its own, and lamps only add to it.
const OWN_LIGHT: f32 = 1.0;
const LAMP_SHARE: f32 = 0.3;
/// The same two for scenery, which belongs to its room, and the share of its colours that it keeps.
const SCENERY_LIGHT: (f32, f32) = (0.4, 0.35);
const GIANT_LIGHT: f32 = 0.55;
const SCENERY_SATURATION: f32 = 0.7;
/// How much a figure's colour matters, against a wall's: at hand, what each cell of depth adds, and at most.
/// A far one has few characters, and would lose them to the colour of what is round it.
const WEIGHT: (f32, f32, f32) = (1.2, 1.0, 9.0);
/// Columns of width, between which a prop that is higher than the eye goes from solid to clear.
const FADING: (f32, f32) = (100.0, 150.0);
/// It is still an obstacle, so this much of it stays.
const LEAST_OPACITY: f32 = 0.35;
/// An elite that shows in fewer cells has no label.
const LEAST_LABELLED: usize = 12;

pub fn light_on(view: &View, position: Vec3) -> Vec4 {
    let own = OWN_LIGHT * (1.0 + view.params.extra_light);
    (view.lighting.on_figure(position) * LAMP_SHARE + own).min(Vec4::splat(1.2))
}

/// `billboards` are from the back.
pub fn draw(samples: &mut Samples, view: &View, billboards: &[Billboard]) {
    // First, so that no figure is dimmed. What is asleep may be lying in wait.
    let is_awake = |it: &&Billboard| {
        matches!(it.subject, SpriteKind::Creature(_))
            && it.appearance.pose.is_some_and(|pose| pose != Pose::Asleep)
    };
    billboards.iter().filter(is_awake).for_each(|billboard| add_shade(samples, view, billboard));
    for (billboard, number) in billboards.iter().zip(0..) {
        // The layer of effects has markers for the first two, and a plate is part of the floor.
        if !matches!(billboard.subject, SpriteKind::Ward | SpriteKind::Aura(_) | SpriteKind::Plate { .. }) {
            draw_one(samples, view, billboard, number);
        }
    }
    // Last, or a halo or an outline would change their colours.
    for (billboard, number) in billboards.iter().zip(0..).filter(|(billboard, _)| billboard.has_label()) {
        let Placement { corner, size, .. } = view.place(billboard);
        // Over nothing that can be seen, it would be counted as a creature.
        let shown = || samples.count_of(Owner::Subject(number), Samples::area(corner, corner + size));
        if matches!(billboard.subject, SpriteKind::Creature(_)) && shown() < LEAST_LABELLED {
            continue;
        }
        billboard.write_labels(
            &view.scene.level.script,
            corner.y,
            &mut |place, Glyph { character: glyph, ink }| {
                let colour = rgb(billboard.appearance.twist.map_or(ink.colour(), Twist::colour)) + 0.3;
                samples.stamp(
                    place,
                    billboard.depth.recip(),
                    Stamp { glyph, colour, weight: 20.0, owner: Owner::Text },
                );
            },
        );
    }
}

/// A prop that is so many `columns` wide fades, or it would hide a whole fight.
fn opacity_at(columns: f32) -> f32 {
    f32::inverse_lerp(FADING.1, FADING.0, columns).clamp(LEAST_OPACITY, 1.0)
}

/// As a map's own picture has it.
fn draw_ornament(
    samples: &mut Samples,
    view: &View,
    &Billboard { position, foot, depth, .. }: &Billboard,
    picture: &Material,
    number: u16,
) {
    let (size, light) = (
        view.camera.focal / depth,
        view.lighting.on_figure(position)
            * 1.3
            * (1.0 + view.params.extra_light)
            * f32::midpoint(1.0, view.through_air(depth).0),
    );
    let placing = Sprite::upright(foot - size * Vec2::new(0.5, 1.0), size);
    Sprite {
        texture: &picture.texture,
        paints: &picture.paints[..],
        name: &[],
        light,
        nearness: depth.recip(),
        placing,
        owner: Owner::Subject(number),
    }
    .draw(samples);
}

/// In place of a figure that is too small to be made out.
fn draw_symbol(samples: &mut Samples, view: &View, billboard: &Billboard, middle: Vec2, number: u16) {
    let (Billboard { subject, appearance, .. }, nearness) = (*billboard, billboard.depth.recip());
    let (symbol, middle) = (billboard.symbol(), middle.floor().as_ivec2());
    let colour = if appearance.is_flinching { Vec3::ONE } else { rgb(symbol.ink.colour()) };
    for (glyph, x) in [symbol.character].into_iter().chain(subject.badge()).zip(0..) {
        samples.stamp(
            middle + IVec2::X * x,
            nearness,
            Stamp { glyph, colour, weight: 40.0, owner: Owner::Subject(number) },
        );
    }
    let area = Samples::area(middle.as_vec2(), middle.as_vec2() + 1.0);
    add_outline(samples, view, area, Owner::Subject(number), nearness);
}

fn draw_one(samples: &mut Samples, view: &View, billboard: &Billboard, number: u16) {
    let &Billboard { subject, position, foot, depth, appearance } = billboard;
    let (kept, nearness) = (view.through_air(depth).0, depth.recip());
    if let (SpriteKind::Ornament, Some(picture)) = (subject, view.palette.picture(Surface::Sprite)) {
        return draw_ornament(samples, view, billboard, picture, number);
    }
    let placement @ Placement { costume, pose, ascii, corner, size, depth: shown_depth } =
        view.place(billboard);
    // What lies in wait does not give itself away.
    let is_asleep = appearance.pose == Some(Pose::Asleep) && appearance.true_kind.is_none();
    let lurks =
        is_asleep && matches!(subject, SpriteKind::Creature(CreatureKind::Drowned | CreatureKind::Spider));

    if (size.y < SYMBOL.0 || depth > SYMBOL.1) && subject.has_symbol() && !lurks {
        return draw_symbol(samples, view, billboard, corner + size / 2.0, number);
    }
    if subject == SpriteKind::Ghost {
        return ghost::draw(samples, view, billboard, number);
    }
    let is_solid = match subject {
        SpriteKind::Creature(_) | SpriteKind::Item(_) | SpriteKind::Device { .. } | SpriteKind::Crate(_) => {
            true
        }
        SpriteKind::Prop(prop) => prop.is_solid(),
        _ => false,
    };
    if is_solid {
        cast_shadow(samples, view, billboard, shown_depth, pose.size().x.min(1.0) * 0.55);
    }
    let (mut paints, count) = paints::repainted(costume, subject, &appearance);
    let middle = corner + size / 2.0;
    // What an author has named or drawn is there to be seen.
    let stands_out = (subject.stands_out() || appearance.role.is_some()) && !lurks;
    match subject {
        SpriteKind::Lamp(..) => add_halo(samples, view, foot, depth, paints[1].colour() * kept),
        SpriteKind::Device { kind: DeviceKind::Beacon, used: true } => {
            add_halo(samples, view, middle, depth, paints[1].colour());
        }
        _ => {}
    }

    let chest = position + Vec3::Z * 0.5;
    let (light, weight, owner) = if stands_out {
        // A cask is to be noticed, but never taken for an enemy.
        let share = if subject == SpriteKind::Prop(Prop::Cask) { 0.7 } else { 1.0 };
        (
            light_on(view, chest) * share * view.through_gloom(depth),
            (WEIGHT.0 + WEIGHT.1 * depth).min(WEIGHT.2),
            Owner::Subject(number),
        )
    } else {
        // A landmark is too large to be taken for anything else.
        let is_giant = matches!(subject, SpriteKind::Prop(prop) if prop.is_giant());
        if !is_giant {
            paints::mute(&mut paints[..count], SCENERY_SATURATION, matches!(subject, SpriteKind::Prop(_)));
        }
        let light = (view.lighting.on_figure(chest) * SCENERY_LIGHT.1
            + if is_giant { GIANT_LIGHT } else { SCENERY_LIGHT.0 })
            * (1.0 + view.params.extra_light);
        (light * kept, USUAL_WEIGHT, Owner::Prop(number))
    };
    let placing = placement.placing(billboard, &view.camera);
    let is_in_the_way = matches!(subject, SpriteKind::Prop(_) | SpriteKind::Sign | SpriteKind::Lamp(..))
        && corner.y < view.camera.horizon
        && appearance.role.is_none();
    let opacity = if is_in_the_way { opacity_at(size.x.abs()) } else { 1.0 };
    let sprite = Sprite {
        texture: &pose.texture,
        paints: &paints[..count],
        name: &costume.name.letters,
        light,
        nearness,
        placing,
        owner,
    };
    if let Some(art) = ascii {
        let (usual, wash) =
            (costume.colour.unwrap_or(costume.figure.paints()[1].colour()), paints::wash_over(&appearance));
        let chief = costume.figure.paints()[1].colour();
        let colour = |own: Option<Vec3>| {
            let colour = own.filter(|&own| own != chief).unwrap_or(usual);
            wash.map_or(colour, |(toward, share)| colour.lerp(toward, share))
                * light.truncate().min(Vec3::ONE)
        };
        Brush { art, colour: &colour, weight, owner, has_ground: false }.stand(samples, placing, nearness);
    } else {
        sprite.draw_with(samples, weight, opacity);
    }
    if is_solid && stands_out && opacity == 1.0 {
        add_outline(samples, view, sprite.area(), owner, nearness);
    }
    wounds::draw(samples, &sprite, appearance.wounded, foot.x, view.camera.focal.x / view.camera.focal.y);

    if is_asleep && !lurks && !subject.is_landmark() && !appearance.is_friend {
        for (glyph, step) in [('z', IVec2::new(0, -1)), ('Z', IVec2::new(1, -2))] {
            let place = Vec2::new(foot.x, corner.y).as_ivec2() + step;
            samples.stamp(
                place,
                nearness,
                Stamp { glyph, colour: EMBER_COLOUR, weight: 12.0, owner: Owner::Prop(number) },
            );
        }
    }
}
