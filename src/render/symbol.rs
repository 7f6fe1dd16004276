//! The things that are drawn as sprites, and the one character that stands for each.

use super::frame::Glyph;
use super::ink::Ink;
use crate::game::bestiary::CreatureKind;
use crate::game::creature::Creature;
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
        creature.disguise().map_or(Self::Creature(creature.kind), Self::Item)
    }

    pub fn of_exit(scene: &Scene) -> Self {
        if scene.exit_sealed { Self::SealedExit } else { Self::Exit }
    }

    /// Its one character: on the minimap, from afar, and in the classic look.
    pub fn symbol(self) -> Glyph {
        match self {
            Self::Creature(kind) => Glyph::new(kind.species().symbol, Ink::RED),
            Self::Item(ItemKind::Gold) => Glyph::new('$', Ink::YELLOW),
            Self::Item(ItemKind::Hoard) => Glyph::new('≡', Ink::YELLOW),
            Self::Item(ItemKind::Ember) => Glyph::new('*', Ink::CYAN),
            Self::Item(ItemKind::Key) => Glyph::new('F', Ink::YELLOW),
            Self::Item(ItemKind::Health) => Glyph::new('♦', Ink::PINK),
            Self::Item(ItemKind::Treasure) => Glyph::new('♦', Ink::YELLOW),
            Self::Exit => Glyph::new('◊', Ink::GREEN),
            Self::SealedExit => Glyph::new('◊', Ink::RED),
            Self::Bolt { friendly: true } => Glyph::new('¤', Ink::CYAN),
            Self::Bolt { friendly: false } => Glyph::new('¤', Ink::ORANGE),
            Self::Trap(_) => Glyph::new('^', Ink::ORANGE),
            Self::Ornament => Glyph::new('†', Ink::WHITE),
            Self::Torch(_) => Glyph::new('!', Ink::ORANGE),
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
