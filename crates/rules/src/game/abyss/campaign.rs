//! What a rule set of Abyss has beyond its combat.

use super::kit::{Kit, Outfit};
use super::populate::Population;
use super::run::AbyssOptions;
use crate::game::bestiary::CreatureKind;
use crate::game::condition::Condition;
use crate::game::fight::Scaling;
use crate::game::fight::relic::Relic;
use crate::game::ruleset::Ruleset;
use crate::game::spells::Spell;
use crate::game::ware::Goods;
use crate::world::regions::Route;

pub type AbyssRuleset = Ruleset<Campaign>;

#[derive(Clone, Copy, Debug)]
pub struct Campaign {
    pub route: Route,
    pub population: Population,
    /// The boss of each level that has one. Its arena is what puts it there.
    pub bosses: &'static [(u32, CreatureKind)],
    pub stock: Stock,
    /// For Easy, Normal and Hard.
    pub scalings: [Scaling; 3],
    pub kits: &'static [Outfit],
    /// The days take them in turn.
    pub twists: &'static [Condition],
    /// Each rung has the hardships of those below it, and adds its own.
    pub rungs: &'static [Condition],
}

/// What is offered on pedestals, stalls and shrines. Prices are in treasure, at a stall.
#[derive(Clone, Copy, Debug)]
pub struct Stock {
    /// They are shuffled from this order, with the spells after them.
    pub relics: &'static [(Relic, u32)],
    pub spells: &'static [Spell],
    pub healing_price: u32,
    pub embers_price: u32,
    /// Of anything else.
    pub usual_price: u32,
    /// Each depth adds this percentage to the pedlar's prices.
    pub inflation: u32,
}

impl Stock {
    pub fn relics(&self) -> impl Iterator<Item = Relic> {
        self.relics.iter().map(|&(relic, _)| relic)
    }

    pub fn price(&self, goods: Goods) -> u32 {
        let listed = self.relics.iter().find(|&&(relic, _)| goods == Goods::Relic(relic));
        match goods {
            Goods::Healing => self.healing_price,
            Goods::Embers => self.embers_price,
            _ => listed.map_or(self.usual_price, |&(_, price)| price),
        }
    }
}

impl Campaign {
    pub fn outfit(&self, kit: Kit) -> &'static Outfit {
        self.kits.iter().find(|outfit| outfit.kit == kit).expect("a run has one of its rule set's kits")
    }

    /// Each kind that it has, with the first depth at which it is met, in the order of meeting.
    pub fn first_depths(&self) -> Vec<(u32, CreatureKind)> {
        let Population { introductions, first_mimic_depth, .. } = self.population;
        let mut kinds: Vec<_> = introductions.iter().map(|&(depth, (_, group))| (depth, group[0])).collect();
        kinds.push((first_mimic_depth, CreatureKind::Mimic));
        kinds.extend(self.bosses);
        kinds.sort_by_key(|&(depth, _)| depth);
        kinds
    }
}

impl AbyssRuleset {
    /// Whether it has the kit and the weapon that these name.
    pub fn offers(&self, options: AbyssOptions) -> bool {
        self.combat.has_weapon(options.weapon)
            && self.campaign.kits.iter().any(|outfit| outfit.kit == options.kit)
    }
}
