//! Finds the things in front of the camera that are drawn facing it, and orders them far to near.

mod appearance;
mod collector;
mod labels;
pub mod parts;

use glam::{Vec2, Vec3};

use super::camera::Camera;
use super::frame::Glyph;
use super::frame_params::FrameParams;
use super::subject::SpriteKind;
use crate::game::creature::Pose;
use crate::game::scene::Scene;
use crate::game::ware::{Goods, Ware};
use crate::world::grid::centre_of;
use crate::world::script::{Body, Look};
pub use appearance::Appearance;
use collector::Collector;

/// Cells. Only landmarks show from further off, where creatures are at rest.
pub const FARTHEST: f32 = 20.0;
/// Anything nearer would cover the whole view.
pub const NEAREST: f32 = 0.35;
/// Room is kept for this many, so that turning round allocates nothing.
const MOST_IN_VIEW: usize = 512;
/// Cells by which what belongs to a thing stands before it, so as not to be hidden by it.
const IN_FRONT: f32 = 0.05;
/// How far above its foot a missile is drawn, in cells.
const MISSILE_MIDDLE: f32 = 0.54;
/// Cells above its exit's floor.
const PROMISE_HEIGHT: f32 = 1.45;

#[derive(Clone, Copy, Debug)]
pub struct Billboard {
    pub subject: SpriteKind,
    /// Of its foot, or of a lamp's flame.
    pub position: Vec3,
    /// The same, as a column and a row.
    pub foot: Vec2,
    pub depth: f32,
    pub appearance: Appearance,
}

impl Billboard {
    pub fn symbol(&self) -> Glyph {
        self.subject.symbol_as(&self.appearance)
    }

    /// Whether it is a missile, or a creature that is awake.
    pub fn is_active(&self) -> bool {
        let is_awake = self.appearance.pose.is_some_and(|pose| pose != Pose::Asleep);
        is_awake || matches!(self.subject, SpriteKind::Bolt { .. } | SpriteKind::Ghost)
    }
}

pub struct Billboards(Vec<Billboard>);

impl Default for Billboards {
    fn default() -> Self {
        Self(Vec::with_capacity(MOST_IN_VIEW))
    }
}

impl Billboards {
    /// Those that were gathered last.
    pub fn latest(&self) -> &[Billboard] {
        &self.0
    }

    /// From the back. Landmarks show as far as `reach`.
    pub fn gather(
        &mut self,
        scene: &Scene,
        camera: &Camera,
        params: FrameParams,
        reach: f32,
    ) -> &[Billboard] {
        self.0.clear();
        let mut collector = Collector { in_view: &mut self.0, level: &scene.level, camera, reach };
        let (level, blend) = (&scene.level, params.blend.unwrap_or(1.0));
        for creature in &scene.creatures {
            collector.add_creature(creature, scene, params);
        }
        if let Some(ghost) = &params.ghost {
            let (position, appearance) = ghost.seen_by(camera, blend);
            collector.add(SpriteKind::Ghost, position, &appearance);
        }
        for light in &level.lights {
            if let Some(fixture) = light.fixture {
                collector.add(
                    SpriteKind::Lamp(fixture, light.colour),
                    light.position,
                    &Appearance::default(),
                );
            }
        }
        for exit in level.exits() {
            let part = level
                .script
                .cast()
                .find(|&(part, role)| role.body == Body::Exit && level.script.part(part).cell == exit);
            collector.stand_as(
                SpriteKind::of_exit(scene),
                centre_of(exit),
                &Appearance::of_part(scene, part.map(|it| it.0)),
            );
        }
        for signpost in scene.signposts.into_iter().flatten().filter(|signpost| signpost.promise.is_some()) {
            let point = centre_of(signpost.cell) - camera.facing * IN_FRONT;
            collector.stand(SpriteKind::Signpost(signpost), point, PROMISE_HEIGHT);
        }
        for bolt in &scene.bolts {
            let point = bolt.previous.lerp(bolt.position, blend);
            // Descent's have no height of their own.
            let z = if bolt.z == 0.0 { level.floor_at(point) } else { bolt.z - MISSILE_MIDDLE };
            let subject = SpriteKind::Bolt { friendly: bolt.friendly, missile: bolt.missile };
            collector.add(subject, point.extend(z), &Appearance::of_missile(bolt, camera));
        }
        for item in &scene.items {
            collector.stand_as(
                SpriteKind::Item(item.kind),
                item.position,
                &Appearance::of_part(scene, item.part),
            );
        }
        for trap in &scene.traps {
            collector.stand(SpriteKind::Trap(trap.spikes), centre_of(trap.cell), 0.0);
        }
        for device in scene.devices() {
            let subject = SpriteKind::Device { kind: device.kind, used: device.used };
            collector.stand_as(
                subject,
                centre_of(device.cell),
                &Appearance::of_part(
                    scene,
                    device.part.filter(|&part| level.script.role_of(part).look != Look::default()),
                ),
            );
        }
        for (subject, point, appearance) in parts::of(scene, params) {
            collector.stand_as(subject, point, &appearance);
        }
        for ware in scene
            .wares
            .iter()
            .filter(|ware| level.devices.iter().all(|it| it.cell != ware.cell || scene.shows(it)))
        {
            let point = centre_of(ware.cell) - camera.facing * IN_FRONT;
            collector.stand(SpriteKind::Ware(*ware), point, height_of(ware, scene, params));
        }
        for telegraph in &scene.telegraphs {
            collector.add_what_lands(telegraph, scene, params);
        }
        if !(level.props.is_uniform() && level.terrain.is_uniform()) {
            collector.add_props_and_flames();
        }
        &self.0
    }
}

/// Above the floor, in cells. It bobs, out of step with its neighbours.
fn height_of(ware: &Ware, scene: &Scene, params: FrameParams) -> f32 {
    let phase =
        if params.reduced_motion { 0.0 } else { params.clock(scene) * 2.0 + ware.cell.element_sum() as f32 };
    0.03 * libm::sinf(phase) + if matches!(ware.goods, Goods::Weapon(_)) { 0.25 } else { 0.54 }
}
