//! How a bot of Abyss keeps from harm. The distances are what a practised player has learnt, not the rules' own.

use glam::Vec2;

use crate::bots::combat::{bolt_danger, depth_in_lane, sidestep, trap_danger};
use crate::bots::hands::Hands;
use crate::bots::senses::{Foe, REACTION, View};
use crate::game::bestiary::CreatureKind::{
    Bat, Bloat, Brute, Drowned, Hound, Knight, Mimic, Rat, Skull, Spider, Wraith,
};
use crate::game::bosses::Boss;
use crate::game::creature::Pose;
use crate::game::player::WALK_SPEED;
use crate::game::time::{per_tick, seconds};
use crate::input::Action;
use crate::world::grid::cell_at;
use crate::world::noise::noise;
use crate::world::terrain::Ground;

/// Ticks before a blow at which it means to guard or dash, and how far either way its timing strays.
const LEAD: f32 = 8.0;
const UNSTEADINESS: f32 = 9.0;
/// Radians. It guards against what is this nearly in front.
const GUARDED_ARC: f32 = 1.0;
/// Cells a tick at which it expects a leap to come.
const LEAP_SPEED: f32 = per_tick(8.0);

pub fn defend(view: &View, hands: &mut Hands) {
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
        if (0.0..LEAD).contains(&(due + misjudgement(view.now().wrapping_sub(foe.posed_for))))
            && danger_from(foe, after(due)) > 0.1
        {
            let is_guarded =
                can_guard && foe.kind != Bloat && view.stance.bearing_to(foe.position).abs() < GUARDED_ARC;
            answer = Some(if is_guarded { Action::Guard } else { Action::Dash });
        }
    }
    for omen in &view.threats.omens {
        let due = omen.lands_at as f32 - view.now() as f32;
        if (0.0..LEAD).contains(&(due + misjudgement(omen.shown_at)))
            && after(due).distance(omen.position) < omen.radius
        {
            answer = Some(Action::Dash);
        }
    }
    for bolt in &view.threats.bolts {
        let next = bolt.position + bolt.velocity * REACTION as f32;
        let (way, speed) = bolt.velocity.normalize_and_length();
        if depth_in_lane(next, way, speed * LEAD, 0.45, here) > 0.0 && bolt_danger(view, after(6.0), 6) > 0.5
        {
            answer = Some(if can_guard { Action::Guard } else { Action::Dash });
        }
    }
    if let Some(action) = answer.filter(|&action| action == Action::Guard || view.fight.can_dash) {
        hands.press(action);
    }
}

/// Ticks by which it mistimes an attack that began on `tick`.
fn misjudgement(tick: u32) -> f32 {
    (noise(glam::IVec2::splat(tick as i32), 0) * 2.0 - 1.0) * UNSTEADINESS
}

/// The cells that its attack carries it, if it leaps.
fn leap_of(foe: &Foe) -> Option<f32> {
    match foe.kind {
        Skull | Drowned | Wraith => Some(2.4),
        Rat | Mimic | Spider | Hound | Bat => Some(4.0),
        _ => None,
    }
}

fn ticks_to_contact(view: &View, foe: &Foe) -> f32 {
    let flight = leap_of(foe)
        .map_or(0.0, |_| (foe.position.distance(view.stance.position) - 0.95).max(0.0) / LEAP_SPEED);
    match foe.pose {
        Pose::WindUp => foe.kind.species_in_abyss().wind_up as f32 - foe.posed_for as f32 + flight,
        _ => f32::INFINITY,
    }
}

/// How deep in harm's way `point` will be, `ticks` from now.
fn danger(view: &View, point: Vec2, ticks: u32) -> f32 {
    let is_soon =
        |foe: &&Foe| leap_of(foe).is_none() || foe.posed_for > seconds(0.3) || foe.pose == Pose::Strike;
    let foes: f32 = view.threats.foes.iter().filter(is_soon).map(|foe| danger_from(foe, point)).sum();
    let omens = view.threats.omens.iter().filter(|omen| omen.lands_at >= view.now());
    let omens: f32 =
        omens.map(|omen| 2.0 * (omen.radius + 0.25 - omen.position.distance(point)).max(0.0)).sum();
    let cell = cell_at(point);
    let is_burning = view.charted([cell]).is_some_and(|level| level.terrain[cell].ground == Ground::Fire);
    foes + omens + f32::from(is_burning) + trap_danger(view, point) + bolt_danger(view, point, ticks)
}

fn danger_from(foe: &Foe, point: Vec2) -> f32 {
    let within = |radius: f32| (radius - foe.position.distance(point)).max(0.0);
    match (foe.kind, foe.pose, leap_of(foe)) {
        (_, Pose::WindUp | Pose::Strike, Some(leap)) => {
            2.0 * depth_in_lane(foe.position, foe.aim, leap, 0.75, point)
        }
        (Brute | Knight, Pose::WindUp, _) => within(2.55),
        (Bloat, Pose::WindUp, _) => within(2.7),
        (kind, Pose::WindUp, _) if Boss::of(kind).is_some() => within(3.0),
        _ => 0.0,
    }
}
