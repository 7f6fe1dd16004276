//! Finds the things in front of the camera that are drawn facing it, and orders them far to near.

use glam::{Vec2, Vec3};

use super::camera::Camera;
use super::frame::COLUMNS;
use super::shot::Shot;
use super::subject::Subject;
use crate::game::bestiary::CreatureKind;
use crate::game::creature::{Creature, Pose};
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::grid::{cell_at, centre_of};
use crate::world::level::Prop;
use crate::world::rect::Rect;

/// Cells. Creatures further off are at rest, and a huge map has too many props to look through.
pub const FARTHEST: f32 = 20.0;
/// Anything nearer would cover the whole view.
const NEAREST: f32 = 0.35;
/// Room is kept for this many, so that turning round allocates nothing.
const MOST_IN_VIEW: usize = 512;
const LONGEST_WIND_UP: u32 = seconds(10.0);
const FLINCH_TICKS: u32 = seconds(0.12);

/// What a creature is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    pub pose: Option<Pose>,
    pub is_moving: bool,
    pub is_flinching: bool,
    /// What it is, while it passes for something else.
    pub true_kind: Option<CreatureKind>,
    /// How far through a wind-up it is, from 0 to 1.
    pub wound_up: f32,
}

impl Manner {
    fn of(creature: &Creature, scene: &Scene, shot: Shot) -> Self {
        let began = (creature.pose == Pose::WindUp).then_some(creature.posed_at);
        let ticks = creature.mind.pose_ends.saturating_sub(creature.posed_at).min(LONGEST_WIND_UP) + 2;
        Self {
            pose: Some(creature.pose),
            is_moving: creature.previous != creature.position,
            is_flinching: scene.is_recent(creature.hurt_at, FLINCH_TICKS),
            true_kind: creature.is_disguised().then_some(creature.kind),
            wound_up: shot.progress(scene, began, ticks).unwrap_or(0.0),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Billboard {
    pub subject: Subject,
    /// Of its foot, or of a lamp's flame.
    pub position: Vec3,
    /// The same, as a column and a row.
    pub foot: Vec2,
    pub depth: f32,
    pub manner: Manner,
}

pub struct Billboards(Vec<Billboard>);

impl Default for Billboards {
    fn default() -> Self {
        Self(Vec::with_capacity(MOST_IN_VIEW))
    }
}

impl Billboards {
    /// From the back. Lamps and the exit are landmarks, and show as far as `reach`.
    pub fn gather(&mut self, scene: &Scene, camera: &Camera, shot: Shot, reach: f32) -> &[Billboard] {
        self.0.clear();
        let (level, blend) = (&scene.level, shot.blend.unwrap_or(1.0));
        let mut add = |subject, position: Vec3, manner, farthest: f32| {
            let (foot, depth) = camera.project(position);
            let margin = camera.focal.x / depth;
            if (NEAREST..farthest).contains(&depth) && (-margin..COLUMNS as f32 + margin).contains(&foot.x) {
                let further = self.0.partition_point(|other| other.depth >= depth);
                self.0.insert(further, Billboard { subject, position, foot, depth, manner });
            }
        };
        let grounded = |point: Vec2| point.extend(level.floor_at(point));
        for creature in &scene.creatures {
            let position = creature.previous.lerp(creature.position, blend).extend(creature.z);
            add(Subject::of_creature(creature), position, Manner::of(creature, scene, shot), FARTHEST);
        }
        for light in &level.lights {
            if let Some(fixture) = light.fixture {
                add(Subject::Lamp(fixture, light.colour), light.position, Manner::default(), reach);
            }
        }
        if let Some(exit) = level.exit {
            add(Subject::of_exit(scene), grounded(centre_of(exit)), Manner::default(), reach);
        }
        let mut stand = |subject, point| add(subject, grounded(point), Manner::default(), FARTHEST);
        for bolt in &scene.bolts {
            stand(Subject::Bolt { friendly: bolt.friendly }, bolt.previous.lerp(bolt.position, blend));
        }
        for item in &scene.items {
            stand(Subject::Item(item.kind), item.position);
        }
        for trap in &scene.traps {
            stand(Subject::Trap(trap.spikes), centre_of(trap.cell));
        }
        for device in &level.devices {
            stand(Subject::Device { kind: device.kind, used: device.used }, centre_of(device.cell));
        }
        let nearby = Rect::around(cell_at(camera.eye.truncate()), FARTHEST as i32).cells();
        for cell in nearby.take_while(|_| !level.props.is_uniform()) {
            match level.props[cell] {
                Some(Prop::Ornament) => stand(Subject::Ornament, centre_of(cell)),
                Some(Prop::Sign) => stand(Subject::Sign, centre_of(cell)),
                Some(Prop::Window | Prop::Stand) | None => {}
                Some(prop) => stand(Subject::Prop(prop), centre_of(cell)),
            }
        }
        &self.0
    }
}
