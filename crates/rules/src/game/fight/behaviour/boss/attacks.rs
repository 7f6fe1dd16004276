//! How a boss shows and makes each [`Attack`].

use std::f32::consts::TAU;

use glam::Vec2;

use crate::game::bosses::Attack;
use crate::game::creature::Pose;
use crate::game::effect::EffectKind;
use crate::game::event::{Cause, EventKind};
use crate::game::fight::actor::Actor;
use crate::game::fight::{enemy_damage, player_damage};
use crate::game::missile::Blow;
use crate::game::time::{per_tick, seconds};
use crate::world::footing::{self, Gait};
use crate::world::grid::cell_at;

const BOLT_RANGE: f32 = 10.0;
const SLAM_RANGE: f32 = 1.9;
const SLAM_RADIUS: f32 = 2.7;
/// Its reach, the cosine of the angle that it covers to each side, and the cells that it knocks the player.
const HAMMER: (f32, f32, f32) = (2.6, 0.6, 1.0);
const VOLLEY_SPREAD: f32 = 0.38;
const RING_BOLTS: u32 = 14;
const CHARGE_SPEED: f32 = per_tick(11.0);
/// A line of marks: how many, and the radius of each. They lie a cell apart.
const LINE: (u8, f32) = (8, 0.65);
/// Radians between fissures, and the ticks in which one runs a cell.
const FISSURES: (f32, u32) = (0.6, 3);
/// Cells. A fissure stops at ground that is this much higher.
const KERB: f32 = 0.2;
/// Any faster, and one tick could take it from beyond its bite to the player's elbow, where it must stop.
const RUSH_SPEED: f32 = per_tick(8.7);
const PAWING: u32 = seconds(0.25);
const RUSH_TICKS: u32 = seconds(0.9);
/// How long a boss is open after it runs into something, or tolls.
const DAZE: u32 = seconds(3.0);
const CRASH_DAMAGE: u32 = 2;
/// Ticks from mark to mark, the radius of each, and the ticks until it lands.
const RAIN: (u32, f32, u32) = (seconds(0.5), 1.2, seconds(1.0));
/// Ticks and radians from bolt to bolt, and how many go to each side of the middle one.
const FAN: (u32, f32, u32) = (seconds(0.18), 0.45, 2);
/// The ticks between the three strokes that warn of a toll.
const CHIME: u32 = seconds(0.8);
const TOLL_DAMAGE: u32 = 1;
/// The marks to each side of the middle of a ruled line, the cells between lines, and what they add to a wind-up.
const RULED_MARKS: i8 = 4;
const LINE_SPACING: f32 = 2.6;
const RULING: u32 = seconds(0.3);

pub fn can_begin(boss: &mut Actor, attack: Attack) -> bool {
    match attack {
        Attack::Slam => boss.is_poised(SLAM_RANGE),
        Attack::Hammer => boss.can_set_upon(SLAM_RANGE),
        // Nowhere is safe from it, so no hiding place wins the fight.
        Attack::Rain => boss.now() >= boss.body().mind.next_hit,
        _ => boss.is_poised(BOLT_RANGE),
    }
}

pub fn begin(boss: &mut Actor, attack: Attack) {
    boss.wind_up();
    let (now, body) = (boss.now(), boss.body());
    body.mind.pose_ends += match attack {
        Attack::Toll => 2 * CHIME,
        Attack::Lines | Attack::Cross => RULING,
        Attack::Fissures(more) => more as u32 * seconds(0.25),
        _ => 0,
    };
    let ticks = body.mind.pose_ends - now;
    match attack {
        Attack::Slam if super::row(boss).marks_slam => boss.mark(boss.position(), SLAM_RADIUS, 0, ticks),
        Attack::Rush => mark_line(boss, 0.0, 0, ticks),
        Attack::Fissures(more) => {
            for line in -more..=more {
                mark_line(boss, f32::from(line) * FISSURES.0, boss.species.damage, ticks);
            }
        }
        Attack::Lines => {
            let (aim, player) = (boss.body().mind.aim, boss.context.scene.player.position());
            for row in [-LINE_SPACING, 0.0, LINE_SPACING] {
                rule(boss, player + aim * row, aim.perp(), ticks);
            }
        }
        Attack::Cross => {
            for turn in [TAU / 8.0, -TAU / 8.0] {
                let way = Vec2::from_angle(turn).rotate(boss.body().mind.aim);
                rule(boss, boss.context.scene.player.position(), way, ticks);
            }
        }
        Attack::Toll => super::speak(boss, "Let me look at you."),
        _ => {}
    }
}

