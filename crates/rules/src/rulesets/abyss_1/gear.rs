//! What the player starts with, and what is offered on the way.

use crate::game::abyss::{Kit, Outfit, Stock};
use crate::game::fight::relic::Relic;
use crate::game::spells::Spell::{Frost, Gust};
use crate::game::ware::Goods::{self, Spell, Weapon};
use crate::game::weapons::WeaponKind::{Crossbow, Knives, Maul, Pike};

pub const KITS: &[Outfit] = &[
    Outfit { kit: Kit::Wanderer, health: 10, gifts: &[] },
    Outfit {
        kit: Kit::Duellist,
        health: 8,
        gifts: &[Goods::Relic(Relic::Glove), Goods::Relic(Relic::Buckler)],
    },
    Outfit {
        kit: Kit::Cutthroat,
        health: 6,
        gifts: &[Weapon(Knives), Goods::Relic(Relic::Feather), Goods::Relic(Relic::Spur)],
    },
    Outfit {
        kit: Kit::Witch,
        health: 6,
        gifts: &[
            Weapon(Pike),
            Spell(Gust),
            Spell(Frost),
            Goods::Relic(Relic::Tinder),
            Goods::Relic(Relic::Chalice),
        ],
    },
    Outfit { kit: Kit::Breaker, health: 10, gifts: &[Weapon(Maul), Spell(Gust), Goods::Relic(Relic::Belt)] },
    Outfit {
        kit: Kit::Poacher,
        health: 8,
        gifts: &[Weapon(Crossbow), Spell(Frost), Goods::Relic(Relic::Gargoyle)],
    },
];

pub const STOCK: Stock = Stock {
    relics: RELICS,
    first_relics: &[],
    // Each is there three times, or a run would seldom meet one.
    spells: &[Frost, Gust, Frost, Gust, Frost, Gust],
    healing_price: 40,
    embers_price: 30,
    usual_price: 70,
    inflation: 4,
};

/// Three of Descent's are left out: the weapons do the work of two, and the third would outdo the knives.
const RELICS: &[(Relic, u32)] = &[
    (Relic::Scythe, 70),
    (Relic::Quicksilver, 100),
    (Relic::Mirror, 50),
    (Relic::Feather, 70),
    (Relic::Razor, 70),
    (Relic::Spur, 70),
    (Relic::Prism, 70),
    (Relic::Powder, 70),
    (Relic::Tinder, 70),
    (Relic::Fang, 80),
    (Relic::Thorns, 50),
    (Relic::Ward, 80),
    (Relic::Heart, 90),
    (Relic::Tithe, 40),
    (Relic::Chart, 40),
    (Relic::Glove, 80),
    (Relic::Bell, 70),
    (Relic::Flint, 80),
    (Relic::Buckler, 70),
    (Relic::Rime, 80),
    (Relic::Hourglass, 70),
    (Relic::Drum, 90),
    (Relic::Crescent, 80),
    (Relic::Brand, 70),
    (Relic::Pitch, 70),
    (Relic::Salamander, 50),
    (Relic::Cinders, 60),
    (Relic::Chalice, 50),
    (Relic::Ram, 70),
    (Relic::Wolf, 50),
    (Relic::Eel, 50),
    (Relic::Anvil, 50),
    (Relic::Gargoyle, 70),
    (Relic::Belt, 70),
    (Relic::Obol, 60),
    (Relic::Phoenix, 120),
];
