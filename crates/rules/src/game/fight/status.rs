//! Fighting's part of the status.

use enumset::EnumSet;
use serde::{Serialize, Serializer};

use super::arms::guard;
use super::relic::Relic;
use super::state::{FightState, MOST_EMBERS, Tally};
use super::{dash, player_damage};
use crate::game::arms::Motion;
use crate::game::description::Description;
use crate::game::scene::Scene;
use crate::game::spells::Spell;
use crate::game::ware::Goods;
use crate::game::weapons::WeaponKind;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct FightStatus {
    pub embers: u32,
    pub most_embers: u32,
    pub is_armed: bool,
    pub has_key: bool,
    pub can_dash: bool,
    pub warded: bool,
    #[serde(serialize_with = "describe_relics")]
    #[cfg_attr(feature = "typescript", tsify(type = "Description[]"))]
    pub relics: EnumSet<Relic>,
    /// Those of them that worked once, and will not again.
    #[serde(serialize_with = "describe_relics")]
    #[cfg_attr(feature = "typescript", tsify(type = "Description[]"))]
    pub spent_relics: EnumSet<Relic>,
    /// While a boss is awake.
    pub boss: Option<BossBar>,
    pub tally: Tally,
    /// In Abyss.
    pub arms: Option<ArmsStatus>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ArmsStatus {
    pub weapon: WeaponKind,
    pub weapon_text: Description,
    pub spell: Spell,
    pub spell_text: Description,
    /// All that are known.
    #[serde(serialize_with = "describe_spells")]
    #[cfg_attr(feature = "typescript", tsify(type = "Description[]"))]
    pub spells: EnumSet<Spell>,
    pub can_guard: bool,
    /// Whether letting go of the attack would deal the heavy blow.
    pub charged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BossBar {
    pub title: &'static str,
    /// 0 in its death throes.
    pub hp: u32,
    pub max_hp: u32,
}

impl FightStatus {
    pub fn of(scene: &Scene, fight: &FightState) -> Self {
        let boss = scene.creatures.iter().filter(|enemy| enemy.mind.hunting).find_map(|enemy| {
            let max_hp = scene.full_hp(enemy).max(enemy.hp);
            let hp = if enemy.dying_since.is_some() { 0 } else { enemy.hp };
            Some(BossBar { title: enemy.kind.facts().title?, hp, max_hp })
        });
        let arms = &scene.player.arms;
        Self {
            embers: fight.embers,
            most_embers: MOST_EMBERS,
            has_key: fight.has_key,
            can_dash: dash::is_ready(scene, fight),
            warded: player_damage::is_warded(scene, fight),
            relics: fight.relics,
            spent_relics: if arms.reborn { Relic::Phoenix.into() } else { EnumSet::new() },
            boss,
            tally: fight.tally,
            is_armed: scene.is_armed(),
            arms: arms.is_in_use().then(|| ArmsStatus {
                weapon: scene.weapon(),
                weapon_text: Goods::Weapon(scene.weapon()).text(),
                spell: arms.spell,
                spell_text: arms.spell.text(),
                spells: arms.spells,
                can_guard: guard::is_ready(scene),
                charged: arms.motion == Motion::Charged,
            }),
        }
    }
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "serde sets the signature")]
fn describe_relics<S: Serializer>(relics: &EnumSet<Relic>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(relics.iter().map(Relic::text))
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "serde sets the signature")]
fn describe_spells<S: Serializer>(spells: &EnumSet<Spell>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(spells.iter().map(Spell::text))
}
