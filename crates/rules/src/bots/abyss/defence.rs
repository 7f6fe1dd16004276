//! How a bot of Abyss keeps from harm. The distances are what a practised player has learnt, not the rules' own.

use glam::Vec2;

use super::errands::go_to;
use super::ways::Ways;
use crate::bots::combat::{bolt_danger, depth_in_lane, sidestep, trap_danger};
use crate::bots::hands::Hands;
use crate::bots::senses::{Foe, REACTION, View};
use crate::game::bestiary::CreatureKind::{
    Bat, Bloat, Blot, Brute, Drowned, Hound, Knight, Mimic, Monster, Rat, Skull, Thief, Wraith,
};
use crate::game::bestiary::WhenStruck;
use crate::game::bosses::Attack;
use crate::game::creature::Pose;
use crate::game::player::WALK_SPEED;
use crate::game::time::{per_tick, seconds};
use crate::input::Action;
use crate::world::grid::{Cell, cell_at, centre_of};
use crate::world::noise::noise;
use crate::world::rect::Rect;
use crate::world::terrain::Ground;

/// Ticks before a blow at which it means to guard or dash, and how far either way its timing strays.
const LEAD: f32 = 8.0;
const UNSTEADINESS: f32 = 9.0;
/// Radians. It guards against what is this nearly in front.
const GUARDED_ARC: f32 = 1.0;
/// Cells that it will run to hide.
const COVER_RANGE: i32 = 5;

pub fn defend(view: &View, ways: &Ways, hands: &mut Hands) {
    if let Some(cell) = cover(view, ways)
        && !go_to(view, ways, cell, hands)
    {
        hands.way = (centre_of(cell) - view.stance.position).clamp_length_max(1.0);
    }
    let here = view.stance.position;
    let is_leaping = hands.is_dashing();
    if !is_leaping {
        sidestep(view, hands, &|point, ticks| danger(view, point, ticks));
    }
    let after = |ticks: f32| view.after_walking(hands.way * per_tick(WALK_SPEED) * ticks.max(0.0));
    let can_guard = view.fight.arms.is_some_and(|arms| arms.can_guard);
    let mut answer = None;
    for foe in &view.threats.foes {
        let due = ticks_to_contact(view, foe);
        if (0.0..LEAD).contains(&(due + misjudgement(foe.pose_ends))) && danger_from(foe, after(due)) > 0.1 {
            let is_guarded = can_guard
                && !matches!(reach_of(foe), Reach::Wave(_))
                && view.stance.bearing_to(foe.position).abs() < GUARDED_ARC;
            answer = Some(if is_guarded { Action::Guard } else { Action::Dash });
        }
    }
    for telegraph in &view.threats.telegraphs {
        let due = telegraph.lands_at as f32 - view.now() as f32;
        if (0.0..LEAD).contains(&(due + misjudgement(telegraph.shown_at)))
            && after(due).distance(telegraph.position) < telegraph.radius
        {
            answer = Some(Action::Dash);
        }
    }
    for bolt in &view.threats.bolts {
        let next = bolt.position + bolt.velocity * REACTION as f32;
        let (way, speed) = bolt.velocity.normalize_and_length();
        if depth_in_lane(next, way, speed * LEAD, 0.45, here) > 0.0 && bolt_danger(view, after(6.0), 6) > 0.5
        {
            let is_in_front = view.stance.facing().dot(-way) > libm::cosf(GUARDED_ARC);
            answer = Some(if can_guard && is_in_front { Action::Guard } else { Action::Dash });
        }
    }
    if let Some(action) = answer.filter(|&action| action == Action::Guard || view.fight.can_dash) {
        hands.press(action);
    }
}

/// Ticks by which it mistimes an attack that began on `tick`.
fn misjudgement(tick: u32) -> f32 {
    (noise(Cell::splat(tick as i32), 0) * 2.0 - 1.0) * UNSTEADINESS
}

/// The ground that an attack covers.
#[derive(Clone, Copy)]
enum Reach {
    /// It comes along its aim, this far and at this many cells a tick.
    Lane(f32, f32),
    /// It swings in front, this far.
    Swing(f32),
    /// No guard stops it.
    Wave(f32),
    /// A mark or a bolt will show it.
    None,
}