/// Marks the ground `turn` radians off its aim. With `damage` it is a fissure, which no step lets by.
fn mark_line(boss: &mut Actor, turn: f32, damage: u32, ticks: u32) {
    let (way, from) = (Vec2::from_angle(turn).rotate(boss.body().mind.aim), boss.position());
    let highest = if damage > 0 { boss.body().z + KERB } else { f32::INFINITY };
    for step in 1..=LINE.0 {
        let (level, spot) = (&boss.context.scene.level, from + way * f32::from(step));
        if !footing::can_stand(level, cell_at(spot)) || level.floor_at(spot) > highest {
            break;
        }
        if footing::support(level, spot, LINE.1).floor.cells() <= highest {
            boss.mark(spot, LINE.1, damage, ticks + u32::from(step) * FISSURES.1);
        }
    }
}

/// Marks a line that runs both ways from `middle`.
fn rule(boss: &mut Actor, middle: Vec2, way: Vec2, ticks: u32) {
    for step in -RULED_MARKS..=RULED_MARKS {
        let spot = middle + way * f32::from(step);
        if footing::can_stand(&boss.context.scene.level, cell_at(spot)) {
            boss.mark(spot, LINE.1, boss.species.damage, ticks);
        }
    }
}

/// One tick of a wind-up. A toll and a rush have signs of their own, as each has its own answer.
pub fn threaten(boss: &mut Actor) {
    let (now, attack, body) = (boss.now(), super::attack(boss, 0), boss.body());
    let left = body.mind.pose_ends.saturating_sub(now);
    match attack {
        Attack::Toll if left.is_multiple_of(CHIME) || now == body.posed_at + 1 => {
            boss.voice();
            boss.raise(EffectKind::Quake);
            boss.context.scene.tremor = 0.4;
        }
        Attack::Rush if left.is_multiple_of(PAWING) => boss.raise(EffectKind::Debris),
        _ => {}
    }
}

/// One tick of a strike.
pub fn strike(boss: &mut Actor) {
    let (now, attack, body) = (boss.now(), super::attack(boss, 0), boss.body());
    let age = now - body.posed_at;
    let mut last = |ticks| body.mind.pose_ends = body.posed_at + ticks;
    match attack {
        Attack::Rush => last(RUSH_TICKS),
        Attack::Rain => last(4 * RAIN.0),
        Attack::Fan => last(2 * FAN.2 * FAN.0 + 1),
        _ => {}
    }
    if age == 0 && matches!(attack, Attack::Charge | Attack::Volley | Attack::Ring | Attack::Fan) {
        boss.take_aim();
    }
    match attack {
        Attack::Charge => boss.lunge(CHARGE_SPEED),
        Attack::Rush => rush(boss),
        Attack::Rain if age.is_multiple_of(RAIN.0) => boss.mark_player(RAIN.1, RAIN.2),
        Attack::Fan if age.is_multiple_of(FAN.0) => boss.hurl(((age / FAN.0) as f32 - FAN.2 as f32) * FAN.1),
        _ if age > 0 => {}
        Attack::Hammer => boss.sweep(HAMMER.0, HAMMER.1, HAMMER.2),
        Attack::Slam => shock(boss, SLAM_RADIUS, boss.species.damage),
        Attack::Toll => {
            shock(boss, f32::INFINITY, TOLL_DAMAGE);
            boss.body().adopt(Pose::Open, now, DAZE);
        }
        Attack::Volley => [-VOLLEY_SPREAD, 0.0, VOLLEY_SPREAD].into_iter().for_each(|turn| boss.hurl(turn)),
        Attack::Ring => (0..RING_BOLTS).for_each(|bolt| boss.hurl(TAU * bolt as f32 / RING_BOLTS as f32)),
        Attack::Fissures(_) | Attack::Lines | Attack::Cross => boss.context.scene.tremor = 0.6,
        Attack::Rain | Attack::Fan => {}
    }
}

/// A wave that no guard stops.
fn shock(boss: &mut Actor, radius: f32, damage: u32) {
    let shakes_ground = super::row(boss).shakes_ground;
    boss.raise(if shakes_ground { EffectKind::Quake } else { EffectKind::Blast });
    boss.tell(EventKind::Blast);
    boss.context.scene.tremor = f32::from(shakes_ground);
    if boss.can_touch(radius) {
        let from = boss.position();
        player_damage::hurt_player(boss.context, Cause::Creature(boss.kind), damage, from);
    }
}

fn rush(boss: &mut Actor) {
    let (now, from, motion) = (boss.now(), boss.position(), boss.body().mind.aim * RUSH_SPEED);
    let to = footing::slide(&boss.context.scene.level, from, motion, boss.species.radius, Gait::Walking);
    if (to - from).dot(motion) > motion.length_squared() / 2.0 {
        return boss.lunge(RUSH_SPEED);
    }
    shock(boss, 0.0, 0);
    boss.body().adopt(Pose::Open, now, DAZE);
    enemy_damage::wound(boss.context, boss.index, Blow::Hazard, CRASH_DAMAGE, from);
}
