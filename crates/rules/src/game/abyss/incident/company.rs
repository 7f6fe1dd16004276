//! Incidents in which someone is met.

use super::{Moment, Place, Script};
use crate::game::bestiary::CreatureKind::{Hound, Knight, Prisoner, Skull, Thief};
use crate::game::creature::{Creature, Pose, Side};
use crate::game::fight::friends;
use crate::game::item::ItemKind::Hoard;
use crate::game::twist::Twist;
use crate::world::device::{DeviceKind, NO_SIGNAL};

/// A champion yields with this share of his health left.
const YIELDS_AT: u32 = 3;

pub const PRISONER: Script = Script {
    prepare: |place| {
        place.put(Prisoner, 0, |prisoner| (prisoner.side, prisoner.pose) = (Side::Friend, Pose::Asleep));
        place.put_locals(2 + place.depth() / 3, 2, |_| {});
    },
    ..Script::new("A prisoner", "Over here! Get these chains off me, and my sword is yours.")
};

pub const FEUD: Script = Script {
    prepare: |place| {
        place.leave(Hoard, 0);
        for _ in 0..3 + place.depth() / 4 {
            place.put(Hound, 2, |hound| hound.side = Side::Rival);
            place.put(Skull, 1, |_| {});
        }
    },
    ..Script::new(
        "A war",
        "The hounds have come for the bones, and the bones are fighting back. Keep clear, or join in.",
    )
};

pub const DUEL: Script = Script {
    prepare: |place| place.put(Knight, 0, |knight| knight.twist = Some(Twist::Swift)),
    tick: duel,
    ..Script::new(
        "The champion",
        "I serve whoever can beat me. It has been a long time since I changed masters.",
    )
};

fn duel(moment: &mut Moment) -> bool {
    let is_champion = |enemy: &Creature| {
        (enemy.kind, enemy.twist) == (Knight, Some(Twist::Swift)) && !enemy.is_friend() && enemy.mind.hunting
    };
    let scene = &mut *moment.scene;
    let is_beaten =
        |enemy: &Creature| is_champion(enemy) && (1..=scene.full_hp(enemy) / YIELDS_AT).contains(&enemy.hp);
    let Some(index) = scene.creatures.iter().position(is_beaten) else { return false };
    scene.creatures[index].twist = None;
    friends::win_over(scene, index, None);
    moment.say("The champion", "Enough! Lead on.");
    true
}

pub const RESCUE: Script = Script {
    prepare: besiege_pedlar,
    tick: rescue,
    ..Script::new("The pedlar", "Help! Get them off me, and you may take your pick!")
};

fn besiege_pedlar(place: &mut Place) {
    for (kind, ring) in [(DeviceKind::Pedlar, 0), (DeviceKind::Stall, 2), (DeviceKind::Stall, 2)] {
        if let Some(cell) = place.take_open(ring) {
            place.scene.level.add_device(kind, cell, NO_SIGNAL);
        }
    }
    place.put_locals(3 + place.depth() / 3, 2, |_| {});
}

fn rescue(moment: &mut Moment) -> bool {
    let is_threat =
        |enemy: &Creature| enemy.is_besetting() || (moment.holds(enemy.position) && !enemy.is_friend());
    if moment.scene.creatures.iter().any(is_threat) || !moment.holds(moment.scene.player.position()) {
        return false;
    }
    let room = moment.room;
    for ware in moment.scene.wares.iter_mut().filter(|ware| room.contains(ware.cell)) {
        ware.price = 0;
    }
    moment.say("The pedlar", "A promise is a promise. Take them, before I think of what they cost.");
    true
}

pub const THIEF: Script = Script {
    tick: |moment| moment.summon(Thief, moment.room, 3.0),
    ..Script::new("A thief", "What a heavy purse. Let me carry it for you.")
};
