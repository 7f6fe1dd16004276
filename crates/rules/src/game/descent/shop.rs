//! The choice between levels. It never holds up the rules: an offer lasts until the next tick,
//! whose command may buy one relic of it.

use rand::seq::SliceRandom;

use crate::game::event::EventKind;
use crate::game::fight::relic::Relic;
use crate::game::fight::{Fight, FightState};
use crate::game::scene::Scene;
use crate::input::{Command, PURCHASES};
use crate::world::seed::Random;

/// What the pedlar carries, with its price as a run's first relic. The order is part of every seed.
const WARES: [(Relic, u32); 18] = [
    (Relic::Pike, 70),
    (Relic::Scythe, 70),
    (Relic::Quicksilver, 90),
    (Relic::Maul, 50),
    (Relic::Misericorde, 80),
    (Relic::Mirror, 50),
    (Relic::Feather, 50),
    (Relic::Razor, 60),
    (Relic::Spur, 60),
    (Relic::Prism, 60),
    (Relic::Powder, 70),
    (Relic::Tinder, 60),
    (Relic::Fang, 90),
    (Relic::Thorns, 50),
    (Relic::Ward, 90),
    (Relic::Heart, 80),
    (Relic::Tithe, 40),
    (Relic::Chart, 40),
];
/// Each relic owned adds this to every price.
const PRICE_RISE: u32 = 35;

pub type Offer = [Option<Relic>; PURCHASES.len()];

pub fn stock(fight: &FightState, random: &mut Random) -> Offer {
    // The whole table is shuffled, so a seed shows much the same wares whatever was bought before.
    let mut relics = WARES.map(|(relic, _)| relic);
    relics.shuffle(random);
    let mut unowned = relics.into_iter().filter(|&relic| !fight.has(relic));
    PURCHASES.map(|_| unowned.next())
}

pub fn price(fight: &FightState, relic: Relic) -> u32 {
    let first_price = WARES.iter().find(|ware| ware.0 == relic).map_or(0, |ware| ware.1);
    first_price + PRICE_RISE * fight.relics.len() as u32
}

pub fn can_afford_any(fight: &FightState, offer: Offer) -> bool {
    offer.into_iter().flatten().any(|relic| price(fight, relic) <= fight.treasure)
}

/// Buys what `command` asks for, if the treasure is there.
pub fn trade(scene: &mut Scene, fight: &mut Fight, offer: Offer, command: Command) {
    let wanted =
        PURCHASES.into_iter().zip(offer).find_map(|(action, relic)| relic.filter(|_| command.has(action)));
    if let Some(relic) = wanted.filter(|&relic| price(&fight.state, relic) <= fight.state.treasure) {
        fight.state.treasure -= price(&fight.state, relic);
        fight.grant(scene, relic);
        scene.tell(EventKind::Bought { relic: relic.text().name });
    }
}
