//! Which pose of which figure a billboard shows, and where in the frame.

use glam::{Affine2, IVec2, Vec2};

use crate::game::bestiary::CreatureKind;
use crate::game::hazard::Spikes;
use crate::game::item::ItemKind;
use crate::render::billboard::Billboard;
use crate::render::camera::Camera;
use crate::render::lit::EYE_HEIGHT;
use crate::render::lit::art::{AsciiArt, Pose};
use crate::render::lit::level_art::{Costume, LevelArt};
use crate::render::lit::sprite::Sprite;
use crate::render::subject::SpriteKind;
use crate::world::noise::noise;

const POSES_A_SECOND: f32 = 6.0;
/// A disguised creature peeps for one beat in this many.
const BEATS_PER_PEEP: usize = 14;
const BEATS_PER_ASCII_FRAME: usize = 3;
/// What a figure swells by in its wind-up.
const SWELLING: f32 = 0.16;
/// Rows above a level gaze. A boss that is close is drawn smaller, so that its wind-up stays within them,
/// but at no less than this share of its size.
const HEADROOM: f32 = 24.0;
const LEAST_STATURE: f32 = 0.5;
/// Cells within which things are drawn smaller than they are.
const NEAR: f32 = 3.2;
/// Radians that a blow tips a creature over by, and the share of its height that it loses. A boss has a third of each.
const REEL: (f32, f32) = (0.26, 0.08);
/// A darker shade is a hollow or a crease.
const DARK: u8 = 60;

#[derive(Clone, Copy)]
pub struct Placement<'a> {
    pub(in crate::render::lit) costume: Costume<'a>,
    pub(super) pose: &'a Pose,
    /// If that is what the pose is.
    pub(super) ascii: Option<&'a AsciiArt>,
    /// In columns and rows. A mirrored figure runs leftward from its top right corner.
    pub corner: Vec2,
    pub size: Vec2,
    /// The depth that it is drawn as if at.
    pub depth: f32,
}

impl<'a> Placement<'a> {
    /// `clock` is in seconds.
    pub fn of(billboard: &Billboard, camera: &Camera, clock: f32, art: &'a LevelArt) -> Self {
        let Billboard { subject, position, foot, depth, ref appearance } = *billboard;
        let (foot, depth) =
            if subject.keeps_its_distance() || appearance.role.is_some() && subject != SpriteKind::Sign {
                as_drawn(camera, foot, depth)
            } else {
                (foot, depth)
            };
        // Neighbours are out of step.
        let offset = match subject {
            SpriteKind::Creature(_) | SpriteKind::Ghost => 0.0,
            _ => noise(position.truncate().as_ivec2(), 1) * BEATS_PER_PEEP as f32,
        };
        let beat = if appearance.is_frozen { 0 } else { (clock * POSES_A_SECOND + offset) as usize };
        let peeper = appearance.true_kind.filter(|_| beat % BEATS_PER_PEEP == BEATS_PER_PEEP - 1);
        let role = appearance.role.filter(|_| appearance.true_kind.is_none());
        let costume @ Costume { figure, .. } =
            art.costume(art_name(peeper.map_or(subject, SpriteKind::Creature)), role);
        // Whole characters change from one frame of ASCII art to the next, so it goes more slowly.
        let beat = if figure.frame("", 0).ascii().is_some() { beat / BEATS_PER_ASCII_FRAME } else { beat };
        let frame = figure.frame(if peeper.is_some() { "peep" } else { pose_name(billboard) }, beat);
        let (pose, ascii) = (figure.texels_of(frame), frame.ascii());

        let mut stature = 1.0 + appearance.growth;
        if matches!(subject, SpriteKind::Creature(kind) if kind.is_boss()) {
            let room = EYE_HEIGHT - appearance.hover + HEADROOM * depth / camera.focal.y;
            stature = (room / figure.pose("wind-up", 0).corner.y).max(LEAST_STATURE * stature).min(stature);
        }
        let mut scale = camera.focal / depth * (stature + SWELLING * appearance.wound_up);
        // Half of all props are mirrored, so that a row of them is no row of copies.
        let is_varied = matches!(subject, SpriteKind::Prop(_)) && role.is_none() && offset as usize % 2 == 1;
        if (appearance.is_mirrored || is_varied) && ascii.is_none() {
            scale.x = -scale.x;
        }
        let corner = foot + pose.corner * Vec2::new(scale.x, -scale.y);
        Self { costume, pose, ascii, corner, size: pose.size() * scale, depth }
    }

