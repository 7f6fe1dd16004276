//! The wares that an author can name, and putting them where they said.

use strum::VariantArray;

use crate::game::abyss::Stock;
use crate::game::fight::relic::Relic;
use crate::game::scene::Scene;
use crate::game::spells::Spell;
use crate::game::ware::{Coin, Goods};
use crate::game::weapons::WeaponKind;
use crate::world::device::DeviceKind;
use crate::world::text::{Offer, Price, keyword};

/// Ember is not among them, since every player knows it.
pub fn all() -> Vec<Goods> {
    let mut goods = vec![
        Goods::Spell(Spell::Frost),
        Goods::Spell(Spell::Gust),
        Goods::Healing,
        Goods::Vigour,
        Goods::Embers,
    ];
    for &kind in WeaponKind::VARIANTS {
        goods.push(Goods::Weapon(kind));
    }
    // Only Descent has rules for these three.
    let relics = !(Relic::Pike | Relic::Maul | Relic::Misericorde);
    goods.extend(relics.iter().map(Goods::Relic));
    goods
}

/// Its word, and what it lies on unless the author says.
pub fn entry(goods: Goods) -> (String, DeviceKind) {
    match goods {
        Goods::Weapon(kind) => (<&str>::from(kind).into(), DeviceKind::Rack),
        _ => (keyword(goods.text().name), DeviceKind::Pedestal),
    }
}

/// Changes the wares that chance has laid out to those that the author named.
pub fn put_on_offer(scene: &mut Scene, stock: &Stock, offers: &[Offer]) {
    let all = all();
    for offer in offers {
        let is_on_stall = scene
            .level
            .devices
            .iter()
            .any(|device| (device.cell, device.kind) == (offer.cell, DeviceKind::Stall));
        for ware in scene.wares.iter_mut().filter(|ware| ware.cell == offer.cell) {
            ware.goods = offer.ware.map_or(ware.goods, |index| all[index]);
            (ware.price, ware.coin) = match offer.price {
                Some(Price::Treasure(price)) => (price, Coin::Treasure),
                Some(Price::Hearts(price)) => (price, Coin::Hearts),
                Some(Price::Embers(price)) => (price, Coin::Embers),
                None if is_on_stall => (stock.price(ware.goods), Coin::Treasure),
                None => (ware.price, ware.coin),
            };
        }
    }
}
