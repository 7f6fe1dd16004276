//! Puts a ware on each pedestal, rack, stall and shrine of a level.

use enumset::EnumSet;
use rand::RngExt;
use rand::seq::SliceRandom;
use strum::VariantArray;

use crate::game::fight::FightState;
use crate::game::fight::relic::Relic;
use crate::game::scene::Scene;
use crate::game::spells::Spell;
use crate::game::ware::{Coin, Goods, Ware};
use crate::game::weapons::WeaponKind;
use crate::world::device::DeviceKind;
use crate::world::seed::Random;

/// Each depth adds this percentage to the pedlar's prices.
const INFLATION: u32 = 4;

pub fn lay_out(scene: &mut Scene, fight: &FightState, random: &mut Random) {
    // All are shuffled before any is left out, so that a seed offers much the same whatever was taken before.
    let mut boons: Vec<_> = Relic::of_abyss().iter().map(Goods::Relic).collect();
    // Each is there thrice, or a run would seldom meet one.
    boons.extend([[Goods::Spell(Spell::Frost), Goods::Spell(Spell::Gust)]; 3].as_flattened());
    let mut weapons: Vec<_> = WeaponKind::VARIANTS.iter().copied().map(Goods::Weapon).collect();
    let (known, mut offered) = (scene.player.arms.spells, EnumSet::new());
    for pile in [&mut boons, &mut weapons] {
        pile.shuffle(random);
        pile.retain(|&goods| match goods {
            Goods::Relic(relic) => !fight.has(relic),
            Goods::Spell(spell) => !known.contains(spell) && offered.insert(spell),
            goods => goods != Goods::Weapon(scene.weapon()),
        });
    }
    let mut stalls = 0;
    for device in &scene.level.devices {
        let (goods, price, coin) = match device.kind {
            DeviceKind::Pedestal => (boons.pop(), 0, Coin::Treasure),
            DeviceKind::Rack => (weapons.pop(), 0, Coin::Treasure),
            DeviceKind::Stall => {
                stalls += 1;
                let goods = match stalls {
                    3 => weapons.pop(),
                    4 => Some(if random.random() { Goods::Vigour } else { Goods::Embers }),
                    _ => boons.pop(),
                };
                let price = goods.map_or(0, Goods::price) * (100 + INFLATION * scene.level.depth) / 100;
                (goods, price.next_multiple_of(5), Coin::Treasure)
            }
            DeviceKind::Shrine => match random.random_range(0..4_u32) {
                0 => (Some(Goods::Vigour), 50, Coin::Treasure),
                1 => (Some(Goods::Healing), 3, Coin::Embers),
                _ => (boons.pop(), 2, Coin::Hearts),
            },
            _ => continue,
        };
        scene.wares.push(Ware { cell: device.cell, goods: goods.unwrap_or(Goods::Vigour), price, coin });
    }
}
