//! What fighting carries from tick to tick, beyond the scene. It is all plain data.

use enumset::EnumSet;
use glam::Vec2;
use minicbor::{Decode, Encode};
use serde::Serialize;

use super::relic::Relic;
use crate::codec::plain;
use crate::game::condition::Condition;
use crate::game::count;
use crate::world::seed::Random;

const FIRST_EMBERS: u32 = 3;
pub const MOST_EMBERS: u32 = 6;
const CHILL_HEALING: u32 = 4;

#[derive(Clone, Debug, Encode, Decode)]
#[rustfmt::skip]
pub struct FightState {
    #[n(0)] #[cbor(with = "plain")] pub random: Random,
    #[n(1)] pub treasure: u32,
    #[n(2)] pub embers: u32,
    #[n(3)] pub has_key: bool,
    #[n(4)] #[cbor(with = "plain")] pub relics: EnumSet<Relic>,
    /// The way that the latest dash went, or zero if it was cut short.
    #[n(5)] #[cbor(with = "plain")] pub dash: Vec2,
    /// The tick on which the player last tried to cast with no ember.
    #[n(6)] pub fizzled_at: Option<u32>,
    /// The tick on which the ward last took a blow.
    #[n(7)] pub warded_at: Option<u32>,
    /// The tick on which a shut door last drew attention to itself.
    #[n(8)] pub door_noticed_at: Option<u32>,
    /// The tick on which the run's first boss died.
    #[n(9)] pub boss_fell_at: Option<u32>,
    #[n(10)] pub tally: Tally,
    #[n(11)] #[cbor(default, with = "plain")] pub conditions: EnumSet<Condition>,
    /// The tick of the latest wound for which the leech gave a heart back.
    #[n(12)] pub rallied_at: Option<u32>,
}

/// The figures for the summary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Encode, Decode)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[rustfmt::skip]
pub struct Tally {
    #[n(0)] pub kills: u32,
    /// All the treasure that was found, whether kept, spent or lost.
    #[n(1)] pub gathered: u32,
    #[n(2)] pub secrets: u32,
    #[n(3)] pub deaths: u32,
    /// Whether the run may set a record: it began at the top and has skipped nothing.
    #[n(4)] pub ranked: bool,
}

impl FightState {
    pub fn new(random: Random, ranked: bool) -> Self {
        Self {
            random,
            treasure: 0,
            embers: FIRST_EMBERS,
            has_key: false,
            relics: EnumSet::new(),
            dash: Vec2::ZERO,
            fizzled_at: None,
            warded_at: None,
            door_noticed_at: None,
            boss_fell_at: None,
            tally: Tally { ranked, ..Tally::default() },
            conditions: EnumSet::new(),
            rallied_at: None,
        }
    }

    pub fn has(&self, relic: Relic) -> bool {
        self.relics.contains(relic)
    }

    pub fn is_under(&self, condition: Condition) -> bool {
        self.conditions.contains(condition)
    }

    /// The most health that a campfire restores.
    pub fn campfire_healing(&self) -> u32 {
        if self.is_under(Condition::Chill) { CHILL_HEALING } else { u32::MAX }
    }

    pub fn gain_treasure(&mut self, amount: u32) -> u32 {
        count::add(&mut self.treasure, amount);
        count::add(&mut self.tally.gathered, amount);
        amount
    }

    /// Returns how many there was room for.
    pub fn gain_embers(&mut self, amount: u32) -> u32 {
        let gained = amount.min(MOST_EMBERS.saturating_sub(self.embers));
        self.embers += gained;
        gained
    }
}
