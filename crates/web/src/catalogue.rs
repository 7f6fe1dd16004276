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
use enumset::EnumSet;
use voidwalker_picture::render::Portraits;
use voidwalker_rules::game::abyss::AbyssRuleset;
use voidwalker_rules::game::abyss::incident::Incident;
use voidwalker_rules::game::abyss::milestones::{MILESTONES, Prize};
use voidwalker_rules::world::regions::Region;

/// What is offered and where it is met are those of the latest rules of Abyss.
#[derive(Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
struct Catalogue {
    /// The number of each rule set of Abyss, the latest last.
    rules: Vec<u32>,
    /// By region.
    creatures: Vec<CreatureEntry>,
    kits: Vec<KitEntry>,
    conditions: Vec<ConditionEntry>,
    /// What each rung adds.
    hardships: Vec<Condition>,
    /// By family.
    relics: Vec<RelicEntry>,
    inscriptions: Vec<InscriptionEntry>,
    incidents: Vec<IncidentEntry>,
    /// Of the king's story, in the order that they open.
    chapters: Vec<ChapterEntry>,
    /// A portrait's columns and rows, and the beats after which it repeats.
    portrait: [u32; 3],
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
    /// Absent for one that may be anywhere.
    region: Option<&'static str>,
}

#[derive(Serialize, tsify::Tsify)]
struct IncidentEntry {
    incident: &'static str,
    text: Description,
}

#[derive(Serialize, tsify::Tsify)]
struct ChapterEntry {
    text: Description,
    /// The sum of depths, over all runs, that opens it.
    depths: u32,
}

#[derive(Serialize, tsify::Tsify)]
struct KitEntry {
    kit: Kit,
    text: Description,
    deed: Option<&'static str>,
    /// Or else the sum of depths, over all runs, that opens it.
    depths: Option<u32>,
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
    /// Whether only older rules have it.
    is_retired: bool,
    text: Description,
}

#[derive(Serialize, tsify::Tsify)]
struct InscriptionEntry {
    line: &'static str,
    /// Absent for a line of a drawn room.
    region: Option<&'static str>,
}

fn creatures(ruleset: &AbyssRuleset) -> Vec<CreatureEntry> {
    let haunt = |kind| ruleset.combat.species(kind).map(|_| ruleset.campaign.haunt_of(kind));
    let mut kinds = CreatureKind::VARIANTS.to_vec();
    kinds.sort_by_key(|&kind| {
        haunt(kind).map(|(region, depth)| (region.is_none(), region, kind.is_boss(), depth))
    });
    let whereabouts = |(region, depth): (Option<Region>, u32)| Whereabouts {
        depth,
        region: region.map(Region::short_name),
    };
    kinds
        .into_iter()
        .map(|kind| CreatureEntry { kind, facts: kind.facts(), first_met: haunt(kind).map(whereabouts) })
        .collect()
}

fn chapters() -> Vec<ChapterEntry> {
    let chapter = |&(depths, prize)| {
        if let Prize::Chapter(text) = prize { Some(ChapterEntry { text, depths }) } else { None }
    };
    MILESTONES.iter().filter_map(chapter).collect()
}

fn kit(&Outfit { kit, health, gifts }: &Outfit) -> KitEntry {
    KitEntry {
        kit,
        text: kit.text(),
        deed: kit.deed(),
        depths: MILESTONES
            .iter()
            .find(|row| matches!(row.1, Prize::Kit(prize) if prize == kit))
            .map(|row| row.0),
        health,
        gifts: gifts.iter().map(|gift| gift.text()).collect(),
    }
}

/// Those of every rule set, so that no page is lost from a journal.
fn relics(campaign: &Campaign) -> Vec<RelicEntry> {
    let all: EnumSet<Relic> = ABYSS.iter().flat_map(|ruleset| ruleset.campaign.stock.relics()).collect();
    let mut relics = Vec::from_iter(all);
    relics.sort_by_key(|relic| relic.row().family);
    let entry = |relic: Relic| {
        let (Row { family, text }, is_retired) =
            (relic.row(), campaign.stock.relics().all(|other| other != relic));
        RelicEntry { family: family as u32, family_name: family.name(), text, is_retired }
    };
    relics.into_iter().map(entry).collect()
}

#[wasm_bindgen(unchecked_return_type = "Catalogue")]
pub fn catalogue() -> JsValue {
    let campaign = &LATEST_ABYSS.campaign;
    let condition = |&condition: &Condition| ConditionEntry { condition, text: condition.text() };
    let inscription = |(region, line): (Option<Region>, _)| InscriptionEntry {
        line,
        region: region.map(Region::short_name),
    };
    let incident = |&incident: &Incident| IncidentEntry { incident: incident.into(), text: incident.text() };
    to_js(&Catalogue {
        rules: ABYSS.iter().map(|ruleset| ruleset.number).collect(),
        creatures: creatures(LATEST_ABYSS),
        incidents: Incident::VARIANTS.iter().map(incident).collect(),
        chapters: chapters(),
        portrait: [Portraits::SIZE[0], Portraits::SIZE[1], Portraits::BEATS].map(|it| it as u32),
        kits: campaign.kits.iter().map(kit).collect(),
        conditions: Condition::VARIANTS.iter().map(condition).collect(),
        hardships: campaign.rungs.into(),
        relics: relics(campaign),
        inscriptions: Chronicle::inscriptions(&campaign.route).map(inscription).collect(),
        most_past_runs: voidwalker_storage::MOST_RUNS as u32,
    })
}
