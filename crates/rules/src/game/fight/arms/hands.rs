//! The attack and guard keys. A press starts the quick blow at once; if the key is still down when
//! that ends, the heavy blow charges, and is dealt on letting go.

use super::{aim, blows, guard, taking, triggers};
use crate::game::arms::Motion;
use crate::game::event::EventKind;
use crate::game::fight::context::TickContext;
use crate::game::fight::relic::Relic;
use crate::game::time::seconds;
use crate::input::{Action, Command};

/// A press that comes this much too early still counts.
const PATIENCE: u32 = seconds(0.3);
/// A press is a tap, and charges nothing, until it has lasted this long.
const TAP: u32 = seconds(0.2);
/// A longer pause ends a run of blows.
const PAUSE: f32 = seconds(0.5) as f32;
/// The guard can cut short this much of the end of a blow. It stays up as long, so no time is gained.
const CUT_SHORT: u32 = guard::SHORTEST;
/// The share of their speed that the player keeps each tick. It comes to three quarters of a walk.
const DRAG: f32 = 0.82;
/// Cells that the player slides for each cell a tick of speed that they are given.
const SLIDE: f32 = 1.86;
/// Cells short of its victim at which a lunge stops.
const ELBOW_ROOM: f32 = 1.1;
const QUICKSILVER_PACE: f32 = 1.5;
const RIPOSTE_WINDOW: u32 = seconds(2.0);
const DRUM_BEATS: u32 = 4;
const COMET_WINDOW: u32 = seconds(0.8);
const NAIL_HEARTS: u32 = 4;

/// One more tick of a key that has been down for `held`.
pub fn count(held: u32, command: Command, action: Action) -> u32 {
    if command.has(action) { held.saturating_add(1) } else { 0 }
}

pub fn tick(context: &mut TickContext, command: Command) {
    let (now, arms) = (Some(context.scene.tick), &mut context.scene.player.arms);
    arms.attack_held = count(arms.attack_held, command, Action::Interact);
    arms.guard_held = count(arms.guard_held, command, Action::Guard);
    if arms.guard_held == 1 {
        arms.guard_asked_at = now;
    }
    if arms.attack_held == 1 && !taking::take_at_hand(context) && context.scene.is_armed() {
        context.scene.player.arms.attack_asked_at = now;
    }
    if !context.scene.is_armed() {
        return;
    }
    carry_on(context);
    begin_what_is_asked(context);
}

fn carry_on(context: &mut TickContext) {
    let weapon = context.scene.weapon_row();
    let (player, fight) = (&mut context.scene.player, &*context.fight);
    let (before, arms) = (player.arms.age, &mut player.arms);
    let stroke = weapon.stroke(arms.motion == Motion::Heavy);
    if arms.stop > 0 {
        arms.stop -= 1;
        return;
    }
    arms.age += if arms.is_striking() && fight.has(Relic::Quicksilver) { QUICKSILVER_PACE } else { 1.0 };
    if arms.motion != Motion::Rest && (!arms.is_striking() || stroke.missile.is_some()) {
        player.velocity *= DRAG;
    }
    let charge = if fight.has(Relic::Hourglass) { weapon.charge / 2 } else { weapon.charge };
    match arms.motion {
        Motion::Rest if arms.attack_held > TAP => arms.begin(Motion::Charging),
        Motion::Rest if arms.age > PAUSE => arms.combo = 0,
        Motion::Charging if arms.attack_held == 0 => arms.begin(Motion::Rest),
        Motion::Charging if arms.attack_held >= charge => {
            arms.motion = Motion::Charged;
            context.scene.tell(EventKind::Charged);
        }
        Motion::Charged if arms.attack_held == 0 => strike(context, true),
        Motion::Quick | Motion::Heavy if arms.age >= stroke.lasts as f32 => {
            arms.begin(Motion::Rest);
            if stroke.missile.is_some() {
                context.scene.tell(EventKind::Reloaded);
            }
        }
        Motion::Quick | Motion::Heavy if before < stroke.lands as f32 => {
            let has_arrived = arms.age >= stroke.lands as f32;
            blows::sweep_away_bolts(context);
            if has_arrived {
                blows::deliver(context, stroke);
            }
        }
        Motion::Guard => guard::hold(context),
        _ => {}
    }
}

fn begin_what_is_asked(context: &mut TickContext) {
    let (scene, arms) = (&*context.scene, context.scene.player.arms);
    let stroke = scene.weapon_row().stroke(arms.motion == Motion::Heavy);
    let is_committed =
        arms.is_striking() && arms.age < stroke.lasts.saturating_sub(CUT_SHORT).max(stroke.lands) as f32;
    if scene.is_recent(arms.guard_asked_at, PATIENCE) && !is_committed && guard::is_ready(scene) {
        guard::raise(context.scene);
        triggers::after_guarding(context);
    } else if scene.is_recent(arms.attack_asked_at, PATIENCE)
        && !arms.is_striking()
        && guard::lower(context.scene)
    {
        let (scene, fight) = (&*context.scene, &*context.fight);
        let is_riposte = fight.has(Relic::Glove) && scene.is_recent(arms.parried_at, RIPOSTE_WINDOW);
        let is_on_the_beat = fight.has(Relic::Drum) && arms.combo % DRUM_BEATS == DRUM_BEATS - 1;
        let player = &scene.player;
        let is_after_dash = fight.has(Relic::Comet)
            && scene.is_recent(player.dashed_at, COMET_WINDOW)
            && player.swung_at < player.dashed_at;
        let is_desperate = fight.has(Relic::Nail) && player.hp <= NAIL_HEARTS;
        strike(context, is_riposte || is_on_the_beat || is_after_dash || is_desperate);
    }
}

fn strike(TickContext { scene, .. }: &mut TickContext, heavy: bool) {
    let (weapon, position) = (scene.weapon(), scene.player.position());
    let stroke = scene.weapon_row().stroke(heavy);
    let target = aim::target(scene, stroke.reach + stroke.step, stroke.arc);
    let room =
        target.map_or(f32::MAX, |index| scene.creatures[index].position.distance(position) - ELBOW_ROOM);
    let player = &mut scene.player;
    // As speed, and not as a shove, so that it stops at an edge.
    player.velocity += player.stance.facing() * stroke.step.min(room.max(0.0)) / SLIDE;
    let arms = &mut player.arms;
    arms.begin(if heavy { Motion::Heavy } else { Motion::Quick });
    (arms.attack_asked_at, arms.parried_at, arms.combo) = (None, None, arms.combo.wrapping_add(1));
    scene.tell(EventKind::Wielded { weapon, heavy });
}
