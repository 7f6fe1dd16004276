//! The choice between levels. It never holds up the rules: an offer lasts until the next tick,
//! whose command may buy one relic of it.

use rand::seq::SliceRandom;

use super::campaign::Campaign;
use crate::game::event::EventKind;
use crate::game::fight::relic::Relic;
use crate::game::fight::{Fight, FightState};
use crate::game::scene::Scene;
use crate::input::{Command, PURCHASES};
use crate::world::seed::Random;

pub type Offer = [Option<Relic>; PURCHASES.len()];

pub fn stock(campaign: &Campaign, fight: &FightState, random: &mut Random) -> Offer {
    // The whole table is shuffled, so a seed shows much the same wares whatever was bought before.
    let mut relics: Vec<_> = campaign.wares.iter().map(|&(relic, _)| relic).collect();
    relics.shuffle(random);
    let mut unowned = relics.into_iter().filter(|&relic| !fight.has(relic));
    PURCHASES.map(|_| unowned.next())
}

pub fn price(campaign: &Campaign, fight: &FightState, relic: Relic) -> u32 {
    let first_price = campaign.wares.iter().find(|ware| ware.0 == relic).map_or(0, |ware| ware.1);
    first_price + campaign.price_rise * fight.relics.len() as u32
}

pub fn can_afford_any(campaign: &Campaign, fight: &FightState, offer: Offer) -> bool {
    offer.into_iter().flatten().any(|relic| price(campaign, fight, relic) <= fight.treasure)
}

/// Buys what `command` asks for, if the treasure is there.
pub fn trade(campaign: &Campaign, scene: &mut Scene, fight: &mut Fight, offer: Offer, command: Command) {
    let wanted =
        PURCHASES.into_iter().zip(offer).find_map(|(action, relic)| relic.filter(|_| command.has(action)));
    if let Some(relic) = wanted.filter(|&relic| price(campaign, &fight.state, relic) <= fight.state.treasure)
    {
        fight.state.treasure -= price(campaign, &fight.state, relic);
        fight.grant(scene, relic);
        scene.tell(EventKind::Bought { relic: relic.text().name });
    }
}
