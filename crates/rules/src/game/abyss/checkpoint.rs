//! What the player had on coming to a typed level, which is what they have when it begins again.

use enumset::EnumSet;
use minicbor::{Decode, Encode};

use super::devices::MOST_HEARTS;
use crate::codec::plain;
use crate::game::arms::Arms;
use crate::game::count::LARGEST;
use crate::game::fight::relic::Relic;
use crate::game::fight::{FightState, Tally};
use crate::game::ruleset::Combat;
use crate::game::scene::{Held, Scene};
use crate::game::spells::Spell;

#[derive(Clone, Copy, Debug, Encode, Decode)]
#[rustfmt::skip]
pub struct Checkpoint {
    #[n(0)] hp: u32,
    #[n(1)] max_hp: u32,
    #[n(2)] held: Option<Held>,
    #[n(3)] #[cbor(with = "plain")] spells: EnumSet<Spell>,
    #[n(4)] spell: Spell,
    #[n(5)] reborn: bool,
    #[n(6)] treasure: u32,
    #[n(7)] embers: u32,
    #[n(8)] #[cbor(with = "plain")] relics: EnumSet<Relic>,
    #[n(9)] tally: Tally,
}

impl Checkpoint {
    pub fn take(scene: &Scene, &FightState { treasure, embers, relics, tally, .. }: &FightState) -> Self {
        let (player, arms) = (&scene.player, scene.player.arms);
        let (hp, max_hp, held) = (player.hp, player.max_hp, scene.held);
        Self {
            hp,
            max_hp,
            held,
            spells: arms.spells,
            spell: arms.spell,
            reborn: arms.reborn,
            treasure,
            embers,
            relics,
            tally,
        }
    }

    /// A run that has become unranked stays so.
    pub fn restore(self, scene: &mut Scene, fight: &mut FightState) {
        let player = &mut scene.player;
        (player.hp, player.max_hp, scene.held) = (self.hp, self.max_hp, self.held);
        player.arms = Arms { spells: self.spells, spell: self.spell, reborn: self.reborn, ..Arms::default() };
        (fight.treasure, fight.embers, fight.relics) = (self.treasure, self.embers, self.relics);
        fight.tally = Tally { ranked: fight.tally.ranked, ..self.tally };
    }

    /// For the audit of a save.
    pub fn is_possible(&self, combat: &Combat) -> bool {
        let Tally { kills, gathered, secrets, deaths, .. } = self.tally;
        (1..=self.max_hp).contains(&self.hp)
            && self.max_hp <= MOST_HEARTS
            && self.held.is_none_or(|held| matches!(held, Held::Weapon(kind) if combat.has_weapon(kind)))
            && !self.spells.is_empty()
            && [self.treasure, self.embers, kills, gathered, secrets, deaths]
                .iter()
                .all(|&count| count <= LARGEST)
    }
}
