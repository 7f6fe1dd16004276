//! The one character that stands for each subject.

use super::SpriteKind;
use crate::game::item::ItemKind;
use crate::render::billboard::Appearance;
use crate::render::frame::Glyph;
use crate::render::ink::Ink;
use crate::world::device::DeviceKind;
use crate::world::level::Prop;

impl SpriteKind {
    /// Its one character: on the minimap, from afar, and in the classic look.
    pub fn symbol(self) -> Glyph {
        match self {
            Self::Creature(kind) => Glyph::new(kind.facts().symbol, Ink::RED),
            Self::Item(ItemKind::Gold) => Glyph::new('$', Ink::YELLOW),
            Self::Item(ItemKind::Hoard) => Glyph::new('≡', Ink::YELLOW),
            Self::Item(ItemKind::Ember) => Glyph::new('*', Ink::CYAN),
            Self::Item(ItemKind::Key) => Glyph::new('F', Ink::YELLOW),
            Self::Item(ItemKind::Health) => Glyph::new('♦', Ink::PINK),
            Self::Item(ItemKind::Treasure) => Glyph::new('♦', Ink::YELLOW),
            Self::Exit => Glyph::new('◊', Ink::GREEN),
            Self::SealedExit => Glyph::new('◊', Ink::RED),
            Self::Bolt { friendly, missile } => Glyph::new(
                if missile.look().glows { '¤' } else { '+' },
                if friendly { Ink::CYAN } else { Ink::ORANGE },
            ),
            Self::Trap(_) => Glyph::new('^', Ink::ORANGE),
            Self::Ornament => Glyph::new('†', Ink::WHITE),
            Self::Lamp(..) => Glyph::new('!', Ink::ORANGE),
            Self::Fire | Self::Device { kind: DeviceKind::Beacon, used: true } => {
                Glyph::new('^', Ink::ORANGE)
            }
            Self::Device { kind: DeviceKind::Switch, used: true } => Glyph::new('\\', Ink::GREEN),
            Self::Device { used: true, kind } if kind != DeviceKind::Campfire => Glyph::new('&', Ink::SLATE),
            Self::Device { kind, .. } => match kind {
                DeviceKind::Lever | DeviceKind::Switch => Glyph::new('/', Ink::YELLOW),
                DeviceKind::Beacon => Glyph::new('Y', Ink::YELLOW),
                DeviceKind::Idol => Glyph::new('&', Ink::YELLOW),
                DeviceKind::Altar => Glyph::new('ᛉ', Ink::YELLOW),
                DeviceKind::Pedestal | DeviceKind::Rack | DeviceKind::Stall => Glyph::new('=', Ink::WHITE),
                DeviceKind::Shrine => Glyph::new('ᛟ', Ink::PINK),
                DeviceKind::Pedlar => Glyph::new('P', Ink::GREEN),
                DeviceKind::Campfire => Glyph::new('▲', Ink::ORANGE),
            },
            Self::Aura(_) => Glyph::new('*', Ink::YELLOW),
            Self::Ward => Glyph::new('o', Ink::WHITE),
            Self::Ware(_) | Self::Signpost(_) => Glyph::new('?', Ink::CYAN),
            Self::Crate(_) => Glyph::new('█', Ink::ORANGE),
            Self::Plate { pressed } => Glyph::new('o', if pressed { Ink::GREEN } else { Ink::YELLOW }),
            Self::Teleporter => Glyph::new('¤', Ink::CYAN),
            Self::Rock => Glyph::new('O', Ink::WHITE),
            Self::Prop(Prop::Cask) | Self::Powder => Glyph::new('0', Ink::ORANGE),
            Self::Prop(prop) => Glyph::new(if prop.is_solid() { '#' } else { ':' }, Ink::SLATE),
            Self::Ghost => Glyph::new('@', Ink::WHITE),
            Self::Sign => Glyph::new('T', Ink::WHITE),
        }
    }

    /// A friend's is green, and a creature that has a name has its initial.
    pub fn symbol_as(self, appearance: &Appearance) -> Glyph {
        let Glyph { character, ink } = self.symbol();
        let initial = appearance.initial.filter(|_| matches!(self, Self::Creature(_)));
        Glyph::new(initial.unwrap_or(character), if appearance.is_friend { Ink::GREEN } else { ink })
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
