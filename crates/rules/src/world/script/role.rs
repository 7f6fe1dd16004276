//! What one letter of a typed level is, looks like, says and does.

use std::rc::Rc;

use super::{FinishId, Text, When};
use crate::world::art::Art;
use crate::world::device::{DeviceKind, SignalSet, TASK_DONE, set_of};
use crate::world::lamps::Lamp;
use crate::world::level::{Prop, SpawnName};
use crate::world::theme::Rgb;
use crate::world::tile::{DoorKind, Tile};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Role {
    pub body: Body,
    pub look: Look,
    pub traits: Traits,
    /// An index into the script's ids.
    pub id: Option<usize>,
    /// While this holds a door is open, a ground is changed, or else the thing is there.
    pub when: When,
    pub moves_ground: bool,
    pub gives: SignalSet,
    pub ends: SignalSet,
    /// Whether those wait until every part of this role has been used.
    pub needs_all: bool,
    /// The last whose condition holds is spoken.
    pub speech: Vec<Passage>,
    pub says: Option<Text>,
    pub link: Option<Text>,
    pub lamp: Option<Lamp>,
    /// The floor under a plate or a teleporter: at rest, and pressed.
    pub marks: Option<[FinishId; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Body {
    /// Bare floor, which is used by walking onto it.
    #[default]
    Area,
    Enemy(SpawnName),
    /// It follows the player, and fights for them.
    Companion(SpawnName),
    /// A creature that only stands and talks. It fills its cell.
    Bystander(SpawnName),
    Item(SpawnName),
    Trap(SpawnName),
    Prop(Prop),
    /// A prop that can be pushed.
    Crate(Prop),
    Device(DeviceKind),
    Plate,
    Teleporter,
    /// A wall or a pillar.
    Wall(Tile),
    Door(DoorKind),
    Exit,
}

/// What is absent is as its body has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Look {
    pub name: Option<Text>,
    pub colour: Option<Rgb>,
    /// A factor.
    pub size: Option<f32>,
    pub figure: Option<Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// That of one of the game's own things, by its name.
    Stock(&'static str),
    Own(Rc<Art>),
}

/// How a creature differs from its kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Traits {
    pub health: Option<u32>,
    pub damage: Option<u32>,
    /// A factor.
    pub pace: Option<f32>,
    pub asleep: bool,
    pub elite: bool,
}

/// Pages of text, and when they apply.
#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub when: When,
    /// At least one.
    pub pages: Rc<[Text]>,
    /// Given and ended as its last page is shown.
    pub gives: SignalSet,
    pub ends: SignalSet,
    /// Of the text.
    pub line: usize,
}

impl Role {
    /// Whether its condition says if it is there at all.
    pub fn comes_and_goes(&self) -> bool {
        let stays =
            matches!(self.body, Body::Door(_)) || (self.moves_ground && !matches!(self.body, Body::Enemy(_)));
        !self.when.is_empty() && !stays
    }

    pub fn waits_for_task(&self) -> bool {
        self.when.0.iter().any(|trigger| !trigger.is_inverted && trigger.signals() & set_of(TASK_DONE) != 0)
    }

    pub fn may_give(&self) -> SignalSet {
        self.speech.iter().fold(self.gives, |all, passage| all | passage.gives)
    }

    pub fn may_end(&self) -> SignalSet {
        self.speech.iter().fold(self.ends, |all, passage| all | passage.ends)
    }

    pub fn has_effect(&self) -> bool {
        self.may_give() | self.may_end() != 0
    }

    /// Whether the interact key acts on it. A device has its own rules for that.
    pub fn is_usable(&self) -> bool {
        let is_told = !self.speech.is_empty() || self.id.is_some();
        match self.body {
            Body::Prop(Prop::Cask) | Body::Crate(_) | Body::Door(_) => is_told,
            Body::Companion(_) | Body::Bystander(_) | Body::Prop(_) | Body::Wall(_) => {
                is_told || self.has_effect()
            }
            _ => false,
        }
    }

    /// Whether its own signals are given when it is used, and not when it is destroyed or opened.
    pub fn gives_when_used(&self) -> bool {
        !matches!(self.body, Body::Prop(Prop::Cask) | Body::Crate(_) | Body::Door(_))
    }

    /// What it puts among the level's props. The picture draws a stand from the part, and so with its look.
    pub fn filling(&self) -> Option<Prop> {
        match self.body {
            Body::Prop(Prop::Cask) => Some(Prop::Cask),
            Body::Prop(prop) => prop.is_solid().then_some(Prop::Stand),
            Body::Crate(_) | Body::Bystander(_) | Body::Device(_) => Some(Prop::Stand),
            _ => None,
        }
    }

    /// Of a key or a door that only its like fits.
    pub fn lock_colour(&self) -> Option<Rgb> {
        self.look.colour.filter(|_| matches!(self.body, Body::Item("key") | Body::Door(DoorKind::Scripted)))
    }

    pub fn is_coloured_key(&self) -> bool {
        self.body == Body::Item("key") && self.look.colour.is_some()
    }
}
