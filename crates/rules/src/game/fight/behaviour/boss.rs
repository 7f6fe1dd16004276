//! A boss, which holds the exit shut. Each share of its health is a stage with its own round of
//! attacks, and each new stage brings out its court.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::game::bosses::{Attack, Boss, Stage};
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::fight::play::Play;
use crate::game::time::per_tick;
use crate::world::grid::{cell_at, centre_of};
use crate::world::ray;
use crate::world::rect::Rect;

const WAKING_RANGE: f32 = 7.0;
const SLAM_RANGE: f32 = 1.9;
const SLAM_RADIUS: f32 = 2.7;
const BOLT_RANGE: f32 = 10.0;
/// It steps back through the void to this far from the player before it throws or charges, so
/// that there is time to dodge.
const STAND_OFF: f32 = 4.5;
const VOLLEY_SPREAD: f32 = 0.38;
const RING_BOLTS: u32 = 14;
const CHARGE_SPEED: f32 = per_tick(11.0);
/// Cells that are searched for somewhere to appear, to each side of it.
const VOID_REACH: i32 = 6;

pub const BEHAVIOUR: Behaviour = Behaviour { act, on_death: fall };

fn act(boss: &mut Actor) {
    if boss.body().mind.hunting {
        advance_stage(boss);
        boss.live(stalk, strike);
    } else if boss.body().pose != Pose::Asleep {
        return_to_throne(boss);
    } else if boss.can_touch(WAKING_RANGE) {
        boss.wake();
    }
}

fn return_to_throne(boss: &mut Actor) {
    let (now, throne) = (boss.now(), boss.play.scene.level.exit.map_or(boss.position(), centre_of));
    appear_at(boss, throne);
    boss.body().adopt(Pose::Asleep, now, 0);
}

/// `mind.stage` counts the stages begun, so it is 0 until it first wakes.
fn advance_stage(boss: &mut Actor) {
    let (health, body) = (boss.species.health, *boss.body());
    let due = 1 + health.saturating_sub(body.hp) * stages(boss).len() as u32 / health;
    if body.pose != Pose::Active || due <= body.mind.stage.into() {
        return;
    }
    let mind = &mut boss.body().mind;
    (mind.stage, mind.attacks) = (mind.stage + 1, 0);
    boss.tell(EventKind::BossPhase { phase: u32::from(body.mind.stage) + 1 });
    for &kind in stage(boss).court {
        let Some(position) = clear_spot(boss) else { break };
        let creatures = &mut boss.play.scene.creatures;
        creatures.push(Creature::new(kind, position));
        boss.play.scene.raise(EffectKind::Glitter, position);
    }
}

fn stages(boss: &Actor) -> &'static [Stage] {
    Boss::of(boss.kind).expect("a boss has a row in bosses.rs").stages
}

fn stage(boss: &mut Actor) -> &'static Stage {
    let stages = stages(boss);
    &stages[usize::from(boss.body().mind.stage).clamp(1, stages.len()) - 1]
}

/// The attack that it is making, or with `ahead` at 1, the one it will make next.
fn attack(boss: &mut Actor, ahead: usize) -> Attack {
    let attacks = stage(boss).attacks;
    attacks[(usize::from(boss.body().mind.attacks) + attacks.len() + ahead - 1) % attacks.len()]
}

fn stalk(boss: &mut Actor) {
    let is_slam = attack(boss, 1) == Attack::Slam;
    if !boss.is_poised(if is_slam { SLAM_RANGE } else { BOLT_RANGE }) {
        return boss.chase();
    }
    // So the player can tell by its distance what is coming: only a slam is made from close by.
    if !is_slam
        && boss.distance() < STAND_OFF - 1.0
        && let Some(spot) = clear_spot(boss)
    {
        appear_at(boss, spot);
    }
    let round = stage(boss).attacks.len() as u8;
    let mind = &mut boss.body().mind;
    mind.attacks = (mind.attacks + 1) % round;
    boss.wind_up();
}

fn strike(boss: &mut Actor) {
    match attack(boss, 0) {
        Attack::Charge => {
            if boss.has_just_struck() {
                boss.take_aim();
            }
            boss.lunge(CHARGE_SPEED);
        }
        _ if !boss.has_just_struck() => {}
        Attack::Slam => {
            let centre = boss.position();
            boss.play.scene.raise(EffectKind::Blast, centre);
            boss.tell(EventKind::Blast);
            if boss.can_touch(SLAM_RADIUS) {
                boss.hurt_player();
            }
        }
        Attack::Volley => {
            boss.take_aim();
            for turn in [-VOLLEY_SPREAD, 0.0, VOLLEY_SPREAD] {
                boss.hurl(turn);
            }
        }
        Attack::Ring => {
            boss.take_aim();
            (0..RING_BOLTS).for_each(|bolt| boss.hurl(TAU * bolt as f32 / RING_BOLTS as f32));
        }
    }
}

/// A free cell near it, in the player's sight, as near as can be to [`STAND_OFF`] ahead of them.
fn clear_spot(boss: &Actor) -> Option<Vec2> {
    let scene = &*boss.play.scene;
    let (tiles, eye) = (&scene.level.tiles, scene.player.position());
    let ideal = eye + scene.player.stance.facing() * STAND_OFF;
    let cells = Rect::around(cell_at(boss.position()), VOID_REACH).cells();
    let spots = cells.filter(|&cell| !tiles.is_solid(cell)).map(centre_of).filter(|&spot| {
        spot.distance(eye) >= STAND_OFF - 1.0
            && scene.creatures.iter().all(|other| other.position.distance(spot) >= 1.0)
            && ray::in_sight(tiles, eye, spot)
    });
    spots.min_by(|a, b| a.distance_squared(ideal).total_cmp(&b.distance_squared(ideal)))
}

fn appear_at(boss: &mut Actor, spot: Vec2) {
    for place in [boss.position(), spot] {
        boss.play.scene.raise(EffectKind::Glitter, place);
    }
    let body = boss.body();
    (body.position, body.previous) = (spot, spot);
}

/// Its death opens the exit, and everything that served it crumbles.
fn fall(Play { scene, fight, .. }: &mut Play, &Creature { position, .. }: &Creature) {
    while let Some(servant) = scene.creatures.pop() {
        scene.raise(EffectKind::Death(servant.kind), servant.position);
    }
    scene.bolts.clear();
    scene.exit_sealed = false;
    scene.raise(EffectKind::Blast, position);
    scene.tell(EventKind::ExitOpened);
    fight.boss_fell_at.get_or_insert(scene.tick);
}
