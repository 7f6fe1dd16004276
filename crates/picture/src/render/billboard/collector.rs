//! Puts each thing that is in view in its place among the billboards, with whatever goes with it.

use glam::{Vec2, Vec3};

use super::{Appearance, Billboard, FARTHEST, IN_FRONT, MOST_IN_VIEW, NEAREST};
use crate::game::bestiary::CreatureKind;
use crate::game::creature::{Creature, Pose};
use crate::game::event::Cause;
use crate::game::scene::Scene;
use crate::game::telegraph::Telegraph;
use crate::game::time::seconds;
use crate::render::camera::Camera;
use crate::render::frame::COLUMNS;
use crate::render::frame_params::FrameParams;
use crate::render::subject::SpriteKind;
use crate::render::telegraph;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::level::{Level, Prop};
use crate::world::terrain::{Ground, Height};

/// Half the width of the widest figure, in cells.
const WIDEST: f32 = 2.8;
/// Cells above the floor: where a rock falls from, and where chains hang from under the sky.
const ROOF: f32 = 3.0;
const LOB_TICKS: u32 = seconds(0.6);

pub struct Collector<'a> {
    pub in_view: &'a mut Vec<Billboard>,
    pub level: &'a Level,
    pub camera: &'a Camera,
    pub reach: f32,
}

impl Collector<'_> {
    pub fn add(&mut self, subject: SpriteKind, position: Vec3, &appearance: &Appearance) {
        let (foot, depth) = self.camera.project(position);
        let margin = WIDEST * self.camera.focal.x / depth;
        let farthest = if subject.is_landmark() { self.reach } else { FARTHEST };
        if !(NEAREST..farthest).contains(&depth) || !(-margin..COLUMNS as f32 + margin).contains(&foot.x) {
            return;
        }
        let further = self.in_view.partition_point(|other| other.depth >= depth);
        let billboard = Billboard { subject, position, foot, depth, appearance };
        if self.in_view.len() < MOST_IN_VIEW {
            self.in_view.insert(further, billboard);
        } else if further > 0 {
            // The furthest makes room.
            self.in_view.remove(0);
            self.in_view.insert(further - 1, billboard);
        }
    }

    pub fn stand(&mut self, subject: SpriteKind, point: Vec2, height: f32) {
        self.add(subject, point.extend(self.level.floor_at(point) + height), &Appearance::default());
    }

    pub fn stand_as(&mut self, subject: SpriteKind, point: Vec2, appearance: &Appearance) {
        self.add(subject, point.extend(self.level.floor_at(point) + appearance.hover), appearance);
    }

    pub fn add_creature(&mut self, creature: &Creature, scene: &Scene, params: FrameParams) {
        let (appearance, facing) = (Appearance::of(creature, scene, self.camera, params), self.camera.facing);
        let shudder = if params.reduced_motion {
            0.0
        } else {
            appearance.dying * 0.08 * libm::sinf(params.clock(scene) * 70.0)
        };
        let point =
            creature.previous.lerp(creature.position, params.blend.unwrap_or(1.0)) + facing.perp() * shudder;
        self.add(SpriteKind::of_creature(scene, creature), point.extend(creature.z), &appearance);
        if let Some(twist) = appearance.twist {
            self.add(
                SpriteKind::Aura(twist),
                (point + facing * IN_FRONT).extend(creature.z),
                &Appearance::default(),
            );
        }
        let before = (point - facing * IN_FRONT).extend(creature.z);
        if creature.is_burning(scene.tick) {
            self.add(SpriteKind::Fire, before, &Appearance::default());
        }
        if creature.is_shielded(scene.tick) {
            self.add(SpriteKind::Ward, before, &Appearance::default());
        }
    }

    pub fn add_what_lands(&mut self, telegraph: &Telegraph, scene: &Scene, params: FrameParams) {
        match telegraph.by {
            Cause::Rubble => {
                let fallen = telegraph::progress(telegraph, scene, params);
                self.stand(SpriteKind::Rock, telegraph.position, ROOF * (1.0 - fallen * fallen * fallen));
            }
            Cause::Cask => self.stand(SpriteKind::Fire, telegraph.position, 0.6),
            Cause::Creature(CreatureKind::Sapper) => {
                // The one who threw it is still in that throw, or is recovering from it.
                let is_thrower = |it: &&Creature| {
                    it.kind == CreatureKind::Sapper
                        && matches!(it.pose, Pose::Strike | Pose::Open)
                        && it.posed_at.wrapping_sub(telegraph.shown_at) <= scene.species(it).strike + 1
                };
                let to = telegraph.position.extend(self.level.floor_at(telegraph.position));
                let from = scene.creatures.iter().find(is_thrower).map(|it| it.position.extend(it.z + 0.9));
                let position = match (from, params.progress(scene, Some(telegraph.shown_at), LOB_TICKS)) {
                    (Some(from), Some(flown)) => from.lerp(to, flown) + Vec3::Z * 3.0 * flown * (1.0 - flown),
                    _ => to,
                };
                self.add(SpriteKind::Powder, position, &Appearance::default());
            }
            _ => {}
        }
    }

    /// It looks only through the box round the view, however large the level is.
    pub fn add_props_and_flames(&mut self) {
        let (level, eye) = (self.level, self.camera.eye.truncate());
        let far_corner = |column| eye + self.camera.ray(column) * self.reach;
        let (left, right) = (far_corner(0.0), far_corner(COLUMNS as f32));
        let first = cell_at(eye.min(left).min(right) - WIDEST).max(Cell::ZERO);
        let end = (cell_at(eye.max(left).max(right) + WIDEST) + 1).min(level.tiles.size());
        for y in first.y..end.y {
            for x in first.x..end.x {
                let cell = Cell::new(x, y);
                let terrain = &level.terrain[cell];
                if terrain.ground == Ground::Fire {
                    self.stand(SpriteKind::Fire, centre_of(cell), 0.0);
                }
                match SpriteKind::of_prop(level.props[cell]) {
                    Some(chains @ SpriteKind::Prop(Prop::Chains)) => {
                        let floor = terrain.floor.cells();
                        let top = terrain.ceiling.map_or(floor + ROOF, Height::cells);
                        // From a high vault they are longer, or they would be above the view.
                        let growth = ((top - floor - 2.5) / 2.0).clamp(0.0, 1.2);
                        self.add(
                            chains,
                            centre_of(cell).extend(top),
                            &Appearance { growth, ..Appearance::default() },
                        );
                    }
                    Some(subject) => self.stand(subject, centre_of(cell), 0.0),
                    None => {}
                }
            }
        }
    }
}
