//! Creatures as rows of a table. Each rule set has its own rows, and `facts.rs` has what they share.

mod facts;
mod kinds;

use std::ops::Index;

use minicbor::{Decode, Encode};

use super::bosses::Boss;
use super::fight::Behaviour;
use super::item::ItemKind;
use super::player::WADING_PACE;
use super::time::seconds;
use crate::world::script::RoleId;
pub use facts::Facts;
pub use kinds::CreatureKind;

/// What a blow does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenStruck {
    /// It is hurt, and loses the attack it was making.
    Staggers,
    /// It is hurt, and carries on.
    Endures,
    /// Blades and embers glance off, except while it is open.
    Deflects,
    /// Whatever is not a heavy blow glances off its front, except while it is open.
    Blocks,
    /// An ember kills it. Anything else starts its wind-up.
    Swells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sleep {
    Never,
    /// Only where a condition puts the whole level to sleep.
    Rarely,
    /// Then, or where the level says so.
    Sometimes,
    /// It is always found asleep.
    AtFirst,
}

#[derive(Clone, Copy, Debug)]
pub struct Species {
    /// What it looks and sounds like.
    pub kind: CreatureKind,
    /// Of a row that a level's script adds.
    pub role: Option<RoleId>,
    pub behaviour: Behaviour,
    /// The stages that it fights in, if it is a boss.
    pub boss: Option<&'static Boss>,
    /// How large it is drawn, against its art.
    pub size: f32,
    pub health: u32,
    /// What each depth below the first adds, for one that can be met at several.
    pub health_per_depth: u32,
    /// Whether no wound stays with it.
    pub is_deathless: bool,
    pub when_struck: WhenStruck,
    pub sleep: Sleep,
    /// What it passes for while it sleeps.
    pub disguise: Option<ItemKind>,
    /// Cells that a blow moves it.
    pub knock_back: f32,
    pub radius: f32,
    /// Cells that it keeps above the floor. Anything that does crosses ledges and gaps.
    pub hover: f32,
    /// The most cells above the floor that it hangs while it sleeps.
    pub hangs: f32,
    /// Cells a tick, and the share of that which it makes in water.
    pub speed: f32,
    pub wading: f32,
    /// Cells from which it shoots, if it does.
    pub range: f32,
    pub damage: u32,
    /// Whether its damage is the same at any depth, and lands however lately the player was hurt.
    pub hurts_by_touch: bool,
    /// The ticks for which it shows an attack, makes it, and is open after it.
    pub wind_up: u32,
    pub strike: u32,
    pub recovery: u32,
    /// What it may drop, with the chance as a percentage.
    pub loot: Option<(ItemKind, u32)>,
}

impl Species {
    /// A row with the usual values.
    pub const fn new(kind: CreatureKind, behaviour: Behaviour, health: u32) -> Self {
        Self {
            kind,
            behaviour,
            role: None,
            boss: None,
            size: 1.0,
            health,
            health_per_depth: 0,
            is_deathless: false,
            when_struck: WhenStruck::Endures,
            sleep: Sleep::Sometimes,
            disguise: None,
            knock_back: 0.4,
            radius: 0.3,
            hover: 0.0,
            hangs: 0.0,
            speed: 0.0,
            wading: WADING_PACE,
            range: 0.0,
            damage: 1,
            hurts_by_touch: false,
            wind_up: 0,
            strike: seconds(0.2),
            recovery: 0,
            loot: None,
        }
    }
}

/// A row's place in a [`Bestiary`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Encode, Decode)]
#[cbor(transparent)]
pub struct SpeciesId(u16);

/// The rows in play: those of the rule set, and then any that the level's script adds.
#[derive(Clone, Debug, Default)]
pub struct Bestiary(Vec<Species>);

impl Bestiary {
    pub fn of(rows: &[Species]) -> Self {
        Self(rows.into())
    }

    pub fn add(&mut self, row: Species) -> SpeciesId {
        self.0.push(row);
        SpeciesId(self.0.len() as u16 - 1)
    }

    pub fn get(&self, id: SpeciesId) -> Option<&Species> {
        self.0.get(usize::from(id.0))
    }

    /// The rule set's own row for `kind`.
    pub fn find(&self, kind: CreatureKind) -> Option<SpeciesId> {
        self.0.iter().position(|row| row.kind == kind).map(|index| SpeciesId(index as u16))
    }

    pub fn of_role(&self, role: RoleId) -> Option<SpeciesId> {
        self.0.iter().position(|row| row.role == Some(role)).map(|index| SpeciesId(index as u16))
    }

    /// For a kind that the run's own levels or bosses bring in.
    pub fn id_of(&self, kind: CreatureKind) -> SpeciesId {
        self.find(kind).unwrap_or_else(|| panic!("the rule set has no row for the {}", kind.name()))
    }
}

impl Index<SpeciesId> for Bestiary {
    type Output = Species;

    fn index(&self, id: SpeciesId) -> &Species {
        &self.0[usize::from(id.0)]
    }
}
