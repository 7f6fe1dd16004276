//! Descent's part of the status: what its HUD, shop and summary show.

use serde::Serialize;

use super::relic::{Entry, Relics};
use super::run::{Run, Tally};
use super::tutor::Lesson;
use super::{Terms, bestiary, dash, harm, shop};
use crate::game::creature::CreatureKind;
use crate::game::scene::Scene;
use crate::input::PURCHASES;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a lamp of its own on the HUD")]
pub struct Standing {
    pub terms: Terms,
    pub embers: u32,
    pub has_key: bool,
    pub can_dash: bool,
    pub warded: bool,
    /// Whether the run has slain a king.
    pub victorious: bool,
    #[serde(serialize_with = "Relics::serialize_entries")]
    pub relics: Relics,
    pub offer: [Option<Ware>; PURCHASES.len()],
    /// While the boss is awake.
    pub boss: Option<Boss>,
    pub lesson: Option<Lesson>,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Ware {
    pub relic: &'static Entry,
    pub price: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Boss {
    pub hp: u32,
    pub max_hp: u32,
}

impl Standing {
    pub(super) fn of(scene: &Scene, run: &Run) -> Self {
        let king =
            scene.creatures.iter().find(|enemy| enemy.kind == CreatureKind::King && enemy.mind.hunting);
        Self {
            terms: run.terms,
            embers: run.embers,
            has_key: run.has_key,
            can_dash: dash::is_ready(scene, run),
            warded: harm::is_warded(scene, run),
            victorious: run.king_fell_at.is_some(),
            relics: run.relics,
            offer: run
                .offer
                .map(|slot| slot.map(|relic| Ware { relic: relic.entry(), price: shop::price(run, relic) })),
            boss: king.map(|king| Boss { hp: king.hp, max_hp: bestiary::species(king.kind).health }),
            lesson: run.tutor.lesson(scene, run),
            tally: run.tally,
        }
    }
}
