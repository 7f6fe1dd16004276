//! The letters and the words of a typed dungeon, for its reader and for an editor.

use std::sync::LazyLock;

use serde::Serialize;
use strum::VariantArray;

use super::wares;
use crate::game::bestiary::CreatureKind;
use crate::game::item::ItemKind;
use crate::game::legend::Thing;
use crate::game::ware::Goods;
use crate::world::device::DeviceKind;
use crate::world::level::{Fixture, Prop};
use crate::world::terrain::Ground;
use crate::world::text::{TILES, Vocabulary};

/// Letters that stand for more than a name. They mean the same in Abyss's own rooms.
pub(super) const SHORTHAND: [(char, &str); 10] = [
    ('~', "water, floor -.2"),
    ('%', "lava, floor -.3"),
    ('_', "void"),
    ('1', "floor .3"),
    ('2', "floor .6"),
    ('3', "floor .9"),
    ('4', "floor 1.2"),
    ('5', "floor 1.5"),
    ('6', "floor 1.8"),
    ('t', "torch"),
];

static LEGEND: LazyLock<Vec<(char, &str)>> =
    LazyLock::new(|| things().map(|thing| (thing.letter(), thing.name())).collect());
static CREATURES: LazyLock<Vec<&str>> =
    LazyLock::new(|| CreatureKind::VARIANTS.iter().map(|kind| kind.name()).collect());
static WARES: LazyLock<Vec<(String, DeviceKind)>> =
    LazyLock::new(|| wares::all().into_iter().map(wares::entry).collect());

/// A word, or a letter that needs no line of its own.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GlossaryEntry {
    pub letter: Option<char>,
    pub name: &'static str,
    pub group: &'static str,
}

/// All but those that only a mode or an incident can bring.
fn things() -> impl Iterator<Item = Thing> {
    Thing::all().filter(|thing| {
        !matches!(
            thing,
            Thing::Creature(CreatureKind::Monster | CreatureKind::Thief | CreatureKind::Prisoner)
                | Thing::Item(ItemKind::Gold)
        )
    })
}

pub(in crate::game) fn vocabulary() -> Vocabulary<'static> {
    Vocabulary { legend: &LEGEND, wares: &WARES, creatures: &CREATURES }
}

pub fn entries() -> Vec<GlossaryEntry> {
    let mut entries = Vec::new();
    let mut add = |letter, name, group| entries.push(GlossaryEntry { letter, name, group });
    add(Some('.'), "floor", "tile");
    for &(name, tile) in &TILES {
        add(Some(tile.letter()), name, "tile");
    }
    add(Some('@'), "start", "place");
    add(Some('>'), "exit", "place");
    for thing in things() {
        let group = match thing {
            Thing::Creature(kind) if kind.is_boss() => "boss",
            Thing::Creature(_) => "creature",
            Thing::Item(_) => "item",
            Thing::Trap => "trap",
        };
        add(Some(thing.letter()), thing.name(), group);
    }
    for (letter, words) in SHORTHAND {
        let name = words.split(',').next().unwrap_or(words);
        add(Some(letter), name, if letter == 't' { "light" } else { "ground" });
    }
    let is_new =
        |name: &&str| !name.starts_with('(') && SHORTHAND.iter().all(|entry| !entry.1.starts_with(name));
    let mut add_word = |name, group| _ = is_new(&name).then(|| add(None, name, group));
    for ground in Ground::VARIANTS {
        add_word(ground.into(), "ground");
    }
    for fixture in Fixture::VARIANTS {
        add_word(fixture.into(), "light");
    }
    for prop in Prop::VARIANTS {
        add_word(prop.into(), "prop");
    }
    for device in DeviceKind::VARIANTS {
        add_word(device.into(), "device");
    }
    for name in ["plate", "pushable", "leads to"] {
        add_word(name, "logic");
    }
    for (goods, (name, _)) in wares::all().into_iter().zip(&*WARES) {
        let group = match goods {
            Goods::Relic(_) => "relic",
            Goods::Weapon(_) => "weapon",
            Goods::Spell(_) => "spell",
            _ => "goods",
        };
        add(None, name, group);
    }
    entries
}
