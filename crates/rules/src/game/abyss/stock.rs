//! Puts a ware on each pedestal, rack, stall and shrine of a level.

use enumset::EnumSet;
use minicbor::{Decode, Encode};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::run::AbyssRun;
use crate::codec::plain;
use crate::game::condition::Condition;
use crate::game::fight::FightState;
use crate::game::scene::Scene;
use crate::game::ware::{Coin, Goods, Ware};
use crate::world::device::DeviceKind;
use crate::world::grid::Cell;
use crate::world::seed::Random;

/// Usury adds this percentage to the pedlar's prices.
const USURY: u32 = 50;

/// A device whose ware was taken, or vanished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Emptied {
    /// As [`place_of`] gives it.
    #[n(0)] place: u32,
    #[n(1)] #[cbor(with = "plain")] cell: Cell,
}

/// The top of the pile. If the run began with that, one from the bottom takes its place, so that nothing else moves.
fn deal(pile: &mut Vec<Goods>, run: &AbyssRun) -> Option<Goods> {
    let top = pile.pop()?;
    let spare = pile.iter().position(|&goods| !run.gives(goods));
    Some(if run.gives(top) { pile.remove(spare?) } else { top })
}

pub fn lay_out(scene: &mut Scene, run: &AbyssRun, fight: &FightState, random: &mut Random) {
    let stock = &run.ruleset.campaign.stock;
    // All are shuffled before any is left out, so that a seed offers much the same whatever was taken before.
    let mut boons: Vec<_> = stock.relics().map(Goods::Relic).collect();
    boons.extend(stock.spells.iter().copied().map(Goods::Spell));
    let mut weapons: Vec<_> = scene.combat.weapons.iter().map(|row| Goods::Weapon(row.kind)).collect();
    let held = Goods::Weapon(scene.weapon());
    // A kit's weapon changes places with the one that others start with.
    let left_out = if run.gives(held) { Goods::Weapon(run.options.weapon) } else { held };
    let (known, mut offered) = (scene.player.arms.spells, EnumSet::new());
    for pile in [&mut boons, &mut weapons] {
        pile.shuffle(random);
        pile.retain(|&goods| match goods {
            Goods::Relic(relic) => !fight.has(relic) || run.gives(goods),
            Goods::Spell(spell) => (!known.contains(spell) || run.gives(goods)) && offered.insert(spell),
            goods => goods != left_out,
        });
    }
    let mut deal_weapon = || weapons.pop().map(|goods| if goods == held { left_out } else { goods });
    let markup =
        100 + stock.inflation * scene.level.depth + if fight.is_under(Condition::Usury) { USURY } else { 0 };
    let (place, mut stalls) = (place_of(scene, run), 0_u32);
    for device in &scene.level.devices {
        let (goods, price, coin) = match device.kind {
            DeviceKind::Pedestal => (deal(&mut boons, run), 0, Coin::Treasure),
            DeviceKind::Rack => (deal_weapon(), 0, Coin::Treasure),
            DeviceKind::Stall => {
                stalls += 1;
                let goods = match stalls {
                    3 => deal_weapon(),
                    4 => Some(if random.random() { Goods::Vigour } else { Goods::Embers }),
                    _ => deal(&mut boons, run),
                };
                let price = goods.map_or(0, |goods| stock.price(goods)) * markup / 100;
                (goods, price.next_multiple_of(5), Coin::Treasure)
            }
            DeviceKind::Shrine => match random.random_range(0..4_u32) {
                0 => (Some(Goods::Vigour), 50, Coin::Treasure),
                1 => (Some(Goods::Healing), 3, Coin::Embers),
                _ => (deal(&mut boons, run), 2, Coin::Hearts),
            },
            _ => continue,
        };
        scene.wares.push(Ware { cell: device.cell, goods: goods.unwrap_or(Goods::Vigour), price, coin });
    }
    for &Emptied { cell, .. } in run.emptied.iter().filter(|emptied| emptied.place == place) {
        take_back(scene, cell);
    }
}

/// A number for each level, and for each camp.
fn place_of(scene: &Scene, run: &AbyssRun) -> u32 {
    2 * scene.level.depth + u32::from(run.in_camp)
}

pub fn was_emptied(scene: &Scene, run: &AbyssRun, cell: Cell) -> bool {
    run.emptied.contains(&Emptied { place: place_of(scene, run), cell })
}

pub fn note_emptied(scene: &Scene, run: &mut AbyssRun) {
    use DeviceKind::{Pedestal, Rack, Shrine, Stall};
    for device in &scene.level.devices {
        let emptied = Emptied { place: place_of(scene, run), cell: device.cell };
        if device.used
            && matches!(device.kind, Pedestal | Rack | Shrine | Stall)
            && !run.emptied.contains(&emptied)
        {
            run.emptied.push(emptied);
        }
    }
}

/// One whose signal moves or calls something may be needed to get on, so it is left a trifle to take.
fn take_back(Scene { level, wares, waiting, .. }: &mut Scene, cell: Cell) {
    wares.retain(|ware| ware.cell != cell);
    for device in level.devices.iter_mut().filter(|device| device.cell == cell) {
        device.used = !level.shifts.iter().any(|shift| shift.signal == device.signal)
            && !waiting.iter().any(|spawn| spawn.signal == device.signal);
        if !device.used {
            wares.push(Ware { cell, goods: Goods::Embers, price: 0, coin: Coin::Treasure });
        }
    }
}
