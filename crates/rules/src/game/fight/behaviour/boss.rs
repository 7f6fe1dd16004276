//! A boss, which holds the exit shut. Each share of its health is a stage with its own round of
//! attacks, and each new stage brings out its court and may change its arena.

mod attacks;
mod death;

use crate::game::bosses::{Attack, Boss};
use crate::game::creature::{Creature, Pose};
use crate::game::event::EventKind;
use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::fight::spawning;
use crate::game::signal;
use crate::game::time::seconds;
use crate::world::device::stage_signal;
use crate::world::grid::{cell_at, centre_of};
pub use death::lingers;

const WAKING_RANGE: f32 = 7.0;
/// It steps back through the void to this far from the player before it throws or charges, so
/// that there is time to dodge.
const STAND_OFF: f32 = 4.5;
/// How often one that cannot come to the player blinks to them. A moment's dash over a gap is no reason to.
const STRANDED_INTERVAL: u32 = seconds(0.7);
/// How much of the ground's shaking is lost each tick.
const SETTLING: f32 = 0.015;

pub const BEHAVIOUR: Behaviour = Behaviour { act, on_death: death::fall };

fn act(boss: &mut Actor) {
    let (now, Creature { pose, mind, dying_since, .. }) = (boss.now(), *boss.body());
    if let Some(since) = dying_since {
        death::writhe(boss, now - since);
    } else if mind.hunting {
        boss.context.scene.tremor = (boss.context.scene.tremor - SETTLING).max(0.0);
        match pose {
            Pose::Asleep if now >= mind.pose_ends => boss.body().adopt(Pose::Active, now, 0),
            Pose::Active => advance_stage(boss),
            Pose::WindUp => attacks::threaten(boss),
            _ => {}
        }
        keep_footing(boss);
        boss.live(stalk, attacks::strike);
    } else if pose != Pose::Asleep {
        boss.appear_at(boss.context.scene.level.exit.map_or(boss.position(), centre_of));
        boss.body().adopt(Pose::Asleep, now, 0);
    } else if boss.can_touch(WAKING_RANGE) {
        boss.wake();
    }
}

/// The part of its row that makes it a boss.
fn row(boss: &Actor) -> &'static Boss {
    boss.species.boss.expect("a row with this behaviour has stages")
}

/// The attack that it is making, or with `ahead` at 1, the one it will make next.
fn attack(boss: &mut Actor, ahead: usize) -> Attack {
    row(boss).attack(&boss.body().mind, ahead)
}

fn speak(boss: &mut Actor, line: &'static str) {
    let speaker = boss.kind.facts().title.unwrap_or(boss.kind.name());
    boss.context.scene.tell(EventKind::Spoke { speaker, line });
}

fn advance_stage(boss: &mut Actor) {
    let full_hp = boss.context.scene.full_hp(&boss.context.scene.creatures[boss.index]);
    let (now, row, body) = (boss.now(), row(boss), boss.body());
    let due = 1 + full_hp.saturating_sub(body.hp) * row.stages.len() as u32 / full_hp;
    if due <= body.mind.stage.into() {
        return;
    }
    (body.mind.stage, body.mind.attacks) = (body.mind.stage + 1, 0);
    let (number, stage) = (body.mind.stage, row.stage(&body.mind));
    if let Some(speech) = row.speech {
        (body.shielded_until, body.mind.next_hit) = (now + speech, now + speech);
        // It says its first line before it rises.
        body.adopt(if number == 1 { Pose::Asleep } else { Pose::Active }, now, speech);
        speak(boss, stage.line);
        signal::give(boss.context.scene, stage_signal(number));
        boss.context.scene.tremor = f32::from(number > 1);
    }
    boss.tell(EventKind::BossPhase { phase: number.into() });
    for &kind in stage.court {
        let Some(position) = boss.clear_spot(0.0, STAND_OFF) else { break };
        let species = boss.context.scene.bestiary.id_of(kind);
        spawning::summon(boss.context.scene, species, position, None);
    }
}

/// One whose floor sinks, or whose way to the player is gone, steps through the void to them.
fn keep_footing(boss: &mut Actor) {
    let (now, body) = (boss.now(), *boss.body());
    let is_over_nothing = boss.context.scene.level.terrain[cell_at(body.position)].ground.is_deadly();
    let is_stranded =
        body.mind.is_aloof && body.pose == Pose::Active && now.is_multiple_of(STRANDED_INTERVAL);
    if is_stranded || (is_over_nothing && body.mind.is_aloof) {
        boss.blink(0.0, STAND_OFF);
    }
}

fn stalk(boss: &mut Actor) {
    let (now, row, body) = (boss.now(), row(boss), *boss.body());
    let attack = attack(boss, 1);
    let is_close = matches!(attack, Attack::Slam | Attack::Hammer);
    let is_ready = attacks::can_begin(boss, attack);
    if !is_ready && row.patience.is_none_or(|patience| now < body.mind.pose_ends + patience) {
        let is_speaking = row.speech.is_some() && now < body.mind.pose_ends;
        let stands = is_speaking || row.nearest.is_some_and(|nearest| boss.can_strike(nearest));
        if !stands {
            boss.chase();
        }
        return;
    }
    // So the player can tell by its distance what is coming.
    if is_ready && !is_close && row.blinks && boss.distance() < STAND_OFF - 1.0 {
        boss.blink(0.0, STAND_OFF);
    }
    boss.body().mind.attacks = (body.mind.attacks + 1) % row.stage(&body.mind).attacks.len() as u8;
    if is_ready { attacks::begin(boss, attack) } else { boss.body().adopt(Pose::Active, now, 0) }
}
