//! How bots fight. The distances here are what a practised player has learnt, not the rules' own.

use std::f32::consts::FRAC_PI_4;

use glam::Vec2;

use super::hands::Hands;
use super::senses::{Foe, REACTION, View};
use crate::game::bestiary::CreatureKind::{Bloat, Brute, Cultist, King, Mimic, Rat, Skull};
use crate::game::creature::Pose;
use crate::game::hazard::Spikes;
use crate::game::mode::Prompt;
use crate::game::player::WALK_SPEED;
use crate::game::time::per_tick;
use crate::game::time::seconds;
use crate::input::Action;
use crate::world::grid::centre_of;

/// Cells.
const NOTICE: f32 = 9.0;
const SWORD_LENGTH: f32 = 1.55;
/// Ticks ahead at which each way of walking is judged.
const LOOK_AHEAD: [u32; 3] = [6, 14, 24];

pub fn choose_target(view: &View) -> Option<Foe> {
    let distance = |foe: &Foe| foe.position.distance(view.stance.position);
    view.threats
        .foes
        .iter()
        .copied()
        .filter(|foe| distance(foe) < NOTICE)
        .min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

pub fn brawl(view: &View, target: Option<Foe>, hands: &mut Hands) {
    if let Some(foe) = target.filter(|foe| foe.position.distance(view.stance.position) < SWORD_LENGTH) {
        hands.face(foe.position);
        hands.way = Vec2::ZERO;
    }
    if view.status.prompt == Some(Prompt::Attack) {
        hands.press(Action::Interact);
    }
}

pub fn duel(view: &View, target: Option<Foe>, hands: &mut Hands) {
    brawl(view, target, hands);
    if let Some(foe) = target {
        hands.face(foe.position);
        let distance = foe.position.distance(view.stance.position);
        let is_worth_an_ember = match foe.kind {
            Bloat => distance > 3.0,
            Cultist => distance > 3.0 && view.fight.embers > 2,
            King => foe.pose == Pose::Open,
            _ => false,
        };
        if is_worth_an_ember && view.fight.embers > 0 && view.stance.bearing_to(foe.position).abs() < 0.1 {
            hands.press(Action::Cast);
        }
    }
    dodge(view, hands);
}

/// Walks the safest way that is most like the one it wanted. False if that one was safe.
pub fn sidestep(view: &View, hands: &mut Hands, danger: &dyn Fn(Vec2, u32) -> f32) -> bool {
    let risk = |way: Vec2| -> f32 {
        let at = |ticks: u32| danger(view.after_walking(way * per_tick(WALK_SPEED) * ticks as f32), ticks);
        LOOK_AHEAD.into_iter().map(at).sum()
    };
    let wanted = hands.way;
    if risk(wanted) == 0.0 {
        return false;
    }
    let ways = (0..8).map(|eighth| view.stance.facing().rotate(Vec2::from_angle(eighth as f32 * FRAC_PI_4)));
    let costs = ways.chain([Vec2::ZERO]).map(|way| (way, risk(way) - 0.02 * way.dot(wanted)));
    hands.way = costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(wanted, |(way, _)| way);
    true
}

/// Steps out of harm's way, and dashes if no way is safe.
fn dodge(view: &View, hands: &mut Hands) {
    if !sidestep(view, hands, &|point, ticks| danger(view, point, ticks)) {
        return;
    }
    let soon = view.after_walking(hands.way * per_tick(WALK_SPEED) * LOOK_AHEAD[1] as f32);
    let is_late =
        |foe: &Foe| foe.kind != Skull && foe.posed_for > seconds(0.35) && danger_from(foe, soon) > 0.2;
    let is_cornered = view.threats.foes.iter().any(is_late) || bolt_danger(view, soon, LOOK_AHEAD[0]) > 0.5;
    if is_cornered && view.fight.can_dash {
        hands.press(Action::Dash);
    }
}

/// How deep in harm's way `point` will be, `ticks` from now.
fn danger(view: &View, point: Vec2, ticks: u32) -> f32 {
    let foes: f32 = view.threats.foes.iter().map(|foe| danger_from(foe, point)).sum();
    foes + trap_danger(view, point) + bolt_danger(view, point, ticks)
}

pub fn trap_danger(view: &View, point: Vec2) -> f32 {
    let armed = view.threats.traps.iter().filter(|trap| trap.spikes != Spikes::Down);
    armed.map(|trap| 3.0 * (0.6 - (centre_of(trap.cell) - point).abs().max_element()).max(0.0)).sum()
}

fn danger_from(foe: &Foe, point: Vec2) -> f32 {
    let within = |radius: f32| (radius - foe.position.distance(point)).max(0.0);
    let lane = |length| 2.0 * depth_in_lane(foe.position, foe.aim, length, 0.75, point);
    match (foe.kind, foe.pose) {
        (Skull, _) => within(1.35),
        (Brute, Pose::WindUp) => within(2.55),
        (Bloat, Pose::WindUp) => within(2.7),
        (King, Pose::WindUp) => within(3.0),
        (King, Pose::Strike) => lane(6.0) * 0.5,
        (Mimic, Pose::WindUp | Pose::Strike) => lane(3.8),
        // A rat dies to one blow, so it is dodged only when there is no time to land one.
        (Rat, Pose::WindUp | Pose::Strike) if foe.posed_for > seconds(0.33) || foe.pose == Pose::Strike => {
            lane(3.4)
        }
        _ => 0.0,
    }
}

pub fn bolt_danger(view: &View, point: Vec2, ticks: u32) -> f32 {
    let depths = view.threats.bolts.iter().map(|bolt| {
        let (way, speed) = bolt.velocity.normalize_and_length();
        let tail = bolt.position + bolt.velocity * (REACTION + ticks - LOOK_AHEAD[0]) as f32;
        depth_in_lane(tail, way, speed * seconds(0.5) as f32, 0.6, point)
    });
    3.0 * depths.sum::<f32>()
}

pub fn depth_in_lane(start: Vec2, way: Vec2, length: f32, half_width: f32, point: Vec2) -> f32 {
    let nearest = start + way * way.dot(point - start).clamp(0.0, length);
    (half_width - nearest.distance(point)).max(0.0)
}
