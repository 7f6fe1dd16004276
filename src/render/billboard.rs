//! Finds the sprites in front of the camera, and orders them far to near.

use glam::Vec2;

use super::Shot;
use super::camera::{Camera, MAX_DEPTH};
use super::frame::COLUMNS;
use super::symbol::Subject;
use crate::game::creature::{Creature, Pose};
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::grid::{cell_at, centre_of};
use crate::world::rect::Rect;

/// Anything nearer would cover the whole view.
const NEAREST: f32 = 0.35;
/// Room is kept for this many, so that turning round allocates nothing.
const MOST_IN_VIEW: usize = 256;
const FLINCH_TICKS: u32 = seconds(0.12);

/// What a creature is doing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    pub pose: Option<Pose>,
    pub moving: bool,
    pub flinching: bool,
    pub disguised: bool,
    /// How far it has crumbled since it died, from 0 to 1.
    pub crumbled: f32,
}

impl Manner {
    fn of(creature: &Creature, scene: &Scene) -> Self {
        Self {
            pose: Some(creature.pose),
            moving: creature.previous != creature.position,
            flinching: scene.is_recent(creature.hurt_at, FLINCH_TICKS),
            disguised: creature.is_disguised(),
            crumbled: 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Billboard {
    pub subject: Subject,
    pub position: Vec2,
    /// The column of its middle.
    pub column: f32,
    pub depth: f32,
    pub manner: Manner,
}

#[derive(Default)]
pub struct Billboards(Vec<Billboard>);

impl Billboards {
    pub fn gather(&mut self, scene: &Scene, camera: &Camera, shot: Shot) {
        self.0.clear();
        self.0.reserve(MOST_IN_VIEW);
        let blend = shot.blend.unwrap_or(1.0);
        for creature in &scene.creatures {
            let position = creature.previous.lerp(creature.position, blend);
            self.add(camera, Subject::of_creature(creature), position, Manner::of(creature, scene));
        }
        let mut add = |subject, position| self.add(camera, subject, position, Manner::default());
        for bolt in &scene.bolts {
            add(Subject::Bolt { friendly: bolt.friendly }, bolt.previous.lerp(bolt.position, blend));
        }
        for item in &scene.items {
            add(Subject::Item(item.kind), item.position);
        }
        for trap in &scene.traps {
            add(Subject::Trap(trap.spikes), centre_of(trap.cell));
        }
        if let Some(exit) = scene.level.exit {
            add(Subject::of_exit(scene), centre_of(exit));
        }
        if !scene.level.props.is_uniform() {
            let nearby = Rect::around(cell_at(camera.position), MAX_DEPTH as i32).cells();
            nearby
                .filter(|&cell| scene.level.props[cell] == Some(crate::world::level::Prop::Ornament))
                .for_each(|cell| add(Subject::Ornament, centre_of(cell)));
        }
    }

    /// Adds a sprite, if it is in view.
    pub fn add(&mut self, camera: &Camera, subject: Subject, position: Vec2, manner: Manner) {
        let (column, depth) = camera.project(position);
        let margin = camera.scale(depth).x;
        if (NEAREST..MAX_DEPTH).contains(&depth) && (-margin..COLUMNS as f32 + margin).contains(&column) {
            self.0.push(Billboard { subject, position, column, depth, manner });
        }
    }

    pub fn far_to_near(&mut self) -> &[Billboard] {
        self.0.sort_unstable_by(|a, b| b.depth.total_cmp(&a.depth));
        &self.0
    }
}
