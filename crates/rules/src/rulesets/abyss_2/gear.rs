//! What the player starts with, and what is offered on the way. No relic here only adds to a number.

use crate::game::abyss::{Kit, Outfit, Stock};
use crate::game::fight::relic::Relic::{
    self, Anvil, Bash, Bell, Brand, Buckler, Censer, Chalice, Chart, Cinders, Comet, Crescent, Drum, Eel,
    Flint, Gargoyle, Glove, Hood, Hook, Icicle, Janus, Leech, Mirror, Nail, Obol, Phoenix, Pitch, Poppy,
    Powder, Prism, Purse, Quill, Ram, Razor, Rime, Salamander, Scythe, Seal, Sleet, Spade, Thorns, Ward,
    Whistle, Wick, Wolf,
};
use crate::game::spells::Spell::{Frost, Gust};
use crate::game::ware::Goods::{self, Spell, Weapon};
use crate::game::weapons::WeaponKind::{Knives, Maul, Pike};
use crate::rulesets::abyss_1::gear as before;

pub const KITS: &[Outfit] = &[
    before::KITS[Kit::Wanderer as usize],
    before::KITS[Kit::Duellist as usize],
    Outfit {
        kit: Kit::Cutthroat,
        health: 6,
        gifts: &[Weapon(Knives), Goods::Relic(Wolf), Goods::Relic(Comet)],
    },
    Outfit {
        kit: Kit::Witch,
        health: 6,
        gifts: &[Weapon(Pike), Spell(Gust), Spell(Frost), Goods::Relic(Wick), Goods::Relic(Chalice)],
    },
    Outfit { kit: Kit::Breaker, health: 10, gifts: &[Weapon(Maul), Spell(Gust), Goods::Relic(Ram)] },
    before::KITS[Kit::Poacher as usize],
    Outfit { kit: Kit::Houndsman, health: 9, gifts: &[Goods::Relic(Whistle)] },
    Outfit { kit: Kit::Gaoler, health: 8, gifts: &[Weapon(Maul), Goods::Relic(Hook), Goods::Relic(Hood)] },
    Outfit {
        kit: Kit::Scrivener,
        health: 8,
        gifts: &[Weapon(Pike), Goods::Relic(Quill), Goods::Relic(Prism)],
    },
];

pub const STOCK: Stock = Stock {
    relics: RELICS,
    first_relics: &[
        Scythe, Razor, Prism, Powder, Thorns, Glove, Bell, Rime, Drum, Crescent, Brand, Cinders, Ram, Hook,
        Quill, Seal, Comet, Sleet, Censer, Leech, Whistle, Janus, Bash, Spade,
    ],
    spells: &[Frost, Gust, Frost, Gust],
    healing_price: 30,
    embers_price: 20,
    usual_price: 45,
    inflation: 70,
};

#[rustfmt::skip]
const RELICS: &[(Relic, u32)] = &[
    (Scythe, 40), (Mirror, 30), (Razor, 40), (Prism, 40), (Powder, 40), (Thorns, 30),
    (Ward, 50), (Chart, 25), (Glove, 50), (Bell, 40), (Flint, 50), (Buckler, 40),
    (Rime, 50), (Drum, 55), (Crescent, 50), (Brand, 40), (Pitch, 40), (Salamander, 30),
    (Cinders, 35), (Chalice, 30), (Ram, 40), (Wolf, 30), (Eel, 30), (Anvil, 30),
    (Gargoyle, 40), (Obol, 35), (Phoenix, 70), (Hook, 40), (Quill, 50), (Hood, 40),
    (Seal, 55), (Comet, 40), (Sleet, 40), (Wick, 30), (Censer, 50), (Leech, 60),
    (Whistle, 50), (Nail, 40), (Purse, 35), (Janus, 40), (Bash, 40), (Icicle, 40),
    (Spade, 45), (Poppy, 40),
];
