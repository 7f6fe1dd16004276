//! The end of a boss. One with throes speaks, rises and comes apart first.

use glam::Vec2;

use crate::game::bosses::Boss;
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::actor::Actor;
use crate::game::fight::context::TickContext;
use crate::game::scene::Scene;

/// Cells that it rises.
const ASCENT: f32 = 0.35;
/// The bursts that it comes apart in. They quicken, and each is a golden angle round from the last.
const BURSTS: f32 = 22.0;
const TURN: f32 = 2.4;

/// Keeps a boss that has no health left in the level until its throes are over. False once they are.
pub fn lingers(context: &mut TickContext, index: usize) -> bool {
    let Some(&Boss { throes: Some(throes), last_words, .. }) =
        context.scene.species(&context.scene.creatures[index]).boss
    else {
        return false;
    };
    let (now, body) = (context.scene.tick, &mut context.scene.creatures[index]);
    if body.dying_since.is_some_and(|since| now >= since + throes) {
        return false;
    }
    body.hp = 1;
    if body.dying_since.is_none() {
        body.dying_since = Some(now);
        body.adopt(Pose::Open, now, throes);

        super::speak(&mut Actor::new(context, index), last_words);
        end_the_fight(context.scene);
    }
    true
}

/// One tick of its throes.
pub fn writhe(boss: &mut Actor, age: u32) {
    let throes = super::row(boss).throes.unwrap_or(1);
    let [share, next] = [age, age + 1].map(|age| age as f32 / throes as f32);
    let (floor, body) = (boss.context.scene.level.floor_at(boss.position()), boss.body());
    (body.z, body.hp) = (floor + ASCENT * share * share, u32::from(age < throes));
    let (foot, burst) = (body.position.extend(body.z), (BURSTS * next * next).floor());
    boss.context.scene.tremor = share.min(1.0);
    if burst > BURSTS * share * share {
        let outward = Vec2::from_angle(burst * TURN) * (0.4 + share);
        boss.context.scene.raise_at(EffectKind::Flare, foot + outward.extend(burst % 3.0 * 0.5));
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
        if !scene.creatures[index].kind.is_boss() && !scene.creatures[index].is_friend() {
            let servant = scene.creatures.remove(index);
            scene.raise_on(EffectKind::Death(servant.kind), &servant);
        }
    }
    scene.bolts.clear();
    scene.telegraphs.clear();
    scene.waiting.clear();
}

/// The death of the last boss opens the exit.
pub fn fall(TickContext { scene, fight, .. }: &mut TickContext, dead: &Creature) {
    end_the_fight(scene);
    scene.raise_at(EffectKind::Blast, dead.position.extend(dead.z));
    scene.tremor = 0.0;
    if scene.species(dead).boss.is_some_and(|boss| boss.shakes_ground) {
        scene.raise(EffectKind::Quake, dead.position);
        scene.tell(EventKind::Blast);
    }
    if scene.creatures.iter().all(Creature::is_friend) {
        scene.exit_sealed = false;
        scene.tell(EventKind::ExitOpened);
        fight.boss_fell_at.get_or_insert(scene.tick);
    }
}
