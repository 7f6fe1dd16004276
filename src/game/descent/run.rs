//! What a run carries from tick to tick, beyond the scene. It is all plain data.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::relic::{Relic, Relics};
use super::shop::Offer;
use super::terms::Terms;
use super::tutor::Tutor;
use crate::game::status::Phase;
use crate::world::seed::Random;

pub const FIRST_EMBERS: u32 = 3;
pub const MOST_EMBERS: u32 = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub terms: Terms,
    pub phase: Phase,
    pub random: Random,
    pub treasure: u32,
    pub embers: u32,
    pub has_key: bool,
    pub relics: Relics,
    /// The relics for sale, until the next tick.
    pub offer: Offer,
    /// The way that the latest dash went.
    pub dash: Option<Vec2>,
    /// The tick on which the player last tried to cast with no ember.
    pub fizzled_at: Option<u32>,
    /// The tick on which the ward last took a blow.
    pub warded_at: Option<u32>,
    /// The tick on which a shut door last drew attention to itself.
    pub door_noticed_at: Option<u32>,
    /// The tick on which the run's first king died.
    pub king_fell_at: Option<u32>,
    pub tally: Tally,
    pub tutor: Tutor,
}

/// The figures for the summary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub kills: u32,
    /// All the treasure that was found, whether kept, spent or lost.
    pub gathered: u32,
    pub secrets: u32,
    pub deaths: u32,
    /// Whether the run may set a record: it began at the top and has skipped nothing.
    pub ranked: bool,
}

impl Run {
    pub fn new(terms: Terms, depth: u32, random: Random) -> Self {
        Self {
            terms,
            phase: Phase::Playing,
            random,
            treasure: 0,
            embers: FIRST_EMBERS,
            has_key: false,
            relics: Relics::default(),
            offer: Offer::default(),
            dash: None,
            fizzled_at: None,
            warded_at: None,
            door_noticed_at: None,
            king_fell_at: None,
            tally: Tally { ranked: depth == 1, ..Tally::default() },
            tutor: Tutor::default(),
        }
    }

    pub fn has(&self, relic: Relic) -> bool {
        self.relics.contains(relic)
    }

    pub fn gain_treasure(&mut self, amount: u32) -> u32 {
        self.treasure += amount;
        self.tally.gathered += amount;
        amount
    }

    /// Returns how many there was room for.
    pub fn gain_embers(&mut self, amount: u32) -> u32 {
        let gained = amount.min(MOST_EMBERS - self.embers);
        self.embers += gained;
        gained
    }
}
