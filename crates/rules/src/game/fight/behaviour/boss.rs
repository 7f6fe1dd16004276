//! A boss, which holds the exit shut. Each share of its health is a stage with its own round of
//! attacks, and each new stage brings out its court and may change its arena.

mod attacks;
mod death;

use crate::game::bosses::{Attack, Boss};
use crate::game::creature::{Creature, Pose};
use crate::game::event::EventKind;
use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::fight::muster;
use crate::game::signal;
use crate::game::time::seconds;
use crate::world::device::stage_signal;
use crate::world::grid::{cell_at, centre_of};
pub use death::lingers;

const WAKING_RANGE: f32 = 7.0;
/// It steps back through the void to this far from the player before it throws or charges, so
/// that there is time to dodge.
const STAND_OFF: f32 = 4.5;
/// In Abyss it comes no nearer than this, so that it can be seen whole. It stands while it speaks.
const LOOMING: f32 = 1.8;
const SPEECH: u32 = seconds(2.8);
/// An attack that it has had no chance to make for this long is passed over.
const PATIENCE: u32 = seconds(2.5);
/// How much of the ground's shaking is lost each tick.
const SETTLING: f32 = 0.015;

pub const BEHAVIOUR: Behaviour = Behaviour { act, on_death: death::fall };

fn act(boss: &mut Actor) {
    let (now, Creature { pose, mind, dying_since, .. }) = (boss.now(), *boss.body());
    if let Some(since) = dying_since {
        death::writhe(boss, now - since);
    } else if mind.hunting {
        boss.play.scene.tremor = (boss.play.scene.tremor - SETTLING).max(0.0);
        match pose {
            Pose::Asleep if now >= mind.pose_ends => boss.body().adopt(Pose::Active, now, 0),
            Pose::Active => advance_stage(boss),
            Pose::WindUp => attacks::threaten(boss),
            _ => {}
        }
        keep_footing(boss);
        boss.live(stalk, attacks::strike);
    } else if pose != Pose::Asleep {
        boss.appear_at(boss.play.scene.level.exit.map_or(boss.position(), centre_of));
        boss.body().adopt(Pose::Asleep, now, 0);
    } else if boss.can_touch(WAKING_RANGE) {
        boss.wake();
    }
}

fn speak(boss: &mut Actor, line: &'static str) {
    let speaker = Boss::row(boss.body()).title;
    boss.play.scene.tell(EventKind::Spoke { speaker, line });
}

fn advance_stage(boss: &mut Actor) {
    let (now, body) = (boss.now(), boss.body());
    let due =
        1 + body.full_hp().saturating_sub(body.hp) * Boss::row(body).stages.len() as u32 / body.full_hp();
    if due <= body.mind.stage.into() {
        return;
    }
    (body.mind.stage, body.mind.attacks) = (body.mind.stage + 1, 0);
    let (number, stage) = (body.mind.stage, Boss::stage(body));
    if body.is_abyssal {
        (body.shielded_until, body.mind.next_hit) = (now + SPEECH, now + SPEECH);
        // It says its first line before it rises.
        body.adopt(if number == 1 { Pose::Asleep } else { Pose::Active }, now, SPEECH);
        speak(boss, stage.line);
        signal::give(boss.play.scene, stage_signal(number));
        boss.play.scene.tremor = f32::from(number > 1);
    }
    boss.tell(EventKind::BossPhase { phase: number.into() });
    for &kind in stage.court {
        let Some(position) = boss.clear_spot(0.0, STAND_OFF) else { break };
        muster::summon(boss.play, kind, position, None);
    }
}

/// One whose floor sinks, or whose way to the player is gone, steps through the void to them.
fn keep_footing(boss: &mut Actor) {
    let (now, body) = (boss.now(), *boss.body());
    let is_over_nothing = boss.play.scene.level.terrain[cell_at(body.position)].ground.is_deadly();
    // A moment's dash over a gap is no reason to.
    let is_stranded = body.mind.is_aloof && body.pose == Pose::Active && now.is_multiple_of(SPEECH / 4);
    if is_stranded || (is_over_nothing && body.mind.is_aloof) {
        boss.blink(0.0, STAND_OFF);
    }
}

fn stalk(boss: &mut Actor) {
    let (now, body) = (boss.now(), *boss.body());
    let attack = Boss::attack(&body, 1);
    let is_close = matches!(attack, Attack::Slam | Attack::Hammer);
    let is_ready = attacks::can_begin(boss, attack);
    if !is_ready && (!body.is_abyssal || now < body.mind.pose_ends + PATIENCE) {
        let stands = body.is_abyssal && (now < body.mind.pose_ends || boss.can_strike(LOOMING));
        if !stands {
            boss.chase();
        }
        return;
    }
    // So the player can tell by its distance what is coming.
    if is_ready && !is_close && Boss::row(&body).blinks && boss.distance() < STAND_OFF - 1.0 {
        boss.blink(0.0, STAND_OFF);
    }
    boss.body().mind.attacks = (body.mind.attacks + 1) % Boss::stage(&body).attacks.len() as u8;
    if is_ready { attacks::begin(boss, attack) } else { boss.body().adopt(Pose::Active, now, 0) }
}
