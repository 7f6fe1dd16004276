//! The bishop: it hangs back, and mends and wards those round it. Alone, it throws bolts.
//! The answer is to get past the others and kill it first, for its wards die with it.

use crate::game::creature::Creature;
use crate::game::effect::EffectKind;
use crate::game::fight::actor::{Actor, Behaviour, stand_off};
use crate::game::fight::context::TickContext;
use crate::game::time::seconds;

const PARISH: f32 = 8.0;

/// It rests for longer than a ward lasts, so one that is out of reach cannot hold a fight up.
const WARD: u32 = seconds(2.4);
const LONGER_REST: u32 = seconds(1.4);

pub const BEHAVIOUR: Behaviour = Behaviour { act, on_death: lift_wards };

fn act(actor: &mut Actor) {
    actor.live(stand_off, bless);
}

fn bless(bishop: &mut Actor) {
    if !bishop.has_just_struck() {
        return;
    }
    let (now, here, mut is_alone) = (bishop.now(), bishop.position(), true);
    for index in 0..bishop.context.scene.creatures.len() {
        let scene = &mut *bishop.context.scene;
        let mended =
            scene.full_hp(&scene.creatures[index]).min(scene.creatures[index].hp + scene.combat.health_parts);
        let other = &mut scene.creatures[index];
        if other.kind != bishop.kind
            && other.mind.hunting
            && other.hp > 0
            && other.position.distance(here) < PARISH
        {
            (other.hp, other.shielded_until) = (mended, now + WARD);
            let foot = other.position.extend(other.z);
            bishop.context.scene.raise_at(EffectKind::Glitter, foot);
            is_alone = false;
        }
    }
    if is_alone {
        bishop.take_aim();
        bishop.hurl(0.0);
    }
    bishop.rest();
    bishop.body().mind.next_hit += LONGER_REST;
}

fn lift_wards(context: &mut TickContext, _: &Creature) {
    for other in &mut context.scene.creatures {
        other.shielded_until = 0;
    }
}
