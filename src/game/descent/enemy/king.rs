//! The Hollow King, who holds the exit shut. Each third of his health is a phase with its own
//! round of attacks, and each new phase brings out his court.

use std::f32::consts::TAU;

use glam::Vec2;

use super::Actor;
use crate::game::creature::CreatureKind::{self, Bloat, Cultist, Rat, Skull};
use crate::game::creature::Pose;
use crate::game::descent::{Play, bestiary};
use crate::game::effect::EffectKind;
use crate::game::event::EventKind;
use crate::game::per_tick;
use crate::world::grid::{cell_at, centre_of};
use crate::world::ray;
use crate::world::rect::Rect;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attack {
    /// A shock wave all round him: get away.
    Slam,
    /// Three bolts abreast: step between them.
    Volley,
    /// Bolts in every direction: dash through, or find a gap or a pillar.
    Ring,
    /// A rush in a straight line: step aside.
    Charge,
}

struct Stage {
    attacks: &'static [Attack],
    court: &'static [CreatureKind],
}

const STAGES: [Stage; 3] = [
    Stage { attacks: &[Attack::Slam, Attack::Volley], court: &[] },
    Stage {
        attacks: &[Attack::Ring, Attack::Volley, Attack::Slam],
        court: &[Skull, Skull, Cultist, Cultist],
    },
    Stage {
        attacks: &[Attack::Charge, Attack::Charge, Attack::Slam, Attack::Ring],
        court: &[Rat, Rat, Rat, Bloat, Bloat],
    },
];
/// The most creatures that he ever adds to a level.
pub const COURT_SIZE: usize = STAGES[1].court.len() + STAGES[2].court.len();

const WAKING_RANGE: f32 = 7.0;
const SLAM_RANGE: f32 = 1.9;
const SLAM_RADIUS: f32 = 2.7;
const BOLT_RANGE: f32 = 10.0;
/// He steps back through the void to this far from the player before he throws or charges, so
/// that there is time to dodge.
const STAND_OFF: f32 = 4.5;
const VOLLEY_SPREAD: f32 = 0.38;
const RING_BOLTS: u32 = 14;
const CHARGE_SPEED: f32 = per_tick(11.0);
/// Cells that are searched for somewhere to appear, to each side of him.
const VOID_REACH: i32 = 6;

pub fn act(king: &mut Actor) {
    if king.body().mind.hunting {
        advance_stage(king);
        king.live(stalk, strike);
    } else if king.body().pose != Pose::Asleep {
        return_to_throne(king);
    } else if king.can_touch(WAKING_RANGE) {
        king.wake();
    }
}

fn return_to_throne(king: &mut Actor) {
    let (now, throne) = (king.now(), king.play.scene.level.exit.map_or(king.position(), centre_of));
    appear_at(king, throne);
    king.body().adopt(Pose::Asleep, now, 0);
}

/// `mind.stage` counts the stages begun, so it is 0 until he first wakes.
fn advance_stage(king: &mut Actor) {
    let (health, body) = (king.species.health, *king.body());
    let due = 1 + (health - body.hp) * STAGES.len() as u32 / health;
    if body.pose != Pose::Active || due <= body.mind.stage.into() {
        return;
    }
    let mind = &mut king.body().mind;
    (mind.stage, mind.attacks) = (mind.stage + 1, 0);
    king.tell(EventKind::BossPhase { phase: u32::from(body.mind.stage) + 1 });
    for &kind in stage(king).court {
        let Some(position) = clear_spot(king) else { break };
        let creatures = &mut king.play.scene.creatures;
        creatures.push(bestiary::species(kind).spawn(position));
        king.play.scene.raise(EffectKind::Glitter, position);
    }
}

fn stage(king: &mut Actor) -> &'static Stage {
    &STAGES[usize::from(king.body().mind.stage).clamp(1, STAGES.len()) - 1]
}

/// The attack that he is making, or with `ahead` at 1, the one he will make next.
fn attack(king: &mut Actor, ahead: usize) -> Attack {
    let attacks = stage(king).attacks;
    attacks[(usize::from(king.body().mind.attacks) + attacks.len() + ahead - 1) % attacks.len()]
}

fn stalk(king: &mut Actor) {
    let is_slam = attack(king, 1) == Attack::Slam;
    if !king.is_poised(if is_slam { SLAM_RANGE } else { BOLT_RANGE }) {
        return king.chase();
    }
    // So the player can tell by his distance what is coming: only a slam is made from close by.
    if !is_slam
        && king.distance() < STAND_OFF - 1.0
        && let Some(spot) = clear_spot(king)
    {
        appear_at(king, spot);
    }
    let round = stage(king).attacks.len() as u8;
    let mind = &mut king.body().mind;
    mind.attacks = (mind.attacks + 1) % round;
    king.wind_up();
}

fn strike(king: &mut Actor) {
    match attack(king, 0) {
        Attack::Charge => {
            if king.has_just_struck() {
                king.take_aim();
            }
            king.lunge(CHARGE_SPEED);
        }
        _ if !king.has_just_struck() => {}
        Attack::Slam => {
            let centre = king.position();
            king.play.scene.raise(EffectKind::Blast, centre);
            king.tell(EventKind::Blast);
            if king.can_touch(SLAM_RADIUS) {
                king.hurt_player();
            }
        }
        Attack::Volley => {
            king.take_aim();
            for turn in [-VOLLEY_SPREAD, 0.0, VOLLEY_SPREAD] {
                king.hurl(turn);
            }
        }
        Attack::Ring => {
            king.take_aim();
            (0..RING_BOLTS).for_each(|bolt| king.hurl(TAU * bolt as f32 / RING_BOLTS as f32));
        }
    }
}

/// A free cell near him, in the player's sight, as near as can be to [`STAND_OFF`] ahead of them.
fn clear_spot(king: &Actor) -> Option<Vec2> {
    let scene = &*king.play.scene;
    let (tiles, eye) = (&scene.level.tiles, scene.player.position());
    let ideal = eye + scene.player.stance.facing() * STAND_OFF;
    let cells = Rect::around(cell_at(king.position()), VOID_REACH).cells();
    let spots = cells.filter(|&cell| !tiles.is_solid(cell)).map(centre_of).filter(|&spot| {
        spot.distance(eye) >= STAND_OFF - 1.0
            && scene.creatures.iter().all(|other| other.position.distance(spot) >= 1.0)
            && ray::in_sight(tiles, eye, spot)
    });
    spots.min_by(|a, b| a.distance_squared(ideal).total_cmp(&b.distance_squared(ideal)))
}

fn appear_at(king: &mut Actor, spot: Vec2) {
    for place in [king.position(), spot] {
        king.play.scene.raise(EffectKind::Glitter, place);
    }
    let body = king.body();
    (body.position, body.previous) = (spot, spot);
}

/// His death opens the exit, and everything that served him crumbles.
pub fn fall(Play { scene, run, .. }: &mut Play, position: Vec2) {
    while let Some(servant) = scene.creatures.pop() {
        scene.raise(EffectKind::Death(servant.kind), servant.position);
    }
    scene.bolts.clear();
    scene.exit_sealed = false;
    scene.raise(EffectKind::Blast, position);
    scene.tell(EventKind::ExitOpened);
    run.king_fell_at.get_or_insert(scene.tick);
}