    /// From the unit square to columns and rows, for the figure as a blow has tipped it about its foot.
    pub(super) fn placing(&self, billboard: &Billboard, camera: &Camera) -> Affine2 {
        let upright = Sprite::upright(self.corner, self.size);
        let is_boss = matches!(billboard.subject, SpriteKind::Creature(kind) if kind.is_boss());
        let reel = billboard.appearance.reel / if is_boss { 3.0 } else { 1.0 };
        if reel == 0.0 {
            return upright;
        }
        let foot = Affine2::from_translation(Vec2::new(billboard.foot.x, self.corner.y + self.size.y));
        let to_frame = foot * Affine2::from_scale(camera.focal);
        let tip = Affine2::from_scale_angle_translation(
            Vec2::new(1.0, 1.0 - REEL.1 * reel.abs()),
            REEL.0 * reel,
            Vec2::ZERO,
        );
        to_frame * tip * to_frame.inverse() * upright
    }

    /// Whether the upright figure is at a place, in columns and rows.
    pub fn covers(&self, place: Vec2) -> bool {
        let (bitmap, unit) = (self.pose.texture.largest(), (place - self.corner) / self.size);
        let at = (unit * bitmap.size.as_vec2()).as_uvec2();
        unit.min_element() >= 0.0 && at.cmplt(bitmap.size).all() && bitmap.get(at.x, at.y).paint != 0
    }

    /// What its author typed there, if it is ASCII art.
    pub fn character_at(&self, place: IVec2) -> Option<char> {
        Some(self.ascii?.at((place.as_vec2() + 0.5 - self.corner) / self.size)?.0.glyph)
    }

    /// Whether the figure is bright or dark at a column and a row, unless it is not there.
    pub fn is_bright_at(&self, place: IVec2) -> Option<bool> {
        let texture = &self.pose.texture;
        let (bitmap, _) = texture.for_spacing(0.6 * texture.largest().size.y as f32 / self.size.y);
        let at = ((place.as_vec2() + 0.5 - self.corner) / self.size * bitmap.size.as_vec2()).as_uvec2();
        let texel = bitmap.get(at.x, at.y);
        (texel.paint != 0).then_some(texel.shade > DARK)
    }
}

/// A near thing is drawn as if further off, so that it leaves room to see the floor and what is beside it.
/// It keeps its column, and still grows as it comes on. Returns its foot and its apparent depth.
pub fn as_drawn(camera: &Camera, foot: Vec2, depth: f32) -> (Vec2, f32) {
    let apparent = depth + (NEAR - depth).max(0.0).powi(2) / (2.0 * NEAR);
    (foot.with_y(camera.horizon + (foot.y - camera.horizon) * depth / apparent), apparent)
}

/// The name of the file that a subject is drawn from.
fn art_name(subject: SpriteKind) -> &'static str {
    match subject {
        SpriteKind::Creature(kind) => kind.name(),
        SpriteKind::Item(ItemKind::Gold) => "treasure",
        SpriteKind::Item(kind) => kind.into(),
        SpriteKind::Exit | SpriteKind::SealedExit => "exit",
        SpriteKind::Bolt { missile, .. } => missile.look().figure,
        SpriteKind::Trap(_) => "spikes",
        SpriteKind::Lamp(fixture, _) => fixture.into(),
        SpriteKind::Prop(prop) | SpriteKind::Crate(prop) => prop.into(),
        SpriteKind::Device { kind, .. } => kind.into(),
        SpriteKind::Ware(ware) => ware.goods.look().0,
        SpriteKind::Signpost(signpost) => signpost.promise.map_or("sign", |promise| promise.reward.look().0),
        SpriteKind::Fire => "fire",
        SpriteKind::Ward => "ward",
        SpriteKind::Aura(_) => "aura",
        SpriteKind::Powder => "powder",
        SpriteKind::Ghost => "ghost",
        SpriteKind::Rock => "rock",
        SpriteKind::Plate { .. } | SpriteKind::Teleporter => "teleporter",
        SpriteKind::Sign | SpriteKind::Ornament => "sign",
    }
}

fn pose_name(billboard: &Billboard) -> &'static str {
    match billboard.subject {
        SpriteKind::SealedExit => "sealed",
        SpriteKind::Trap(Spikes::Down) => "down",
        SpriteKind::Trap(Spikes::Trembling) => "trembling",
        SpriteKind::Trap(Spikes::Up) => "up",
        SpriteKind::Device { used: true, .. } => "used",
        SpriteKind::Ware(_) | SpriteKind::Signpost(_) => "rack",
        // A boss is open only when it is seen to be.
        SpriteKind::Creature(kind) if billboard.appearance.is_in_pain && !kind.is_boss() => "open",
        // In Abyss his throne is a prop of its own.
        SpriteKind::Creature(CreatureKind::King)
            if billboard.appearance.growth > 0.0 && billboard.appearance.pose_name() == "asleep" =>
        {
            "seated"
        }
        _ => billboard.appearance.pose_name(),
    }
}
