//! A condition that holds for one level, because of the exit that led there.

use minicbor::{Decode, Encode};

use super::devices::MOST_HEARTS;
use crate::game::arms::Motion;
use crate::game::condition::Condition;
use crate::game::fight::FightState;
use crate::game::scene::{Held, Scene};
use crate::game::spells::Spell;
use crate::game::weapons::WeaponKind;

/// With what must be given back when it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[rustfmt::skip]
pub struct Risk {
    #[n(0)] pub condition: Condition,
    /// What roulette began with.
    #[n(1)] pub weapon: WeaponKind,
    /// What a ransom took from full health, and from health.
    #[n(2)] withheld: [u8; 2],
}

impl Risk {
    /// Nothing if the whole run is under it.
    pub fn begin(condition: Condition, scene: &mut Scene, fight: &mut FightState) -> Option<Self> {
        fight.conditions.insert(condition).then_some(())?;
        let (weapon, player) = (scene.weapon(), &mut scene.player);
        let before = [player.max_hp, player.hp];
        match condition {
            Condition::Ransom => {
                player.max_hp = player.max_hp.div_ceil(2);
                player.hp = player.hp.min(player.max_hp);
            }
            // They are kept afterward.
            Condition::Sorcery => player.arms.spells |= Spell::Frost | Spell::Gust,
            _ => {}
        }
        Some(Self {
            condition,
            weapon,
            withheld: [before[0] - player.max_hp, before[1] - player.hp].map(|it| it as u8),
        })
    }

    pub fn end(self, scene: &mut Scene, fight: &mut FightState) {
        fight.conditions.remove(self.condition);
        let (player, [full, present]) = (&mut scene.player, self.withheld.map(u32::from));
        player.max_hp = (player.max_hp + full).min(MOST_HEARTS);
        player.hp = (player.hp + present).min(player.max_hp);
        if self.condition == Condition::Roulette {
            scene.held = Some(Held::Weapon(self.weapon));
            scene.player.arms.begin(Motion::Rest);
        }
    }
}
