//! The things that are drawn as sprites, and how much each matters to the player.

mod symbol;

use crate::game::bestiary::CreatureKind;
use crate::game::creature::Creature;
use crate::game::hazard::Spikes;
use crate::game::item::ItemKind;
use crate::game::missile::Missile;
use crate::game::scene::Scene;
use crate::game::signpost::Signpost;
use crate::game::twist::Twist;
use crate::game::ware::Ware;
use crate::world::device::DeviceKind;
use crate::world::level::{Fixture, Prop};
use crate::world::theme::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpriteKind {
    Creature(CreatureKind),
    Item(ItemKind),
    Exit,
    /// The exit, while the boss lives.
    SealedExit,
    Bolt {
        friendly: bool,
        missile: Missile,
    },
    Trap(Spikes),
    /// What a light comes from, and its colour. Only the lit look shows it.
    Lamp(Fixture, Rgb),
    Sign,
    Prop(Prop),
    /// A prop that can be pushed.
    Crate(Prop),
    /// Only the classic look and the minimap show it as a figure.
    Plate {
        pressed: bool,
    },
    Teleporter,
    Device {
        kind: DeviceKind,
        used: bool,
    },
    Ware(Ware),
    /// What an exit promises, which floats over it.
    Signpost(Signpost),
    /// The flames on burning ground.
    Fire,
    /// The ring round a creature that is shielded.
    Ward,
    /// The rays at an elite's feet.
    Aura(Twist),
    /// What falls on a telegraph in a collapse.
    Rock,
    /// What a sapper throws.
    Powder,
    /// What stands in a `2` cell of a map.
    Ornament,
    /// The player of a run that is being raced.
    Ghost,
}

impl SpriteKind {
    /// A sleeping mimic passes for a chest.
    pub fn of_creature(scene: &Scene, creature: &Creature) -> Self {
        scene.disguise(creature).map_or(Self::Creature(creature.kind), Self::Item)
    }

    /// A window is part of its wall, and a stand of its device.
    pub fn of_prop(prop: Option<Prop>) -> Option<Self> {
        match prop? {
            Prop::Window | Prop::Stand => None,
            Prop::Ornament => Some(Self::Ornament),
            Prop::Sign => Some(Self::Sign),
            prop => Some(Self::Prop(prop)),
        }
    }

    pub fn of_exit(scene: &Scene) -> Self {
        if scene.exit_sealed { Self::SealedExit } else { Self::Exit }
    }

    /// Whether it shows from as far as the view reaches, to steer by.
    pub fn is_landmark(self) -> bool {
        match self {
            Self::Creature(kind) => kind.is_boss(),
            Self::Device { kind, .. } => {
                matches!(
                    kind,
                    DeviceKind::Beacon | DeviceKind::Idol | DeviceKind::Altar | DeviceKind::Campfire
                )
            }
            Self::Prop(prop) => prop.is_tall() || matches!(prop, Prop::Crystal | Prop::Throne | Prop::Tent),
            _ => matches!(self, Self::Lamp(..) | Self::Exit | Self::SealedExit),
        }
    }

    /// Whether it is to be fought, avoided, taken or used, and so must catch the eye. A ware does that for its stand.
    pub fn stands_out(self) -> bool {
        use DeviceKind::{Pedestal, Rack, Stall};
        match self {
            Self::Device { kind, used } => !used && !matches!(kind, Pedestal | Rack | Stall),
            Self::Prop(prop) => prop == Prop::Cask,
            Self::Lamp(..) | Self::Sign | Self::Ornament | Self::Ghost => false,
            _ => true,
        }
    }

    /// Whether it is a creature or goes with one, and so comes close enough to fill the view.
    pub fn keeps_its_distance(self) -> bool {
        matches!(
            self,
            Self::Creature(_)
                | Self::Item(_)
                | Self::Aura(_)
                | Self::Ward
                | Self::Fire
                | Self::Crate(_)
                | Self::Teleporter
        )
    }

    /// Whether it matters to the player, and is too small to be known from afar by its shape.
    pub fn has_symbol(self) -> bool {
        match self {
            Self::Creature(_) => !self.is_landmark(),
            Self::Item(_)
            | Self::Exit
            | Self::SealedExit
            | Self::Bolt { .. }
            | Self::Trap(_)
            | Self::Ghost
            | Self::Ornament => true,
            _ => false,
        }
    }
}
