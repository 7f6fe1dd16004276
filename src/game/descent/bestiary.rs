//! Every kind of enemy, as a table. To add one, add a row here and its behaviour in `enemy/`.

use glam::Vec2;

use super::Play;
use super::enemy::{Actor, bloat, brute, cultist, king, mimic, rat, skull};
use crate::game::creature::{Creature, CreatureKind};
use crate::game::item::ItemKind;
use crate::game::{per_tick, seconds};

/// What a blow does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hide {
    /// It is staggered, and loses the attack it was making.
    Soft,
    /// It is hurt, and carries on.
    Stout,
    /// Blades and embers glance off, except while it is open.
    Armoured,
    /// An ember bursts it. Anything else starts it swelling.
    Volatile,
}

pub struct Species {
    pub kind: CreatureKind,
    /// Its letter in drawings.
    pub mark: char,
    pub first_depth: u32,
    /// How often it is picked to fill a room, against the other kinds.
    pub frequency: u32,
    /// How many come together.
    pub pack: u32,
    pub health: u32,
    pub hide: Hide,
    /// Cells that a blow moves it.
    pub knock_back: f32,
    pub radius: f32,
    /// Cells a tick.
    pub speed: f32,
    pub damage: u32,
    /// The ticks for which it shows an attack, makes it, and is open after it.
    pub wind_up: u32,
    pub strike: u32,
    pub recovery: u32,
    /// What it may drop, with the chance as a percentage.
    pub loot: Option<(ItemKind, u32)>,
    pub act: fn(&mut Actor),
    /// What happens where it dies.
    pub last_act: Option<fn(&mut Play, Vec2)>,
}

/// The first row, and the defaults for the others.
const SKULL: Species = Species {
    kind: CreatureKind::Skull,
    mark: 's',
    first_depth: 1,
    frequency: 5,
    pack: 1,
    health: skull::HEALTH,
    hide: Hide::Stout,
    knock_back: 0.4,
    radius: 0.3,
    speed: 0.0,
    damage: skull::CONTACT_DAMAGE,
    wind_up: 0,
    strike: seconds(0.2),
    recovery: 0,
    loot: None,
    act: skull::act,
    last_act: None,
};

/// In the order of [`CreatureKind`].
pub static BESTIARY: [Species; 7] = [
    SKULL,
    Species {
        kind: CreatureKind::Rat,
        mark: 'r',
        first_depth: 2,
        frequency: 3,
        pack: 3,
        health: 1,
        hide: Hide::Soft,
        radius: 0.2,
        speed: per_tick(3.6),
        wind_up: seconds(0.45),
        strike: seconds(0.3),
        recovery: seconds(0.6),
        act: rat::act,
        ..SKULL
    },
    Species {
        kind: CreatureKind::Cultist,
        mark: 'c',
        first_depth: 3,
        frequency: 4,
        health: 3,
        hide: Hide::Soft,
        knock_back: 0.6,
        speed: per_tick(1.9),
        wind_up: seconds(0.7),
        recovery: seconds(0.5),
        loot: Some((ItemKind::Ember, 40)),
        act: cultist::act,
        ..SKULL
    },
    Species {
        kind: CreatureKind::Brute,
        mark: 'B',
        first_depth: 5,
        frequency: 3,
        health: 5,
        hide: Hide::Armoured,
        knock_back: 0.15,
        radius: 0.38,
        speed: per_tick(1.9),
        damage: 3,
        wind_up: seconds(0.7),
        recovery: seconds(1.4),
        loot: Some((ItemKind::Treasure, 100)),
        act: brute::act,
        ..SKULL
    },
    Species {
        kind: CreatureKind::Mimic,
        mark: 'm',
        first_depth: 4,
        frequency: 0,
        health: 5,
        knock_back: 0.25,
        speed: per_tick(2.6),
        damage: 2,
        wind_up: seconds(0.55),
        strike: seconds(0.3),
        recovery: seconds(0.8),
        loot: Some((ItemKind::Hoard, 100)),
        act: mimic::act,
        ..SKULL
    },
    Species {
        kind: CreatureKind::Bloat,
        mark: 'b',
        first_depth: 6,
        frequency: 3,
        health: 1,
        hide: Hide::Volatile,
        knock_back: 1.2,
        speed: per_tick(1.7),
        damage: 3,
        wind_up: seconds(0.9),
        act: bloat::act,
        last_act: Some(bloat::burst),
        ..SKULL
    },
    Species {
        kind: CreatureKind::King,
        mark: 'K',
        first_depth: 10,
        frequency: 0,
        health: 75,
        knock_back: 0.0,
        radius: 0.4,
        speed: per_tick(2.0),
        damage: 3,
        wind_up: seconds(0.8),
        strike: seconds(0.5),
        recovery: seconds(1.0),
        loot: Some((ItemKind::Hoard, 100)),
        act: king::act,
        last_act: Some(king::fall),
        ..SKULL
    },
];

pub fn species(kind: CreatureKind) -> &'static Species {
    &BESTIARY[kind as usize]
}

impl Species {
    /// One of this kind, awake and unaware.
    pub fn spawn(&self, position: Vec2) -> Creature {
        Creature::new(self.kind, position, self.health)
    }
}
