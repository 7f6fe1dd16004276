//! What an exit promises, and the gifts that keep the promise on the level below.

use crate::game::condition::Condition;
use crate::game::description::Description;
use crate::game::fight::relic::Family;
use crate::game::item::ItemKind;
use crate::game::legend::Thing;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::game::ware::Goods;
use crate::game::weapons::WeaponKind;
use crate::world::device::{Device, DeviceKind, FIRST_GIFT, PostKind, Signal};
use crate::world::grid::Cell;
use crate::world::level::Level;

const LEAD_TO_FIRST_CHOICE: u32 = seconds(30.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reward {
    Relic(Family),
    Weapon,
    Health,
    Treasure,
    /// The way leads through a camp.
    Pedlar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promise {
    pub reward: Reward,
    /// It holds for one level, and adds a relic to the reward.
    pub risk: Option<Condition>,
}

/// What stands by the landmark as a level begins. Its device is known by its signal, and those of one kind are one choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gift {
    /// One of those that the rule set opens with.
    FirstRelic,
    Weapon,
    /// Of the family that was promised.
    Relic,
    RelicForRisk,
    Healing,
    Vigour,
    Hoard,
}

impl Reward {
    /// As `state()` gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Relic(_) => "relic",
            Self::Weapon => "weapon",
            Self::Health => "health",
            Self::Treasure => "treasure",
            Self::Pedlar => "pedlar",
        }
    }

    pub fn text(self) -> Description {
        let (name, effect) = match self {
            Self::Relic(Family::Steel) => ("A relic of blows", "It changes what your weapon does."),
            Self::Relic(Family::Guard) => ("A relic of the guard", "It rewards a parry."),
            Self::Relic(Family::Fire) => {
                ("A relic of fire", "It changes your spells, or sets things alight.")
            }
            Self::Relic(Family::Speed) => ("A relic of the dash", "It makes a weapon of your dash."),
            Self::Relic(Family::Ground) => ("A relic of the ground", "It puts the level to use."),
            Self::Relic(Family::Life) => ("A relic of life", "It helps you to stay alive."),
            Self::Weapon => ("A weapon", "A choice of three."),
            Self::Health => ("Health", "All your wounds healed, and +2 to your full health."),
            Self::Treasure => ("Treasure", "90 treasure, for the pedlar."),
            Self::Pedlar => ("The pedlar", "His stalls, and a fire that heals."),
        };
        Description { name, effect }
    }

    /// The name of the art that stands for it, and its colour.
    pub fn look(self) -> (&'static str, u32) {
        match self {
            Self::Relic(family) => family.look(),
            Self::Weapon => Goods::Weapon(WeaponKind::Sword).look(),
            Self::Health => Goods::Healing.look(),
            Self::Treasure => ("hoard", 0xffd040),
            Self::Pedlar => ("campfire", 0xffa040),
        }
    }
}

impl Gift {
    pub fn signal(self) -> Signal {
        FIRST_GIFT + self as Signal
    }
}

/// Puts the gifts of a `promise` at the level's posts for them, or else those that begin a run.
pub fn place_gifts(level: &mut Level, promise: Option<Promise>) {
    use Gift::{FirstRelic, Healing, Hoard, Relic, RelicForRisk, Vigour, Weapon};
    let gifts: &[Gift] = match promise.map(|promise| promise.reward) {
        None if level.depth == 1 => &[FirstRelic, FirstRelic, FirstRelic, Weapon, Weapon],
        Some(Reward::Relic(_)) => &[Relic],
        Some(Reward::Weapon) => &[Weapon; 3],
        Some(Reward::Health) => &[Healing, Vigour],
        Some(Reward::Treasure) => &[Hoard; 3],
        Some(Reward::Pedlar) | None => &[],
    };
    let for_risk = promise.and_then(|promise| promise.risk).map(|_| RelicForRisk);
    let posts: Vec<_> = level.posts.extract_if(.., |post| post.kind == PostKind::Gift).collect();
    for (gift, post) in gifts.iter().copied().chain(for_risk).zip(posts) {
        match gift {
            Hoard => level.spawns.push(Thing::Item(ItemKind::Hoard).spawn(post.cell, false)),
            Weapon => level.add_device(DeviceKind::Rack, post.cell, gift.signal()),
            _ => level.add_device(DeviceKind::Pedestal, post.cell, gift.signal()),
        }
    }
}

/// The pedestals that a run opens with, for as long as the player is led to them.
pub fn first_choice(scene: &Scene) -> impl Iterator<Item = Cell> {
    let is_offered = |device: &&Device| {
        device.signal == Gift::FirstRelic.signal()
            && !device.used
            && scene.tick < scene.arrived_at + LEAD_TO_FIRST_CHOICE
    };
    scene.level.devices.iter().filter(is_offered).map(|device| device.cell)
}
