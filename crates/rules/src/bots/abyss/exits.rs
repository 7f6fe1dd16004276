//! Which of two exits a bot of Abyss takes.

use crate::bots::senses::View;
use crate::game::abyss::{Promise, Reward};
use crate::world::grid::Cell;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preference {
    /// Healing when it is hurt, and otherwise relics, even at a risk.
    #[default]
    Need,
    First,
    Second,
    Risk,
    Safety,
}

/// The exit that it will not take, where there are two.
pub fn spurned(view: &View, preference: Preference) -> Option<Cell> {
    let is_hurt = 3 * view.status.hp <= 2 * view.status.max_hp;
    let worth = |Promise { reward, risk }| {
        let of_reward = match reward {
            Reward::Health | Reward::Pedlar if is_hurt => 6,
            Reward::Relic(_) | Reward::Health => 3,
            Reward::Treasure | Reward::Pedlar => 2,
            Reward::Weapon => 0,
        };
        let takes_risks = preference == Preference::Risk || (preference == Preference::Need && !is_hurt);
        let weight = if preference == Preference::Need { 1 } else { 10 };
        of_reward + risk.map_or(0, |_| if takes_risks { weight } else { -2 * weight })
    };
    let mut choices = view.signposts().filter_map(|signpost| Some((signpost.cell, worth(signpost.promise?))));
    let (first, second) = choices.next().zip(choices.next())?;
    let takes_first = match preference {
        Preference::First => true,
        Preference::Second => false,
        _ => first.1 >= second.1,
    };
    Some(if takes_first { second.0 } else { first.0 })
}
