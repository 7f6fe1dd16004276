//! What each [`Twist`] does. Armour is in `defence.rs`, and a swift one's pace in `actor/motion.rs`.

use super::actor::Actor;
use super::context::TickContext;
use super::fire;
use super::spawning;
use crate::game::creature::{Creature, Pose};
use crate::game::effect::EffectKind;
use crate::game::twist::Twist;
use crate::world::grid::cell_at;

const FEEDING_RANGE: f32 = 6.0;
/// Radians from where the player is looking, and cells from them.
const FLANK: (f32, f32) = (0.9, 3.0);
/// Cells that the two halves spring apart.
const PARTING: f32 = 0.8;

/// It follows the turn of its kind.
pub fn act(elite: &mut Actor) {
    let (now, body) = (elite.now(), *elite.body());
    let scene = &mut *elite.context.scene;
    match body.twist {
        // Its wind-up is as long as any, or it could not be answered.
        Some(Twist::Swift) if now.is_multiple_of(2) => {
            let mind = &mut elite.body().mind;
            mind.next_hit = mind.next_hit.saturating_sub(1);
            mind.pose_ends -= u32::from(body.pose == Pose::Open && mind.pose_ends > now);
        }
        Some(Twist::Burning) if body.mind.hunting && cell_at(body.previous) != cell_at(body.position) => {
            fire::scorch(scene, cell_at(body.previous));
        }
        Some(Twist::Vampiric)
            if scene.is_recent(scene.player.hurt_at, 2) && body.hp > 0 && elite.can_touch(FEEDING_RANGE) =>
        {
            elite.body().hp = elite.context.scene.full_hp(&body);
            elite.raise(EffectKind::Glitter);
        }
        Some(Twist::Blinking) if body.hurt_at == Some(now) => {
            elite.blink(if now.is_multiple_of(2) { FLANK.0 } else { -FLANK.0 }, FLANK.1);
            elite.body().mind.recoil = glam::Vec2::ZERO;
            elite.recover();
        }
        _ => {}
    }
}

pub fn on_death(context: &mut TickContext, dead: &Creature) {
    if dead.twist == Some(Twist::Splitting) && !context.scene.level.is_deadly_at(dead.position) {
        for side in [PARTING, -PARTING] {
            let across = context.scene.player.stance.facing().perp();
            let half = spawning::summon(context.scene, dead.species, dead.position, None);
            (half.hp, half.mind.recoil) = (half.hp / 2, across * side);
        }
    }
}
