//! What a rule set of Abyss has beyond its combat.

use super::kit::{Kit, Outfit};
use super::populate::{Folk, Population};
use super::route::Route;
use super::run::AbyssOptions;
use crate::game::bestiary::CreatureKind;
use crate::game::condition::Condition;
use crate::game::fight::Scaling;
use crate::game::fight::relic::Relic;
use crate::game::ruleset::Ruleset;
use crate::game::spells::Spell;
use crate::game::ware::Goods;
use crate::world::regions::Region;

pub type AbyssRuleset = Ruleset<Campaign>;

#[derive(Clone, Copy, Debug)]
pub struct Campaign {
    pub route: Route,
    pub population: Population,

    pub stock: Stock,
    /// For Easy, Normal and Hard.
    pub scalings: [Scaling; 3],
    pub kits: &'static [Outfit],
    /// The first day whose daily is played under it, in days since 1970.
    pub first_daily: u32,
    /// The days take them in turn.
    pub twists: &'static [Condition],
    /// Each rung has the hardships of those below it, and adds its own.
    pub rungs: &'static [Condition],
    /// Ticks. A victory sooner than this, with no death, earns the best grade.
    pub swift_victory: u32,
    /// The latest version of a dungeon's text that it plays.
    pub text_version: u32,
    /// The text of its Arena, if it has one.
    pub arena: Option<&'static str>,
}

/// What is offered on pedestals, stalls and shrines. Prices are in treasure, at a stall.
#[derive(Clone, Copy, Debug)]
pub struct Stock {
    /// They are shuffled from this order, with the spells after them.
    pub relics: &'static [(Relic, u32)],
    /// Those that the first choice of a run is made from. Each is of use from the first fight on.
    pub first_relics: &'static [Relic],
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

    /// The first region that has `kind`, unless it may be anywhere, and the first depth at which it can be met.
    pub fn haunt_of(&self, kind: CreatureKind) -> (Option<Region>, u32) {
        if let Some((region, depth)) = self.route.lair_of(kind) {
            return (Some(region), depth);
        }
        let has_it = |folk: &&Folk| folk.groups.iter().any(|group| group.1.contains(&kind));
        (self.population.folk.iter().find(has_it).map(|folk| folk.region), self.population.first_depth(kind))
    }
}

impl AbyssRuleset {
    /// Whether it has the kit and the weapon that these name.
    pub fn offers(&self, options: AbyssOptions) -> bool {
        self.combat.has_weapon(options.weapon)
            && self.campaign.kits.iter().any(|outfit| outfit.kit == options.kit)
    }
}
