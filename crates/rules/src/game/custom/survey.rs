//! Checks each level of a dungeon as it is first read, and gathers what is kept of them all.

use super::limits;
use super::name::Name;
use crate::game::abyss::AbyssRuleset;
use crate::game::legend::Thing;
use crate::game::ware::Goods;
use crate::rulesets::{ABYSS, LATEST_ABYSS};
use crate::world::device::{DeviceKind, OWN_SIGNALS, SignalSet, set_of};
use crate::world::level::Level;
use crate::world::regions::Region;
use crate::world::script::Text;
use crate::world::text::{Drawn, Meaning, Section, TextError};

pub struct Survey {
    pub level_names: Vec<Name>,
    /// The first rule set that has all its words, creatures and regions.
    pub oldest_rules: &'static AbyssRuleset,
    pub ids: Vec<(Text, u32)>,
    pub levels_before_weapon: u32,
    /// Whether something waits for a signal that only a death, a thing taken or a pedlar would give.
    /// In version 1 of the text it would wait for ever.
    pub awaits_version_2: bool,
    version: u32,
}

impl Survey {
    pub fn new(version: u32) -> Self {
        let (level_names, ids) = Default::default();
        Self {
            level_names,
            oldest_rules: ABYSS[0],
            ids,
            levels_before_weapon: 0,
            awaits_version_2: false,
            version,
        }
    }

    pub fn add(&mut self, section: &Section, drawn: &Drawn) -> Result<(), TextError> {
        self.level_names.push(Name::read(section.name)?);
        drawn.require_one_start()?;
        limits::check_level(section, drawn)?;
        let (level, depth) = (&drawn.level, self.level_names.len() as u32);
        let mut later = ABYSS.iter().filter(|ruleset| ruleset.number >= self.oldest_rules.number);
        let suits = |ruleset: &&&AbyssRuleset| {
            ruleset.campaign.text_version >= self.version && can_people(ruleset, level)
        };
        self.oldest_rules = later.find(suits).unwrap_or(&LATEST_ABYSS);
        for id in &level.script.ids {
            if self.ids.iter().all(|(known, _)| known != id) {
                self.ids.push((id.clone(), depth));
            }
        }
        if self.levels_before_weapon + 1 == depth && !offers_weapon(drawn) {
            self.levels_before_weapon = depth;
        }
        self.awaits_version_2 |= awaits_version_2(drawn);
        Ok(())
    }
}

fn can_people(ruleset: &AbyssRuleset, level: &Level) -> bool {
    let has_row = |spawn| !matches!(Thing::of(spawn), Some(Thing::Creature(kind)) if ruleset.combat.species(kind).is_none());
    let has_folk = ruleset.campaign.population.folk_of(Region::of(level.theme.scenery())).is_some();
    level.spawns.iter().all(has_row) && (has_folk || level.posts.is_empty())
}

fn offers_weapon(Drawn { level, offers, .. }: &Drawn) -> bool {
    let wares = super::wares::all();
    level.devices.iter().any(|device| device.kind == DeviceKind::Rack)
        || offers.iter().filter_map(|offer| offer.ware).any(|ware| matches!(wares[ware], Goods::Weapon(_)))
}

fn awaits_version_2(Drawn { meanings, .. }: &Drawn) -> bool {
    let all = |signals: &dyn Fn(&Meaning) -> SignalSet| {
        meanings.iter().fold(0, |all, meaning| all | signals(meaning))
    };
    let works = |meaning: &Meaning| meaning.device.is_some_and(|kind| kind != DeviceKind::Pedlar);
    let given = all(&|meaning| if works(meaning) { set_of(meaning.signal) } else { 0 });
    let named = all(&|meaning| {
        if meaning.spawns.is_empty() && meaning.device.is_none() { 0 } else { set_of(meaning.signal) }
    });
    all(&|meaning| meaning.description.role.when.signals()) & named & !given & OWN_SIGNALS != 0
}
