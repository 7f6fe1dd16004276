//! Puts a ware on each pedestal, rack, stall and shrine of a level.

use enumset::EnumSet;
use rand::RngExt;
use rand::seq::SliceRandom;
use strum::VariantArray;

use super::run::{AbyssRun, AbyssTerms};
use crate::game::condition::Condition;
use crate::game::fight::FightState;
use crate::game::fight::relic::Relic;
use crate::game::scene::Scene;
use crate::game::spells::Spell;
use crate::game::ware::{Coin, Goods, Ware};
use crate::game::weapons::WeaponKind;
use crate::world::device::DeviceKind;
use crate::world::grid::Cell;
use crate::world::seed::Random;

/// Each depth adds this percentage to the pedlar's prices.
const INFLATION: u32 = 4;
/// Usury adds this.
const USURY: u32 = 50;

/// A device whose ware was taken, or vanished: its place, as [`place_of`] gives it, and its cell.
pub type Emptied = (u32, Cell);

/// The top of the pile. If the terms gave that, one from the bottom takes its place, so that nothing else moves.
fn deal(pile: &mut Vec<Goods>, terms: AbyssTerms) -> Option<Goods> {
    let top = pile.pop()?;
    let spare = pile.iter().position(|&goods| !terms.gives(goods));
    Some(if terms.gives(top) { pile.remove(spare?) } else { top })
}

pub fn lay_out(scene: &mut Scene, run: &AbyssRun, fight: &FightState, random: &mut Random) {
    // All are shuffled before any is left out, so that a seed offers much the same whatever was taken before.
    let mut boons: Vec<_> = Relic::of_abyss().iter().map(Goods::Relic).collect();
    // Each is there thrice, or a run would seldom meet one.
    boons.extend([[Goods::Spell(Spell::Frost), Goods::Spell(Spell::Gust)]; 3].as_flattened());
    let mut weapons: Vec<_> = WeaponKind::VARIANTS.iter().copied().map(Goods::Weapon).collect();
    let (terms, held) = (run.terms, Goods::Weapon(scene.weapon()));
    // A kit's weapon changes places with the one that others start with.
    let left_out = if terms.gives(held) { Goods::Weapon(terms.weapon) } else { held };
    let (known, mut offered) = (scene.player.arms.spells, EnumSet::new());
    for pile in [&mut boons, &mut weapons] {
        pile.shuffle(random);
        pile.retain(|&goods| match goods {
            Goods::Relic(relic) => !fight.has(relic) || terms.gives(goods),
            Goods::Spell(spell) => (!known.contains(spell) || terms.gives(goods)) && offered.insert(spell),
            goods => goods != left_out,
        });
    }
    let mut deal_weapon = || weapons.pop().map(|goods| if goods == held { left_out } else { goods });
    let markup =
        100 + INFLATION * scene.level.depth + if fight.is_under(Condition::Usury) { USURY } else { 0 };
    let (place, mut stalls) = (place_of(scene, run), 0_u32);
    for device in &scene.level.devices {
        let (goods, price, coin) = match device.kind {
            DeviceKind::Pedestal => (deal(&mut boons, terms), 0, Coin::Treasure),
            DeviceKind::Rack => (deal_weapon(), 0, Coin::Treasure),
            DeviceKind::Stall => {
                stalls += 1;
                let goods = match stalls {
                    3 => deal_weapon(),
                    4 => Some(if random.random() { Goods::Vigour } else { Goods::Embers }),
                    _ => deal(&mut boons, terms),
                };
                let price = goods.map_or(0, Goods::price) * markup / 100;
                (goods, price.next_multiple_of(5), Coin::Treasure)
            }
            DeviceKind::Shrine => match random.random_range(0..4_u32) {
                0 => (Some(Goods::Vigour), 50, Coin::Treasure),
                1 => (Some(Goods::Healing), 3, Coin::Embers),
                _ => (deal(&mut boons, terms), 2, Coin::Hearts),
            },
            _ => continue,
        };
        scene.wares.push(Ware { cell: device.cell, goods: goods.unwrap_or(Goods::Vigour), price, coin });
    }
    for &(_, cell) in run.emptied.iter().filter(|emptied| emptied.0 == place) {
        take_back(scene, cell);
    }
}

/// A number for each level, and for each camp.
fn place_of(scene: &Scene, run: &AbyssRun) -> u32 {
    2 * scene.level.depth + u32::from(run.in_camp)
}

pub fn was_emptied(scene: &Scene, run: &AbyssRun, cell: Cell) -> bool {
    run.emptied.contains(&(place_of(scene, run), cell))
}

pub fn note_emptied(scene: &Scene, run: &mut AbyssRun) {
    use DeviceKind::{Pedestal, Rack, Shrine, Stall};
    for device in &scene.level.devices {
        let emptied = (place_of(scene, run), device.cell);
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
