//! A creature's pose and visible conditions in one frame.

use glam::IVec2;

use crate::game::bestiary::CreatureKind;
use crate::game::creature::{Creature, Pose};
use crate::game::hazard::Bolt;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::twist::Twist;
use crate::render::camera::Camera;
use crate::render::frame_params::FrameParams;
use crate::world::font;
use crate::world::noise::noise;
use crate::world::script::{PartId, RoleId};

const LONGEST_POSE: u32 = seconds(10.0);
const FLINCH_TICKS: u32 = seconds(0.12);
const PAIN_TICKS: u32 = seconds(0.3);
const ELITE_GROWTH: f32 = 0.15;

#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
#[derive(Clone, Copy, Debug, Default)]
pub struct Appearance {
    pub pose: Option<Pose>,
    pub is_moving: bool,
    pub is_flinching: bool,
    /// Whether it has just been hurt, and is in no attack that it must go on showing.
    pub is_in_pain: bool,
    /// How far a blow has thrown it over, from -1, to the left, to 1.
    pub reel: f32,
    /// The share of its health that it has lost.
    pub wounded: f32,
    pub is_shielded: bool,
    pub is_frozen: bool,
    pub is_friend: bool,
    /// What is drawn side on faces the way it goes.
    pub is_mirrored: bool,
    /// What it is, while it passes for something else.
    pub true_kind: Option<CreatureKind>,
    /// How far through a wind-up it is, from 0 to 1.
    pub wound_up: f32,
    /// The share by which it is larger than its art.
    pub growth: f32,
    /// Cells that it keeps above the floor.
    pub hover: f32,
    pub twist: Option<Twist>,
    /// How far through its death throes it is, from 0 to 1.
    pub dying: f32,
    /// What its author made of it, and the first letter of the name that they gave it.
    pub role: Option<RoleId>,
    pub initial: Option<char>,
    pub has_label: bool,
}

impl Appearance {
    pub fn of(creature: &Creature, scene: &Scene, camera: &Camera, params: FrameParams) -> Self {
        let began = (creature.pose == Pose::WindUp).then_some(creature.posed_at);
        let ticks = creature.mind.pose_ends.saturating_sub(creature.posed_at).min(LONGEST_POSE) + 2;
        let twist = creature.twist.filter(|_| !scene.is_disguised(creature));
        let species = scene.species(creature);
        let step = creature.position - creature.previous;
        let is_frozen = creature.is_frozen(scene.tick);
        let pain = params.progress(scene, creature.hurt_at, PAIN_TICKS).filter(|_| !is_frozen);
        let reel = pain.zip(creature.hurt_at).filter(|_| !params.reduced_motion);
        Self {
            pose: Some(creature.pose),
            is_moving: creature.previous != creature.position,
            is_flinching: !params.reduced_motion && scene.is_recent(creature.hurt_at, FLINCH_TICKS),
            is_in_pain: pain.is_some() && !matches!(creature.pose, Pose::WindUp | Pose::Strike),
            reel: reel.map_or(0.0, |(share, tick)| Self::side_of_blow(tick) * (1.0 - share * share)),
            wounded: 1.0 - (creature.hp as f32 / scene.full_hp(creature) as f32).min(1.0),
            is_shielded: creature.is_shielded(scene.tick),
            is_frozen,
            is_friend: creature.is_friend(),
            is_mirrored: matches!(creature.kind, CreatureKind::Hound | CreatureKind::Rat)
                && camera.facing.perp_dot(step) > camera.facing.dot(step).abs() * 0.5,
            true_kind: scene.is_disguised(creature).then_some(creature.kind),
            wound_up: params.progress(scene, began, ticks).unwrap_or(0.0),
            growth: if twist.is_some() && species.size >= 1.0 {
                (species.size - 1.0).max(ELITE_GROWTH)
            } else {
                species.size - 1.0
            },
            hover: species.hover,
            twist,
            dying: creature
                .dying_since
                .map_or(0.0, |since| params.progress(scene, Some(since), ticks).unwrap_or(1.0)),
            ..Self::of_role(scene, species.role.filter(|_| !scene.is_disguised(creature)))
        }
    }

    /// For what stands still.
    pub fn of_role(scene: &Scene, role: Option<RoleId>) -> Self {
        let Some(own) = role.map(|role| scene.level.script.role(role)) else { return Self::default() };
        let name = own.look.name.as_ref().filter(|name| font::can_write(name));
        Self {
            role,
            initial: name.and_then(|name| name.chars().find(|letter| letter.is_alphanumeric())),
            has_label: name.is_some() || own.is_coloured_key(),
            growth: own.look.size.map_or(0.0, |size| size - 1.0),
            ..Self::default()
        }
    }

    pub fn of_part(scene: &Scene, part: Option<PartId>) -> Self {
        Self::of_role(scene, part.map(|part| scene.level.script.part(part).role))
    }

    /// The way that a blow on `tick` throws a creature and its letters: -1 for the left, or 1.
    pub fn side_of_blow(tick: u32) -> f32 {
        if noise(IVec2::ZERO, tick) < 0.5 { -1.0 } else { 1.0 }
    }

    /// One that crosses the view is seen from the side, which is its `walk`.
    pub fn of_missile(bolt: &Bolt, camera: &Camera) -> Self {
        let sight = bolt.position - camera.eye.truncate();
        let across = sight.perp_dot(bolt.velocity);
        let is_moving = across.abs() > sight.dot(bolt.velocity).abs() * 0.3;
        Self { is_moving, is_mirrored: across > 0.0, ..Self::default() }
    }

    /// The name of the pose in its art.
    pub fn pose_name(&self) -> &'static str {
        match self.pose {
            Some(Pose::Asleep) => "asleep",
            Some(Pose::WindUp) => "wind-up",
            Some(Pose::Strike) => "strike",
            Some(Pose::Open) => "open",
            _ if self.is_moving => "walk",
            _ => "idle",
        }
    }
}
