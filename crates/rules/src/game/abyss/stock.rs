//! Puts a ware on each pedestal, rack, stall and shrine of a level.

use enumset::EnumSet;
use minicbor::{Decode, Encode};
use rand::RngExt;
use rand::seq::SliceRandom;

use super::promise::{Gift, Promise, Reward};
use super::run::AbyssRun;
use crate::codec::plain;
use crate::game::condition::Condition;
use crate::game::fight::FightState;
use crate::game::fight::relic::Relic;
use crate::game::scene::Scene;
use crate::game::ware::{Coin, Goods, Ware};
use crate::world::device::{Device, DeviceKind, FIRST_GIFT, Signal};
use crate::world::grid::Cell;
use crate::world::seed::Random;

/// Usury adds this percentage to the pedlar's prices.
const USURY: u32 = 50;

/// A device whose ware was taken, or vanished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Emptied {
    /// As [`AbyssRun::place`] gives it.
    #[n(0)] place: u32,
    #[n(1)] #[cbor(with = "plain")] cell: Cell,
}

/// The top of the pile. If the run began with that, one from the bottom takes its place, so that nothing else moves.
fn deal(pile: &mut Vec<Goods>, run: &AbyssRun) -> Option<Goods> {
    deal_such(pile, run, |_| true)
}

/// The same, of those that `suit`.
fn deal_such(pile: &mut Vec<Goods>, run: &AbyssRun, suits: impl Fn(Goods) -> bool) -> Option<Goods> {
    let top = pile.remove(pile.iter().rposition(|&goods| suits(goods))?);
    let spare = pile.iter().position(|&goods| suits(goods) && !run.gives(goods));
    Some(if run.gives(top) { pile.remove(spare?) } else { top })
}

/// What a pedestal bears, which its `signal` tells if it is a gift.
fn deal_for_pedestal(
    pile: &mut Vec<Goods>,
    run: &AbyssRun,
    signal: Signal,
    promise: Option<Promise>,
) -> Option<Goods> {
    let is_gift = |gift: Gift| signal == gift.signal();
    let is_wanted = |relic: Relic| match promise.map(|promise| promise.reward) {
        Some(Reward::Relic(family)) if is_gift(Gift::Relic) => relic.row().family == family,
        _ => !is_gift(Gift::FirstRelic) || run.ruleset.campaign.stock.first_relics.contains(&relic),
    };
    match signal {
        _ if is_gift(Gift::Healing) => Some(Goods::Healing),
        _ if is_gift(Gift::Vigour) => Some(Goods::Vigour),
        FIRST_GIFT.. => {
            deal_such(pile, run, |goods| matches!(goods, Goods::Relic(relic) if is_wanted(relic)))
        }
        _ => deal(pile, run),
    }
}

pub fn lay_out(
    scene: &mut Scene,
    run: &AbyssRun,
    fight: &FightState,
    promise: Option<Promise>,
    random: &mut Random,
) {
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
    let (place, mut stalls) = (run.place(scene.level.depth), 0_u32);
    // Gifts are dealt first, so that no other pedestal takes the last of a family.
    let (gifts, others): (Vec<&Device>, _) =
        scene.level.devices.iter().partition(|device| device.signal >= FIRST_GIFT);
    for device in gifts.into_iter().chain(others) {
        let (goods, price, coin) = match device.kind {
            DeviceKind::Pedestal => {
                (deal_for_pedestal(&mut boons, run, device.signal, promise), 0, Coin::Treasure)
            }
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

pub fn was_emptied(scene: &Scene, run: &AbyssRun, cell: Cell) -> bool {
    run.emptied.contains(&Emptied { place: run.place(scene.level.depth), cell })
}

pub fn note_emptied(scene: &Scene, run: &mut AbyssRun) {
    use DeviceKind::{Pedestal, Rack, Shrine, Stall};
    for device in &scene.level.devices {
        let emptied = Emptied { place: run.place(scene.level.depth), cell: device.cell };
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
        device.used = !device.part.is_some_and(|part| level.script.role_of(part).has_effect())
            && !level.shifts.iter().any(|shift| shift.signal == device.signal)
            && !waiting.iter().any(|spawn| spawn.signal == device.signal);
        if !device.used {
            wares.push(Ware { cell, goods: Goods::Embers, price: 0, coin: Coin::Treasure });
        }
    }
}
