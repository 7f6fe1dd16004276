//! The monster, in Abyss: it always knows where the player is, no blow kills it, and it dies when the task is done.
//! The answer is to keep moving. A blow holds it off for a while.

use crate::game::creature::Pose;
use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::time::seconds;
use crate::world::device::TASK_DONE;

const SWIPE_RANGE: f32 = 1.7;
/// Its reach, the cosine of the angle that it covers to each side, and the cells that it knocks the player.
const SWIPE: (f32, f32, f32) = (2.2, 0.6, 0.8);
/// Cells. Further off it goes at twice its pace, so that it is never left behind.
const HURRY_RANGE: f32 = 8.0;
/// How long a blow holds it off, and how long it is until the next does.
const HELD_OFF: (u32, u32) = (seconds(3.0), seconds(5.0));

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(monster: &mut Actor) {
    let (now, is_banished) = (monster.now(), monster.context.scene.signals.has(TASK_DONE));
    let body = monster.body();
    if is_banished {
        body.hp = 0;
        return;
    }
    // No gate and no wave waits for it to die.
    (body.mind.hunting, body.mind.is_aloof) = (true, true);
    if body.hurt_at == Some(now) && now >= body.mind.next_step {
        body.daze(now, HELD_OFF.0);
        body.mind.next_step = now + HELD_OFF.1;
    }
    if body.pose == Pose::Active {
        monster.mutter();
        stalk(monster);
    } else {
        monster.live(stalk, |monster| monster.sweep(SWIPE.0, SWIPE.1, SWIPE.2));
    }
}

fn stalk(monster: &mut Actor) {
    monster.close_in(SWIPE_RANGE);
    if monster.distance() > HURRY_RANGE {
        monster.chase();
    }
}
