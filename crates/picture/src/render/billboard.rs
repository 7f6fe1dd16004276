//! Finds the things in front of the camera that are drawn facing it, and orders them far to near.

mod labels;
mod manner;

use glam::{Vec2, Vec3};

use super::camera::Camera;
use super::frame::COLUMNS;
use super::shot::Shot;
use super::subject::Subject;
use crate::game::event::Cause;
use crate::game::scene::Scene;
use crate::game::ware::{Goods, Ware};
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::level::{Level, Prop};
use crate::world::terrain::{Ground, Height};
pub use manner::Manner;

/// Cells. Only landmarks show from further off, where creatures are at rest.
pub const FARTHEST: f32 = 20.0;
/// Anything nearer would cover the whole view.
const NEAREST: f32 = 0.35;
/// Half the width of the widest figure, in cells.
const WIDEST: f32 = 1.6;
/// Room is kept for this many, so that turning round allocates nothing.
const MOST_IN_VIEW: usize = 512;
/// Cells by which what belongs to a thing stands before it, so as not to be hidden by it.
const IN_FRONT: f32 = 0.05;
/// How far above its foot a missile is drawn, in cells.
const MISSILE_MIDDLE: f32 = 0.54;
/// Cells above the floor: where a rock falls from, and where chains hang from under the sky.
const ROOF: f32 = 3.0;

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

pub struct Billboards {
    in_view: Vec<Billboard>,
    /// The king is greater there.
    pub is_abyss: bool,
}

impl Default for Billboards {
    fn default() -> Self {
        Self { in_view: Vec::with_capacity(MOST_IN_VIEW), is_abyss: false }
    }
}

impl Billboards {
    /// From the back. Landmarks show as far as `reach`.
    pub fn gather(&mut self, scene: &Scene, camera: &Camera, shot: Shot, reach: f32) -> &[Billboard] {
        self.in_view.clear();
        let mut gathering = Gathering { in_view: &mut self.in_view, level: &scene.level, camera, reach };
        let (level, blend) = (&scene.level, shot.blend.unwrap_or(1.0));
        for creature in &scene.creatures {
            let position = creature.previous.lerp(creature.position, blend).extend(creature.z);
            let manner = Manner::of(creature, scene, camera, shot, self.is_abyss);
            gathering.add(Subject::of_creature(creature), position, &manner);
            if creature.is_burning(scene.tick) {
                let before = position - camera.facing.extend(0.0) * IN_FRONT;
                gathering.add(Subject::Fire, before, &Manner::default());
            }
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
        for omen in &scene.omens {
            let share = super::omen::progress(omen, scene, shot);
            match omen.by {
                Cause::Rubble => {
                    gathering.stand(Subject::Rock, omen.position, ROOF * (1.0 - share * share * share))
                }
                Cause::Cask => gathering.stand(Subject::Fire, omen.position, 0.6),
                _ => {}
            }
        }
        if !(level.props.is_uniform() && level.terrain.is_uniform()) {
            gathering.add_props_and_flames();
        }
        &self.in_view
    }
}

/// Above the floor, in cells. It bobs, out of step with its neighbours.
fn height_of(ware: &Ware, scene: &Scene, shot: Shot) -> f32 {
    let phase = if shot.calm { 0.0 } else { shot.clock(scene) * 2.0 + ware.cell.element_sum() as f32 };
    0.03 * libm::sinf(phase) + if matches!(ware.goods, Goods::Weapon(_)) { 0.25 } else { 0.54 }
}

struct Gathering<'a> {
    in_view: &'a mut Vec<Billboard>,
    level: &'a Level,
    camera: &'a Camera,
    reach: f32,
}

impl Gathering<'_> {
    #[inline(never)]
    fn add(&mut self, subject: Subject, position: Vec3, &manner: &Manner) {
        let (foot, depth) = self.camera.project(position);
        let margin = WIDEST * self.camera.focal.x / depth;
        let farthest = if subject.is_landmark() { self.reach } else { FARTHEST };
        if !(NEAREST..farthest).contains(&depth) || !(-margin..COLUMNS as f32 + margin).contains(&foot.x) {
            return;
        }
        let further = self.in_view.partition_point(|other| other.depth >= depth);
        let billboard = Billboard { subject, position, foot, depth, manner };
        if self.in_view.len() < MOST_IN_VIEW {
            self.in_view.insert(further, billboard);
        } else if further > 0 {
            // The furthest makes room.
            self.in_view.remove(0);
            self.in_view.insert(further - 1, billboard);
        }
    }

    #[inline(never)]
    fn stand(&mut self, subject: Subject, point: Vec2, height: f32) {
        self.add(subject, point.extend(self.level.floor_at(point) + height), &Manner::default());
    }

    /// It looks only through the box round the view, however large the level is.
    fn add_props_and_flames(&mut self) {
        let (level, eye) = (self.level, self.camera.eye.truncate());
        let far_corner = |column| eye + self.camera.ray(column) * self.reach;
        let (left, right) = (far_corner(0.0), far_corner(COLUMNS as f32));
        let first = cell_at(eye.min(left).min(right) - WIDEST).max(Cell::ZERO);
        let last = cell_at(eye.max(left).max(right) + WIDEST).min(level.tiles.size() - 1);
        for y in first.y..last.y + 1 {
            for x in first.x..last.x + 1 {
                let cell = Cell::new(x, y);
                let terrain = &level.terrain[cell];
                if terrain.ground == Ground::Fire {
                    self.stand(Subject::Fire, centre_of(cell), 0.0);
                }
                if let Some(subject) = Subject::of_prop(level.props[cell]) {
                    let floor = terrain.floor.cells();
                    let height = match subject {
                        Subject::Prop(Prop::Chains) => {
                            terrain.ceiling.map_or(floor + ROOF, Height::cells) - floor
                        }
                        _ => 0.0,
                    };
                    self.stand(subject, centre_of(cell), height);
                }
            }
        }
    }
}
