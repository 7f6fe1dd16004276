//! The things that are drawn as sprites, and the one character that stands for each.

use strum::VariantArray;

use super::frame::Glyph;
use super::ink::Ink;
use crate::game::bestiary::CreatureKind;
use crate::game::bosses::Boss;
use crate::game::creature::Creature;
use crate::game::hazard::Spikes;
use crate::game::item::ItemKind;
use crate::game::scene::Scene;
use crate::world::device::DeviceKind;
use crate::world::level::{Fixture, Prop};
use crate::world::theme::Rgb;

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
    /// What a light comes from, and its colour. Only the lit look shows it.
    Lamp(Fixture, Rgb),
    Sign,
    Prop(Prop),
    Device {
        kind: DeviceKind,
        used: bool,
    },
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

    /// One for each kind of thing that is in the scene or may come into it.
    pub fn all_possible_in(scene: &Scene) -> impl Iterator<Item = Self> {
        let kinds = scene.creatures.iter().map(|creature| creature.kind);
        let stages = kinds.clone().filter_map(Boss::of).flat_map(|boss| boss.stages);
        let creatures = kinds.chain(stages.flat_map(|stage| stage.court).copied()).map(Self::Creature);
        let items = ItemKind::VARIANTS.iter().copied().map(Self::Item);
        let lamps = Fixture::VARIANTS.iter().map(|&fixture| Self::Lamp(fixture, Rgb::default()));
        creatures.chain(items).chain(lamps).chain([
            Self::Exit,
            Self::Bolt { friendly: true },
            Self::Trap(Spikes::Up),
            Self::Sign,
        ])
    }

    /// Whether it matters to the player, and so must be known from afar.
    pub fn has_symbol(self) -> bool {
        !matches!(self, Self::Lamp(..) | Self::Sign | Self::Prop(_))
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
            Self::Lamp(..) => Glyph::new('!', Ink::ORANGE),
            Self::Device { .. } => Glyph::new('!', Ink::YELLOW),
            Self::Sign | Self::Prop(_) => Glyph::new('T', Ink::WHITE),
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
