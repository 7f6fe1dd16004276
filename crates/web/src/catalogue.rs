//! The facts about creatures, kits, conditions and relics that the page puts into words.

use serde::Serialize;
use strum::VariantArray;
use voidwalker_rules::game::abyss::{Campaign, Chronicle, Kit, Outfit};
use voidwalker_rules::game::bestiary::{CreatureKind, Facts};
use voidwalker_rules::game::condition::Condition;
use voidwalker_rules::game::description::Description;
use voidwalker_rules::game::fight::relic::{Relic, Row};
use voidwalker_rules::rulesets::{ABYSS, LATEST_ABYSS};
use wasm_bindgen::prelude::*;

use super::record::to_js;

/// What is offered and where it is met are those of the latest rules of Abyss.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Catalogue {
    /// The number of each rule set of Abyss, the latest last.
    rules: Vec<u32>,
    /// In the order that they are met, and then those that Abyss lacks.
    creatures: Vec<CreatureEntry>,
    kits: Vec<KitEntry>,
    conditions: Vec<ConditionEntry>,
    /// What each rung adds.
    hardships: Vec<Condition>,
    /// By family.
    relics: Vec<RelicEntry>,
    inscriptions: Vec<InscriptionEntry>,
    /// How many runs the history keeps.
    most_past_runs: u32,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct CreatureEntry {
    kind: CreatureKind,
    #[serde(flatten)]
    facts: Facts,
    first_met: Option<Whereabouts>,
}

#[derive(Serialize, tsify::Tsify)]
struct Whereabouts {
    depth: u32,
    region: &'static str,
}

#[derive(Serialize, tsify::Tsify)]
struct KitEntry {
    kit: Kit,
    text: Description,
    deed: Option<&'static str>,
    health: u32,
    gifts: Vec<Description>,
}

#[derive(Serialize, tsify::Tsify)]
struct ConditionEntry {
    condition: Condition,
    text: Description,
}

#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct RelicEntry {
    family: u32,
    family_name: &'static str,
    text: Description,
}

#[derive(Serialize, tsify::Tsify)]
struct InscriptionEntry {
    line: &'static str,
    /// Absent for a line of a drawn room.
    region: Option<&'static str>,
}

fn region_at(campaign: &Campaign, depth: u32) -> &'static str {
    campaign.route.leg(depth).region.short_name()
}

fn creatures(campaign: &Campaign) -> Vec<CreatureEntry> {
    let met = campaign.first_depths();
    let others = CreatureKind::VARIANTS.iter().filter(|&&kind| met.iter().all(|&(_, other)| other != kind));
    let entry = |kind: CreatureKind, depth: Option<u32>| CreatureEntry {
        kind,
        facts: kind.facts(),
        first_met: depth.map(|depth| Whereabouts { depth, region: region_at(campaign, depth) }),
    };
    met.iter()
        .map(|&(depth, kind)| entry(kind, Some(depth)))
        .chain(others.map(|&kind| entry(kind, None)))
        .collect()
}

fn kit(&Outfit { kit, health, gifts }: &Outfit) -> KitEntry {
    KitEntry {
        kit,
        text: kit.text(),
        deed: kit.deed(),
        health,
        gifts: gifts.iter().map(|gift| gift.text()).collect(),
    }
}

fn relics(campaign: &Campaign) -> Vec<RelicEntry> {
    let mut rows: Vec<_> = campaign.stock.relics().map(Relic::row).collect();
    rows.sort_by_key(|row| row.family);
    let entry = |Row { family, text }| RelicEntry { family: family as u32, family_name: family.name(), text };
    rows.into_iter().map(entry).collect()
}

#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue() -> JsValue {
    let campaign = &LATEST_ABYSS.campaign;
    let condition = |&condition: &Condition| ConditionEntry { condition, text: condition.text() };
    let inscription =
        |(depth, line)| InscriptionEntry { line, region: (depth > 0).then(|| region_at(campaign, depth)) };
    to_js(&Catalogue {
        rules: ABYSS.iter().map(|ruleset| ruleset.number).collect(),
        creatures: creatures(campaign),
        kits: campaign.kits.iter().map(kit).collect(),
        conditions: Condition::VARIANTS.iter().map(condition).collect(),
        hardships: campaign.rungs.into(),
        relics: relics(campaign),
        inscriptions: Chronicle::inscriptions(&campaign.route).map(inscription).collect(),
        most_past_runs: voidwalker_storage::MOST_RUNS as u32,
    })
}
