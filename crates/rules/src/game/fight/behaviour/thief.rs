//! The thief: he snatches the player's treasure, and runs. If he is not caught soon, he is gone with it.
//! The answer is to guard against the grab, or else to run him down or throw an ember.

use crate::game::arms::Motion;
use crate::game::count;
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::fight::context::TickContext;
use crate::game::time::{per_tick, seconds};
use crate::world::footing;
use crate::world::grid::{CARDINALS, cell_at, centre_of};

const GRAB_RANGE: f32 = 2.2;
const GRAB_SPEED: f32 = per_tick(9.0);
const REACH: f32 = 1.2;
const GETAWAY: u32 = seconds(14.0);
/// He stops for breath on one tick in this many, and so runs a little slower than the player walks.
const BURDEN: u32 = 3;

pub const BEHAVIOUR: Behaviour = Behaviour { act, on_death: give_back };

fn act(thief: &mut Actor) {
    if thief.body().leaves_at.is_some() && thief.body().pose == Pose::Active {
        flee(thief);
    } else {
        thief.live(|thief| thief.close_in(GRAB_RANGE), grab);
    }
}

fn grab(thief: &mut Actor) {
    let (now, aim) = (thief.now(), thief.body().mind.aim);
    thief.shift(aim * GRAB_SPEED);
    if !thief.can_strike(REACH) || thief.context.scene.is_dashing() {
        return;
    }
    if thief.context.scene.player.arms.motion == Motion::Guard {
        thief.tell(EventKind::Parried);
        return thief.recover();
    }
    let stolen = std::mem::take(&mut thief.context.fight.treasure);
    let body = thief.body();
    (body.stolen, body.leaves_at) = (stolen, Some(now + GETAWAY));
    body.adopt(Pose::Active, now, 0);
    thief.raise(EffectKind::Glitter);
    let line = if stolen > 0 {
        "All of it? How kind. Catch me if you can!"
    } else {
        "Empty! And I have so much. Catch me if you can!"
    };
    thief.context.scene.tell(EventKind::Spoke { speaker: "The thief", line });
}

/// To the neighbouring cell that is the longest walk from the player.
fn flee(thief: &mut Actor) {
    thief.body().mind.is_aloof = true;
    let (level, here) = (&thief.context.scene.level, cell_at(thief.position()));
    let onward =
        CARDINALS.map(|step| here + step).into_iter().filter(|&next| footing::can_step(level, here, next));
    let furthest = onward.chain([here]).max_by_key(|&cell| thief.ways().steps_from(cell));
    if let Some(cell) = furthest.filter(|&cell| cell != here && !thief.now().is_multiple_of(BURDEN)) {
        thief.walk(centre_of(cell) - thief.position());
    }
}

/// It was found once already, so it adds nothing to what was gathered.
fn give_back(context: &mut TickContext, dead: &Creature) {
    count::add(&mut context.fight.treasure, dead.stolen);
}
