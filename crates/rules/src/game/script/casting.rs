//! The creatures of a script: their rows in the bestiary, and bringing them in.

use crate::game::bestiary::{Bestiary, Sleep, Species};
use crate::game::creature::{Creature, Pose, Side};
use crate::game::fight::{Behaviour, alarm};
use crate::game::legend::Thing;
use crate::game::ruleset::Combat;
use crate::game::scene::Scene;
use crate::world::grid::centre_of;
use crate::world::script::{Body, PartId, Role, RoleId, Script};

/// Cells. A wider body would not pass a door.
const RADII: (f32, f32) = (0.15, 0.45);

/// The rule set's rows, and one for each role that is a creature.
pub fn bestiary(combat: &Combat, script: &Script) -> Bestiary {
    let mut bestiary = Bestiary::of(combat.species);
    for row in (0..).zip(&script.roles).filter_map(|(id, role)| species_of(combat, id, role)) {
        bestiary.add(row);
    }
    bestiary
}

fn species_of(combat: &Combat, id: RoleId, role: &Role) -> Option<Species> {
    let (Body::Enemy(name) | Body::Companion(name)) = role.body else { return None };
    let base = *combat.species(Thing::named(name)?.creature()?)?;
    let (traits, size) = (role.traits, role.look.size);
    let row = Species {
        role: Some(id),
        size: base.size * size.unwrap_or(1.0),
        radius: size.map_or(base.radius, |size| (base.radius * size).clamp(RADII.0, RADII.1)),
        health: traits.health.unwrap_or(base.health),
        health_per_depth: if traits.health.is_some() { 0 } else { base.health_per_depth },
        is_deathless: base.is_deathless && traits.health.is_none(),
        damage: traits.damage.unwrap_or(base.damage),
        speed: base.speed * traits.pace.unwrap_or(1.0),
        ..base
    };
    let as_friend =
        Species { boss: None, behaviour: Behaviour::new(|_| {}), disguise: None, is_deathless: false, ..row };
    Some(if matches!(role.body, Body::Companion(_)) { as_friend } else { row })
}

/// One that was there from the first may be asleep. One that comes later knows of the player.
pub fn bring_in(scene: &mut Scene, script: &Script, part: PartId, is_at_first: bool) {
    let (role, cell) = (script.role_of(part), script.part(part).cell);
    let Some(species) = scene.bestiary.of_role(script.part(part).role) else { return };
    let (row, is_friend) = (scene.bestiary[species], matches!(role.body, Body::Companion(_)));
    let twist = scene.combat.twist_at(cell).filter(|_| role.traits.elite && !is_friend);
    let sleeps = row.sleep == Sleep::AtFirst || (row.sleep == Sleep::Sometimes && role.traits.asleep);
    scene.creatures.push(Creature {
        part: Some(part),
        pose: if sleeps && is_at_first && !is_friend { Pose::Asleep } else { Pose::Active },
        side: if is_friend { Side::Friend } else { Side::Enemy },
        ..scene.new_creature(species, centre_of(cell), twist)
    });
    if !is_at_first {
        alarm::wake(scene, scene.creatures.len() - 1);
    }
}
