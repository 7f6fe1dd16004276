//! Finds the things in front of the camera that are drawn facing it, and orders them far to near.

mod gathering;
mod labels;
mod manner;

use glam::{Vec2, Vec3};

use super::camera::Camera;
use super::shot::Shot;
use super::subject::Subject;
use crate::game::scene::Scene;
use crate::game::ware::{Goods, Ware};
use crate::world::grid::centre_of;
use gathering::Gathering;
pub use manner::Manner;

/// Cells. Only landmarks show from further off, where creatures are at rest.
pub const FARTHEST: f32 = 20.0;
/// Room is kept for this many, so that turning round allocates nothing.
const MOST_IN_VIEW: usize = 512;
/// Cells by which what belongs to a thing stands before it, so as not to be hidden by it.
const IN_FRONT: f32 = 0.05;
/// How far above its foot a missile is drawn, in cells.
const MISSILE_MIDDLE: f32 = 0.54;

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
    /// From the back. Landmarks show as far as `reach`.
    pub fn gather(&mut self, scene: &Scene, camera: &Camera, shot: Shot, reach: f32) -> &[Billboard] {
        self.0.clear();
        let mut gathering = Gathering { in_view: &mut self.0, level: &scene.level, camera, reach };
        let (level, blend) = (&scene.level, shot.blend.unwrap_or(1.0));
        for creature in &scene.creatures {
            gathering.add_creature(creature, scene, shot);
        }
        if let Some(ghost) = &shot.ghost {
            let (position, manner) = ghost.seen_by(camera, blend);
            gathering.add(Subject::Ghost, position, &manner);
        }
        for light in &level.lights {
            if let Some(fixture) = light.fixture {
                gathering.add(Subject::Lamp(fixture, light.colour), light.position, &Manner::default());
            }
        }
        if let Some(exit) = level.exit {
            gathering.stand(Subject::of_exit(scene), centre_of(exit), 0.0);
        }
        for bolt in &scene.bolts {
            let point = bolt.previous.lerp(bolt.position, blend);
            // Descent's have no height of their own.
            let z = if bolt.z == 0.0 { level.floor_at(point) } else { bolt.z - MISSILE_MIDDLE };
            let subject = Subject::Bolt { friendly: bolt.friendly, missile: bolt.missile };
            gathering.add(subject, point.extend(z), &Manner::of_missile(bolt, camera));
        }
        for item in &scene.items {
            gathering.stand(Subject::Item(item.kind), item.position, 0.0);
        }
        for trap in &scene.traps {
            gathering.stand(Subject::Trap(trap.spikes), centre_of(trap.cell), 0.0);
        }
        for device in &level.devices {
            let subject = Subject::Device { kind: device.kind, used: device.used };
            gathering.stand(subject, centre_of(device.cell), 0.0);
        }
        for ware in &scene.wares {
            let point = centre_of(ware.cell) - camera.facing * IN_FRONT;
            gathering.stand(Subject::Ware(*ware), point, height_of(ware, scene, shot));
        }
        for telegraph in &scene.telegraphs {
            gathering.add_what_lands(telegraph, scene, shot);
        }
        if !(level.props.is_uniform() && level.terrain.is_uniform()) {
            gathering.add_props_and_flames();
        }
        &self.0
    }
}

/// Above the floor, in cells. It bobs, out of step with its neighbours.
fn height_of(ware: &Ware, scene: &Scene, shot: Shot) -> f32 {
    let phase = if shot.calm { 0.0 } else { shot.clock(scene) * 2.0 + ware.cell.element_sum() as f32 };
    0.03 * libm::sinf(phase) + if matches!(ware.goods, Goods::Weapon(_)) { 0.25 } else { 0.54 }
}
