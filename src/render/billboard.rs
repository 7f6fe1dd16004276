//! Finds the sprites in front of the camera, and orders them far to near.

use glam::Vec2;

use super::camera::{Camera, MAX_DEPTH};
use super::frame::{COLUMNS, Mark};
use super::ink::Ink;
use crate::game::creature::CreatureKind;
use crate::game::item::ItemKind;
use crate::game::scene::Scene;
use crate::world::grid::centre_of;

/// Anything nearer would cover the whole view.
const NEAREST: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Creature(CreatureKind),
    Item(ItemKind),
    Exit,
}

impl Subject {
    /// Its one character: on the minimap, from afar, and in the classic look.
    pub fn symbol(self) -> Mark {
        match self {
            Self::Creature(CreatureKind::Skull) => Mark::new('☠', Ink::RED),
            Self::Creature(CreatureKind::Rat) => Mark::new('r', Ink::RED),
            Self::Creature(CreatureKind::Cultist) => Mark::new('†', Ink::RED),
            Self::Creature(CreatureKind::Brute) => Mark::new('B', Ink::RED),
            Self::Creature(CreatureKind::Mimic) => Mark::new('M', Ink::RED),
            Self::Creature(CreatureKind::Bloat) => Mark::new('●', Ink::RED),
            Self::Creature(CreatureKind::King) => Mark::new('K', Ink::RED),
            Self::Item(ItemKind::Hoard) => Mark::new('≡', Ink::YELLOW),
            Self::Item(ItemKind::Ember) => Mark::new('*', Ink::CYAN),
            Self::Item(ItemKind::Key) => Mark::new('ᚠ', Ink::YELLOW),
            Self::Item(ItemKind::Health) => Mark::new('♦', Ink::PINK),
            Self::Item(ItemKind::Treasure) => Mark::new('♦', Ink::YELLOW),
            Self::Exit => Mark::new('◊', Ink::GREEN),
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

#[derive(Clone, Copy, Debug)]
pub struct Billboard {
    pub subject: Subject,
    /// The column of its middle.
    pub column: f32,
    pub depth: f32,
    /// Ticks since it was last wounded.
    pub since_hurt: Option<u32>,
}

#[derive(Default)]
pub struct Billboards(Vec<Billboard>);

impl Billboards {
    pub fn gather(&mut self, scene: &Scene, camera: &Camera, blend: f32) -> &[Billboard] {
        self.0.clear();
        // Room for everything at once, so that turning round allocates nothing.
        self.0.reserve(scene.creatures.len() + scene.items.len() + 1);
        let mut add = |subject, position: Vec2, hurt_at: Option<u32>| {
            let (column, depth) = camera.project(position);
            let margin = Camera::scale(depth).x;
            if (NEAREST..MAX_DEPTH).contains(&depth) && (-margin..COLUMNS as f32 + margin).contains(&column) {
                self.0.push(Billboard {
                    subject,
                    column,
                    depth,
                    since_hurt: hurt_at.map(|tick| scene.tick - tick),
                });
            }
        };
        for creature in &scene.creatures {
            add(
                Subject::Creature(creature.kind),
                creature.previous.lerp(creature.position, blend),
                creature.hurt_at,
            );
        }
        for item in &scene.items {
            add(Subject::Item(item.kind), item.position, None);
        }
        if let Some(exit) = scene.level.exit {
            add(Subject::Exit, centre_of(exit), None);
        }
        self.0.sort_unstable_by(|a, b| b.depth.total_cmp(&a.depth));
        &self.0
    }
}
