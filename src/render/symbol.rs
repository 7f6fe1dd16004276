//! The things that are drawn as sprites, and the one character that stands for each.

use super::frame::Mark;
use super::ink::Ink;
use crate::game::creature::{Creature, CreatureKind};
use crate::game::hazard::Spikes;
use crate::game::item::ItemKind;
use crate::game::scene::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Creature(CreatureKind),
    Item(ItemKind),
    Exit,
    /// The exit, while the boss lives.
    SealedExit,
    Bolt {
        friendly: bool,
    },
    Trap(Spikes),
    /// A wall torch, which only the lit look has. It holds the number of its lamp.
    Torch(usize),
    /// What stands in a `2` cell of a map.
    Ornament,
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
            Self::Item(ItemKind::Key) => Mark::new('F', Ink::YELLOW),
            Self::Item(ItemKind::Health) => Mark::new('♦', Ink::PINK),
            Self::Item(ItemKind::Treasure) => Mark::new('♦', Ink::YELLOW),
            Self::Exit => Mark::new('◊', Ink::GREEN),
            Self::SealedExit => Mark::new('◊', Ink::RED),
            Self::Bolt { friendly: true } => Mark::new('¤', Ink::CYAN),
            Self::Bolt { friendly: false } => Mark::new('¤', Ink::ORANGE),
            Self::Trap(_) => Mark::new('^', Ink::ORANGE),
            Self::Ornament => Mark::new('†', Ink::WHITE),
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
