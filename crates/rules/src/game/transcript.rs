//! The level in play, as the text of a dungeon.

use super::abyss::{Abyss, LevelSource};
use super::active_mode::ActiveMode;
use super::bestiary::Sleep;
use super::custom::glossary;
use super::legend::Thing;
use super::ruleset::Combat;
use super::scene::Scene;
use crate::world::device::{DeviceKind, FIRST_GIFT, LAST_OWN_SIGNAL, NO_SIGNAL, WAVES};
use crate::world::level::{Level, Spawn};
use crate::world::text;
use crate::world::tile::Tile;

/// The level is generated again, so that its doors are shut and its enemies alive.
pub fn of(scene: &Scene, mode: &ActiveMode) -> Option<String> {
    let depth = scene.level.depth;
    let (mode, mut level, is_plan) = match mode {
        ActiveMode::Abyss(Abyss { source: LevelSource::Typed(dungeon), .. }) => {
            return Some(dungeon.text().into());
        }
        // The text is a map of the whole level.
        ActiveMode::Abyss(abyss) if abyss.run.ranked_try.is_some() => return None,
        ActiveMode::Abyss(abyss) => ("Abyss", abyss.level_as_it_began(scene), false),
        // The reader dresses a plan just as Descent does.
        ActiveMode::Descent(descent) => ("Descent", descent.level_at(depth), true),
        ActiveMode::Hunt(_) | ActiveMode::Map(_) => return None,
    };
    // The void's generator can build a pillar round a piece of loot. Nobody sees it there, and a text may not say it.
    level.spawns.retain(|spawn| !level.tiles.is_solid(spawn.cell));
    keep_to_words(&mut level);
    for spawn in &mut level.spawns {
        spawn.asleep &= can_doze(scene.combat, spawn);
    }
    let (weapon, drawing) =
        (<&str>::from(scene.weapon()), text::write(&level, glossary::vocabulary().legend, is_plan));
    Some(format!("version: 1\ntitle: {mode}, depth {depth}\nweapon: {weapon}\n{drawing}"))
}

/// A text has no words for zones, for a second exit or for the monster. So barred rooms stand open with no second wave, and an altar
/// calls a siege's waves itself.
pub fn keep_to_words(level: &mut Level) {
    for zone in std::mem::take(&mut level.zones) {
        for gate in level.shifts.extract_if(.., |shift| shift.signal == zone.signal) {
            level.tiles[gate.cell] = Tile::Floor;
        }
        level.spawns.retain(|spawn| spawn.signal != zone.signal);
    }
    level.second_exit = None;
    let altar =
        level.devices.iter().find(|device| device.kind == DeviceKind::Altar).map(|altar| altar.signal);
    for spawn in level.spawns.iter_mut().filter(|spawn| spawn.signal == WAVES) {
        spawn.signal = altar.unwrap_or(NO_SIGNAL);
    }
    for device in level.devices.iter_mut().filter(|device| device.signal >= FIRST_GIFT) {
        device.signal = LAST_OWN_SIGNAL - (device.signal - FIRST_GIFT);
    }
}

/// The generators mark more as asleep than can be, and each such mark would cost a letter.
pub(super) fn can_doze(combat: &Combat, spawn: &Spawn) -> bool {
    spawn.signal == NO_SIGNAL
        && matches!(Thing::of(spawn), Some(Thing::Creature(kind)) if combat.species(kind).is_some_and(|row| row.sleep == Sleep::Sometimes))
}