fn reach_of(foe: &Foe) -> Reach {
    match (foe.kind, foe.attack) {
        (Skull, _) => Reach::Lane(2.0, per_tick(3.6)),
        (Knight, _) => Reach::Lane(2.8, per_tick(5.5)),
        (Bat | Blot, _) => Reach::Lane(4.0, per_tick(6.0)),
        (Rat | Mimic | Hound | Thief, _) => Reach::Lane(4.0, per_tick(8.5)),
        (Brute | Drowned | Wraith | Monster, _) => Reach::Swing(2.6),
        (Bloat, _) => Reach::Wave(2.7),
        (_, Some(Attack::Rush | Attack::Charge)) => Reach::Lane(8.5, per_tick(11.0)),
        (_, Some(Attack::Hammer)) => Reach::Swing(2.85),
        (_, Some(Attack::Slam)) => Reach::Wave(3.0),
        (_, Some(Attack::Toll)) => Reach::Wave(f32::INFINITY),
        _ => Reach::None,
    }
}

fn ticks_to_contact(view: &View, foe: &Foe) -> f32 {
    let flight = match reach_of(foe) {
        Reach::Lane(_, speed) => (foe.position.distance(view.stance.position) - 0.95).max(0.0) / speed,
        _ => 0.0,
    };
    match foe.pose {
        Pose::WindUp => foe.pose_ends as f32 - view.now() as f32 + flight,
        Pose::Strike => flight - REACTION as f32,
        _ => f32::INFINITY,
    }
}

/// The nearest cell that a boss who is about to toll cannot see.
fn cover(view: &View, ways: &Ways) -> Option<Cell> {
    let boss =
        view.threats.foes.iter().find(|foe| foe.pose == Pose::WindUp && foe.attack == Some(Attack::Toll))?;
    let is_hidden = |&cell: &Cell| {
        view.charted([cell]).is_some_and(|level| !level.in_sight(boss.position, centre_of(cell)))
    };
    let near = Rect::around(ways.from, COVER_RANGE).cells().filter(|&cell| ways.cost(cell).is_some());
    near.filter(is_hidden).min_by_key(|&cell| ways.cost(cell))
}

/// How deep in harm's way `point` will be, `ticks` from now.
fn danger(view: &View, point: Vec2, ticks: u32) -> f32 {
    // What dies or flinches at a blow is dodged only when there is no time to land one.
    let is_soon = |foe: &&Foe| {
        foe.species.when_struck != WhenStruck::Staggers
            || foe.pose_ends < view.now() + seconds(0.25)
            || foe.pose == Pose::Strike
    };
    let foes: f32 = view.threats.foes.iter().filter(is_soon).map(|foe| danger_from(foe, point)).sum();
    let telegraphs = view.threats.telegraphs.iter().filter(|telegraph| telegraph.lands_at >= view.now());
    let telegraphs: f32 = telegraphs
        .map(|telegraph| 2.0 * (telegraph.radius + 0.25 - telegraph.position.distance(point)).max(0.0))
        .sum();
    let cell = cell_at(point);
    let is_burning = view.charted([cell]).is_some_and(|level| level.terrain[cell].ground == Ground::Fire);
    foes + telegraphs + f32::from(is_burning) + trap_danger(view, point) + bolt_danger(view, point, ticks)
}

fn danger_from(foe: &Foe, point: Vec2) -> f32 {
    let within = |radius: f32| (radius - foe.position.distance(point)).clamp(0.0, 3.0);
    match (foe.pose, reach_of(foe)) {
        (Pose::WindUp | Pose::Strike, Reach::Lane(length, _)) => {
            2.0 * depth_in_lane(foe.position, foe.aim, length, 0.75, point)
        }
        (Pose::WindUp, Reach::Swing(radius)) if foe.aim.dot(point - foe.position) > 0.0 => within(radius),
        (Pose::WindUp, Reach::Wave(radius)) => within(radius),
        _ => 0.0,
    }
}
