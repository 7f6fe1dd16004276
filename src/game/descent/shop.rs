//! The choice between levels. It never holds up the rules: an offer lasts until the next tick,
//! whose command may buy one relic of it.

use rand::seq::SliceRandom;

use super::locks;
use super::relic::{RELICS, Relic};
use super::run::Run;
use crate::game::event::EventKind;
use crate::game::scene::Scene;
use crate::input::{Command, PURCHASES};
use crate::world::seed::Random;

/// Each relic owned adds this to every price.
const PRICE_RISE: u32 = 35;
const HEART_HEALTH: u32 = 4;

pub type Offer = [Option<Relic>; PURCHASES.len()];

pub fn stock(run: &Run, random: &mut Random) -> Offer {
    // The whole table is shuffled, so a seed shows much the same wares whatever was bought before.
    let mut relics = RELICS.each_ref().map(|entry| entry.relic);
    relics.shuffle(random);
    let mut unowned = relics.into_iter().filter(|&relic| !run.has(relic));
    PURCHASES.map(|_| unowned.next())
}

pub fn price(run: &Run, relic: Relic) -> u32 {
    relic.entry().price + PRICE_RISE * run.relics.entries().count() as u32
}

pub fn can_afford_any(run: &Run) -> bool {
    run.offer.iter().flatten().any(|&relic| price(run, relic) <= run.treasure)
}

/// Buys what `command` asks for, if the treasure is there. Either way the offer lapses.
pub fn trade(scene: &mut Scene, run: &mut Run, command: Command) {
    let offer = std::mem::take(&mut run.offer);
    let wanted =
        PURCHASES.into_iter().zip(offer).find_map(|(action, relic)| relic.filter(|_| command.has(action)));
    if let Some(relic) = wanted.filter(|&relic| price(run, relic) <= run.treasure) {
        run.treasure -= price(run, relic);
        grant(scene, run, relic);
        scene.tell(EventKind::Bought { relic: relic.entry().name });
    }
}

pub fn grant(scene: &mut Scene, run: &mut Run, relic: Relic) {
    run.relics.insert(relic);
    if relic == Relic::Heart {
        scene.player.max_hp += HEART_HEALTH;
        scene.player.hp = scene.player.max_hp;
    }
    locks::chart(scene, run);
}
