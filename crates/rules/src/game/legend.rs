//! The things that a level can spawn, by letter and by name.

use std::sync::LazyLock;

use strum::VariantArray;

use super::bestiary::CreatureKind;
use super::item::ItemKind;
use crate::codec::Fault;
use crate::codec::plain::AsPlain;
use crate::world::device::NO_SIGNAL;
use crate::world::grid::Cell;
use crate::world::level::{Spawn, SpawnName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Creature(CreatureKind),
    Item(ItemKind),
    Trap,
}

/// What the reader of drawn levels needs to know.
pub static LEGEND: LazyLock<Vec<(char, &str)>> =
    LazyLock::new(|| Thing::all().map(|thing| (thing.letter(), thing.name())).collect());

impl Thing {
    pub fn all() -> impl Iterator<Item = Self> {
        let creatures = CreatureKind::VARIANTS.iter().copied().map(Self::Creature);
        creatures.chain(ItemKind::VARIANTS.iter().copied().map(Self::Item)).chain([Self::Trap])
    }

    pub fn of(spawn: &Spawn) -> Option<Self> {
        Self::named(spawn.name)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|thing| thing.name() == name)
    }

    pub fn creature(self) -> Option<CreatureKind> {
        if let Self::Creature(kind) = self { Some(kind) } else { None }
    }

    pub fn spawn(self, cell: Cell, asleep: bool) -> Spawn {
        Spawn { name: self.name(), cell, asleep, elite: false, signal: NO_SIGNAL }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Creature(kind) => kind.facts().letter,
            Self::Item(kind) => kind.letter(),
            Self::Trap => '^',
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Creature(kind) => kind.name(),
            Self::Item(kind) => kind.into(),
            Self::Trap => "spikes",
        }
    }
}

impl AsPlain for SpawnName {
    type Plain = String;

    fn to_plain(&self) -> String {
        (*self).into()
    }

    fn from_plain(name: String) -> Result<Self, Fault> {
        Thing::all().map(Thing::name).find(|&known| known == name).ok_or(Fault::Newer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::text;

    #[test]
    fn every_thing_can_be_drawn_by_its_own_letter_and_by_its_own_name() {
        for thing in Thing::all() {
            let level = text::read(&format!("é: {}\n@{}é", thing.name(), thing.letter()), &LEGEND).unwrap();
            assert_eq!(level.spawns.iter().map(Thing::of).collect::<Vec<_>>(), [Some(thing); 2]);
            assert!(
                text::read(&format!("@{}", thing.letter()), &[]).is_err(),
                "{thing:?} takes a tile's letter"
            );
        }
    }
}
