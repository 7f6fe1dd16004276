//! The end of a boss. In Abyss it speaks, rises and comes apart for some seconds first.

use glam::Vec2;

use crate::game::bosses::Boss;
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::actor::Actor;
use crate::game::fight::play::Play;
use crate::game::scene::Scene;
use crate::game::time::seconds;

const THROES: u32 = seconds(3.5);
/// Cells that it rises.
const ASCENT: f32 = 0.35;
/// The bursts that it comes apart in. They quicken, and each is a golden angle round from the last.
const BURSTS: f32 = 22.0;
const TURN: f32 = 2.4;

/// Keeps a boss that has no health left in the level until its throes are over. False once they are.
pub fn lingers(play: &mut Play, index: usize) -> bool {
    let (now, body) = (play.scene.tick, &mut play.scene.creatures[index]);
    if !body.is_abyssal
        || Boss::of(body.kind).is_none()
        || body.dying_since.is_some_and(|since| now >= since + THROES)
    {
        return false;
    }
    body.hp = 1;
    if body.dying_since.is_none() {
        body.dying_since = Some(now);
        body.adopt(Pose::Open, now, THROES);
        let line = Boss::row(body).last_words;
        super::speak(&mut Actor::new(play, index), line);
        end_the_fight(play.scene);
    }
    true
}

/// One tick of its throes.
pub fn writhe(boss: &mut Actor, age: u32) {
    let [share, next] = [age, age + 1].map(|age| age as f32 / THROES as f32);
    let (floor, body) = (boss.play.scene.level.floor_at(boss.position()), boss.body());
    (body.z, body.hp) = (floor + ASCENT * share * share, u32::from(age < THROES));
    let (foot, burst) = (body.position.extend(body.z), (BURSTS * next * next).floor());
    boss.play.scene.tremor = share.min(1.0);
    if burst > BURSTS * share * share {
        let outward = Vec2::from_angle(burst * TURN) * (0.4 + share);
        boss.play.scene.raise_at(EffectKind::Flare, foot + outward.extend(burst % 3.0 * 0.5));
        boss.raise(match burst as u32 % 5 {
            1 => EffectKind::Quake,
            3 => EffectKind::Death(boss.kind),
            _ => EffectKind::Wound(boss.kind),
        });
        boss.tell(EventKind::Crashed);
    }
}

/// All that served a boss crumbles, and all that it sent is gone. Other bosses fight on.
fn end_the_fight(scene: &mut Scene) {
    for index in (0..scene.creatures.len()).rev() {
        if Boss::of(scene.creatures[index].kind).is_none() {
            let servant = scene.creatures.remove(index);
            scene.raise_at(EffectKind::Death(servant.kind), servant.position.extend(servant.z));
        }
    }
    scene.bolts.clear();
    scene.omens.clear();
    scene.waiting.clear();
}

/// The death of the last boss opens the exit.
pub fn fall(Play { scene, fight, .. }: &mut Play, dead: &Creature) {
    end_the_fight(scene);
    scene.raise_at(EffectKind::Blast, dead.position.extend(dead.z));
    scene.tremor = 0.0;
    if dead.is_abyssal {
        scene.raise(EffectKind::Quake, dead.position);
        scene.tell(EventKind::Blast);
    }
    if scene.creatures.is_empty() {
        scene.exit_sealed = false;
        scene.tell(EventKind::ExitOpened);
        fight.boss_fell_at.get_or_insert(scene.tick);
    }
}
