//! Version 1 as it was released, in postcard. The order of these fields and variants is the
//! format, so nothing here may ever change.

use serde::{Deserialize, Serialize};

macro_rules! frozen {
    ($($item:item)*) => {
        $(
            #[derive(Deserialize, Serialize)]
            $item
        )*
    };
}

pub type Point = [f32; 2];
pub type Cell = [i32; 2];

frozen! {
    pub struct Snapshot {
        pub seed: String,
        pub depth: u32,
        pub tick: u32,
        pub arrived_at: u32,
        pub run: Run,
        pub player: Player,
        pub creatures: Vec<Creature>,
        pub items: Vec<Item>,
        pub bolts: Vec<Bolt>,
        pub traps: Vec<Trap>,
        pub start: Cell,
        pub heading: f32,
        pub exit: Cell,
        pub exit_sealed: bool,
        pub minimap_open: bool,
        /// Rows with spaces between them.
        pub tiles: String,
        pub doors: Vec<(Cell, u8)>,
        /// Rows as in `tiles`: `x` where the minimap shows the cell.
        pub seen: String,
    }

    pub struct Run {
        pub terms: Options,
        pub phase: Phase,
        pub random: Random,
        pub treasure: u32,
        pub embers: u32,
        pub has_key: bool,
        pub relics: Vec<Relic>,
        pub offer: [Option<Relic>; 3],
        pub dash: Option<Point>,
        pub fizzled_at: Option<u32>,
        pub warded_at: Option<u32>,
        pub door_noticed_at: Option<u32>,
        pub king_fell_at: Option<u32>,
        pub tally: Tally,
        /// A bit for each lesson learnt, from the lowest: walk, turn, attack, dash, cast and map.
        pub tutor: u8,
    }

    pub struct Options { pub difficulty: Difficulty, pub daily: bool }
    pub struct Random { pub s: [u32; 4] }
    pub struct Tally { pub kills: u32, pub gathered: u32, pub secrets: u32, pub deaths: u32, pub ranked: bool }

    pub struct Player {
        pub stance: Stance,
        pub previous: Stance,
        pub velocity: Point,
        pub hp: u32,
        pub max_hp: u32,
        pub swung_at: Option<u32>,
        pub hurt_at: Option<u32>,
        pub hurt_from: Point,
        pub cast_at: Option<u32>,
        pub dashed_at: Option<u32>,
        pub stride: f32,
    }

    pub struct Stance { pub position: Point, pub angle: f32, pub glance: f32 }

    pub struct Creature {
        pub kind: CreatureKind,
        pub position: Point,
        pub previous: Point,
        pub hp: u32,
        pub pose: Pose,
        pub posed_at: u32,
        pub hurt_at: Option<u32>,
        pub mind: Mind,
    }

    pub struct Mind {
        pub hunting: bool,
        pub pose_ends: u32,
        pub aim: Point,
        pub velocity: Point,
        pub glide_ends: u32,
        pub next_step: u32,
        pub next_hit: u32,
        pub recoil: Point,
        pub brushed_at: Option<u32>,
        pub stage: u8,
        pub attacks: u8,
    }

    pub struct Item { pub kind: ItemKind, pub position: Point }

    pub struct Bolt {
        pub position: Point,
        pub previous: Point,
        pub friendly: bool,
        pub velocity: Point,
        pub caster: Option<CreatureKind>,
    }

    pub struct Trap { pub cell: Cell, pub spikes: Spikes }
}

mod today {
    pub use crate::game::bestiary::CreatureKind;
    pub use crate::game::creature::Pose;
    pub use crate::game::descent::Difficulty;
    pub use crate::game::fight::relic::Relic;
    pub use crate::game::hazard::Spikes;
    pub use crate::game::item::ItemKind;
    pub use crate::game::mode::Phase;
}

macro_rules! frozen_enums {
    ($($name:ident { $($variant:ident),* })*) => {
        frozen! {$(
            #[derive(Clone, Copy)]
            #[serde(rename_all = "kebab-case")]
            pub enum $name { $($variant),* }
        )*}

        $(
            impl From<$name> for today::$name {
                fn from(old: $name) -> Self {
                    match old {
                        $($name::$variant => Self::$variant,)*
                    }
                }
            }
        )*
    };
}

frozen_enums! {
    Difficulty { Easy, Normal, Hard }
    Phase { Playing, Over, Won }
    CreatureKind { Skull, Rat, Cultist, Brute, Mimic, Bloat, King, Monster }
    Pose { Asleep, Active, WindUp, Strike, Open }
    ItemKind { Health, Treasure, Hoard, Ember, Key, Gold }
    Spikes { Down, Trembling, Up }
    Relic {
        Pike, Scythe, Quicksilver, Maul, Misericorde, Mirror, Feather, Razor, Spur, Prism, Powder, Tinder, Fang,
        Thorns, Ward, Heart, Tithe, Chart
    }
}
