//! Incidents in which a prize is not as unguarded as it looks.

use super::{Moment, Place, Script};
use crate::game::bestiary::CreatureKind::{self, Brute, Knight, Mimic, Skull};
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::fight::{alarm, spawning};
use crate::game::item::ItemKind::Hoard;
use crate::game::time::seconds;
use crate::world::device::{DeviceKind, NO_SIGNAL};
use crate::world::grid::centre_of;
use crate::world::level::Prop;

/// Longer than any run.
const FROZEN_FOR: u32 = seconds(6.0 * 3600.0);
/// A frozen one thaws this long after the one before it.
const THAW_INTERVAL: u32 = seconds(1.5);

/// What a guard is at `depth`, by its `number`.
fn guard(depth: u32, number: u32) -> CreatureKind {
    if 3 * number + 2 < depth { [Knight, Brute][number as usize % 2] } else { Skull }
}

pub const CHESTS: Script = Script {
    prepare: |place| {
        for ring in [2, 3, 2] {
            place.leave(Hoard, ring);
            place.put(Mimic, ring, |mimic| mimic.pose = Pose::Asleep);
        }
    },
    ..Script::new("Her toy room", "Six chests, and she only ever had three. Watch them for a while.")
};

pub const ICE: Script = Script {
    prepare: |place| {
        for _ in 0..3 {
            place.leave(Hoard, 1);
        }
        let (depth, until) = (place.depth(), place.scene.tick + FROZEN_FOR);
        for number in 0..5 {
            place.put(guard(depth, number), 3, |guard| guard.frozen_until = until);
        }
    },
    tick: thaw,
    ..Script::new(
        "The frozen watch",
        "They have guarded these chests since the sun stopped. Touch nothing, and they never need to move.",
    )
};

/// A theft or a blow begins the thaw.
fn thaw(moment: &mut Moment) -> bool {
    let scene = &*moment.scene;
    let is_in_ice = |enemy: &Creature| enemy.frozen_until > scene.tick + FROZEN_FOR / 2;
    let hoards = scene.items.iter().filter(|item| item.kind == Hoard && moment.holds(item.position)).count();
    if hoards >= 3 && !scene.creatures.iter().any(|enemy| enemy.mind.hunting && is_in_ice(enemy)) {
        return false;
    }
    let (scene, mut until) = (&mut *moment.scene, 0);
    for index in 0..scene.creatures.len() {
        if scene.creatures[index].frozen_until > scene.tick + FROZEN_FOR / 2 {
            until += THAW_INTERVAL;
            scene.creatures[index].frozen_until = scene.tick + until;
            alarm::wake(scene, index);
        }
    }
    true
}

pub const STATUES: Script = Script {
    prepare: raise_statues,
    tick: wake_statues,
    ..Script::new("The statues", "A relic, left out for anyone to take. The statues are all looking at it.")
};

fn raise_statues(place: &mut Place) {
    if let Some(cell) = place.take_open(0) {
        place.scene.level.add_device(DeviceKind::Pedestal, cell, NO_SIGNAL);
    }
    for _ in 0..4 {
        if let Some(cell) = place.take_open(2) {
            place.scene.level.props[cell] = Some(Prop::Statue);
        }
    }
}

fn wake_statues(Moment { scene, room, .. }: &mut Moment) -> bool {
    if !scene.level.devices.iter().any(|device| device.used && room.contains(device.cell)) {
        return false;
    }
    let mut number = 0;
    for cell in room.cells() {
        if scene.level.props[cell].take_if(|prop| *prop == Prop::Statue).is_some() {
            let species = scene.bestiary.id_of(guard(scene.level.depth + 2, number));
            spawning::summon(scene, species, centre_of(cell), None);
            scene.raise(EffectKind::Debris, centre_of(cell));
            number += 1;
        }
    }
    scene.revise();
    true
}
