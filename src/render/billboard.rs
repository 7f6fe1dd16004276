//! Finds the sprites in front of the camera, and orders them far to near.

use glam::Vec2;

use super::Shot;
use super::camera::{Camera, MAX_DEPTH};
use super::frame::{COLUMNS, Mark};
use super::ink::Ink;
use crate::game::creature::{Creature, CreatureKind, Pose};
use crate::game::hazard::Spikes;
use crate::game::seconds;
use crate::game::item::ItemKind;
use crate::game::scene::Scene;
use crate::world::grid::centre_of;

/// Anything nearer would cover the whole view.
const NEAREST: f32 = 0.35;
/// Room is kept for this many, so that turning round allocates nothing.
const MOST_IN_VIEW: usize = 256;
const FLINCH_TICKS: u32 = seconds(0.12);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Creature(CreatureKind),
    Item(ItemKind),
    Exit,
    /// The exit, while the boss lives.
    SealedExit,
    Bolt { friendly: bool },
    Trap(Spikes),
    /// A wall torch, which only the lit look has. It holds the number of its lamp.
    Torch(usize),
}

impl Subject {
    /// A sleeping mimic passes for a chest.
    pub fn of_creature(creature: &Creature) -> Self {
        if creature.is_disguised() { Self::Item(ItemKind::Hoard) } else { Self::Creature(creature.kind) }
    }

    pub fn of_exit(scene: &Scene) -> Self {
        if scene.exit_sealed { Self::SealedExit } else { Self::Exit }
    }

    /// Its one character: on the minimap, from afar, and in the classic look.
    pub fn symbol(self) -> Mark {
        match self {
            Self::Creature(CreatureKind::Skull) => Mark::new('☠', Ink::RED),
            Self::Creature(CreatureKind::Rat) => Mark::new('r', Ink::RED),
            Self::Creature(CreatureKind::Cultist) => Mark::new('†', Ink::RED),
            Self::Creature(CreatureKind::Brute) => Mark::new('B', Ink::RED),
            Self::Creature(CreatureKind::Mimic) => Mark::new('m', Ink::RED),
            Self::Creature(CreatureKind::Bloat) => Mark::new('●', Ink::RED),
            Self::Creature(CreatureKind::King) => Mark::new('K', Ink::RED),
            Self::Creature(CreatureKind::Monster) => Mark::new('M', Ink::RED),
            Self::Item(ItemKind::Gold) => Mark::new('$', Ink::YELLOW),
            Self::Item(ItemKind::Hoard) => Mark::new('≡', Ink::YELLOW),
            Self::Item(ItemKind::Ember) => Mark::new('*', Ink::CYAN),
            Self::Item(ItemKind::Key) => Mark::new('ᚠ', Ink::YELLOW),
            Self::Item(ItemKind::Health) => Mark::new('♦', Ink::PINK),
            Self::Item(ItemKind::Treasure) => Mark::new('♦', Ink::YELLOW),
            Self::Exit => Mark::new('◊', Ink::GREEN),
            Self::SealedExit => Mark::new('◊', Ink::RED),
            Self::Bolt { friendly: true } => Mark::new('¤', Ink::CYAN),
            Self::Bolt { friendly: false } => Mark::new('¤', Ink::ORANGE),
            Self::Trap(_) => Mark::new('^', Ink::ORANGE),
            Self::Torch(_) => Mark::new('!', Ink::ORANGE),
        }
    }

    /// A second character, for subjects whose symbols differ only in colour.
    pub fn badge(self) -> Option<char> {
        match self {
            Self::Item(ItemKind::Health) => Some('+'),
            Self::Item(ItemKind::Treasure) => Some('$'),
            _ => None,
        }
    }
}

/// What a creature is doing.
#[derive(Clone, Copy, Debug)]
pub struct Bearing {
    pub pose: Pose,
    /// Ticks since it took the pose.
    pub posed_for: f32,
    pub moving: bool,
    pub flinching: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Billboard {
    pub subject: Subject,
    pub position: Vec2,
    /// The column of its middle.
    pub column: f32,
    pub depth: f32,
    pub bearing: Option<Bearing>,
}

#[derive(Default)]
pub struct Billboards(Vec<Billboard>);

impl Billboards {
    pub fn gather(&mut self, scene: &Scene, camera: &Camera, shot: Shot) {
        self.0.clear();
        self.0.reserve(MOST_IN_VIEW);
        let blend = shot.blend.unwrap_or(1.0);
        for creature in &scene.creatures {
            let bearing = Bearing {
                pose: creature.pose,
                posed_for: shot.since(scene, creature.posed_at),
                moving: creature.previous != creature.position,
                flinching: creature.hurt_at.is_some_and(|tick| scene.tick < tick + FLINCH_TICKS),
            };
            let position = creature.previous.lerp(creature.position, blend);
            self.add(camera, Subject::of_creature(creature), position, Some(bearing));
        }
        for bolt in &scene.bolts {
            self.add(camera, Subject::Bolt { friendly: bolt.friendly }, bolt.previous.lerp(bolt.position, blend), None);
        }
        for item in &scene.items {
            self.add(camera, Subject::Item(item.kind), item.position, None);
        }
        for trap in &scene.traps {
            self.add(camera, Subject::Trap(trap.spikes), centre_of(trap.cell), None);
        }
        if let Some(exit) = scene.level.exit {
            self.add(camera, Subject::of_exit(scene), centre_of(exit), None);
        }
    }

    /// Adds a sprite, if it is in view.
    pub fn add(&mut self, camera: &Camera, subject: Subject, position: Vec2, bearing: Option<Bearing>) {
        let (column, depth) = camera.project(position);
        let margin = Camera::scale(depth).x;
        if (NEAREST..MAX_DEPTH).contains(&depth) && (-margin..COLUMNS as f32 + margin).contains(&column) {
            self.0.push(Billboard { subject, position, column, depth, bearing });
        }
    }

    pub fn far_to_near(&mut self) -> &[Billboard] {
        self.0.sort_unstable_by(|a, b| b.depth.total_cmp(&a.depth));
        &self.0
    }
}
