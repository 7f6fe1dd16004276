//! The level in play, as the text of a dungeon.

use super::bestiary::Sleep;
use super::custom::glossary;
use super::descent::Descent;
use super::legend::Thing;
use super::mode::ModeRules;
use super::scene::Scene;
use crate::world::level::Spawn;
use crate::world::seed::Seed;
use crate::world::text;

/// The level is generated again, so that its doors are shut and its enemies alive.
pub fn of(seed: &Seed, scene: &Scene, rules: &ModeRules) -> Option<String> {
    let depth = scene.level.depth;
    let (mode, mut level, is_plan) = match rules {
        ModeRules::Abyss(abyss) => ("Abyss", abyss.level_at(depth, abyss.run.in_camp), false),
        // The reader dresses a plan just as Descent does.
        ModeRules::Descent(descent) => {
            ("Descent", Descent::start(descent.run.terms, seed, depth).1.level, true)
        }
        _ => return rules.dungeon().map(|dungeon| dungeon.text().into()),
    };
    for spawn in &mut level.spawns {
        spawn.asleep &= can_doze(spawn);
    }
    let (weapon, drawing) =
        (<&str>::from(scene.weapon()), text::write(&level, glossary::vocabulary().legend, is_plan));
    Some(format!("version: 1\ntitle: {mode}, depth {depth}\nweapon: {weapon}\n{drawing}"))
}

/// The generators mark more as asleep than can be, and each such mark would cost a letter.
pub(super) fn can_doze(spawn: &Spawn) -> bool {
    matches!(Thing::of(spawn), Some(Thing::Creature(kind)) if kind.species().sleep == Sleep::Sometimes)
}
