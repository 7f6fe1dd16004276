//! Wares that cost more than a player can have.

use super::Report;
use crate::game::abyss::FEWEST_HEARTS;
use crate::game::descent::Difficulty;
use crate::game::fight::HEART_HEALTH;
use crate::game::fight::interact::{HOARD_VALUE, TREASURE_VALUE};
use crate::game::fight::state::MOST_EMBERS;
use crate::game::item::ItemKind;
use crate::game::legend::Thing;
use crate::game::player::FULL_HEALTH;
use crate::world::device::DeviceKind::{Pedestal, Rack, Shrine, Stall};
use crate::world::grid::Cell;
use crate::world::text::{Code, Drawn, Price};

/// The most that a player can have gathered, in the levels so far.
pub struct Purse {
    treasure: u32,
    /// Any of them may add to full health.
    wares: u32,
    /// A death on Easy lays the treasure out again, and takes half. That can nearly double it.
    harvests: u32,
}

impl Purse {
    pub fn new(difficulty: Difficulty) -> Self {
        Self { treasure: 0, wares: 0, harvests: if difficulty == Difficulty::Easy { 2 } else { 1 } }
    }

    /// Takes in the next level. Returns the cells of the wares that nobody can pay for.
    pub fn check(&mut self, Drawn { level, offers, .. }: &Drawn, report: &mut Report) -> Vec<Cell> {
        let worths = level.all_spawns().map(|spawn| match Thing::of(&spawn) {
            Some(Thing::Item(ItemKind::Treasure)) => TREASURE_VALUE * self.harvests,
            Some(Thing::Item(ItemKind::Hoard)) => HOARD_VALUE * self.harvests,
            // What enemies leave is a matter of chance.
            Some(Thing::Creature(_)) => u32::MAX,
            _ => 0,
        });
        self.treasure =
            worths.chain(level.posts.iter().map(|_| u32::MAX)).fold(self.treasure, u32::saturating_add);
        let stands: Vec<_> = level
            .devices
            .iter()
            .filter(|device| matches!(device.kind, Pedestal | Rack | Shrine | Stall))
            .collect();
        self.wares += stands.len() as u32;

        let mut unpaid = Vec::new();
        for stand in stands {
            let is_toll =
                stand.kind == Stall && level.shifts.iter().any(|shift| shift.signal == stand.signal);
            let price = offers.iter().rfind(|offer| offer.cell == stand.cell).and_then(|offer| offer.price);
            let (price, most, coin) = match price {
                Some(Price::Treasure(price)) => (price, self.treasure, "treasure"),
                Some(Price::Embers(price)) => (price, MOST_EMBERS, "embers"),
                Some(Price::Hearts(price)) => {
                    (price, FULL_HEALTH - FEWEST_HEARTS + HEART_HEALTH * (self.wares - 1), "hearts")
                }
                None => (is_toll.into(), self.treasure, "treasure"),
            };
            if price > most {
                let message =
                    format!("Nobody can pay for this: by now a player has at most {most} {coin} to spend.");
                report.at_cell(stand.cell, Code::TooDear, &message);
                unpaid.push(stand.cell);
            }
        }
        unpaid
    }
}
