//! The bloat: it drifts close, swells and bursts, hurting friend and foe.
//! The answer is to burst it from afar with an ember, or to bat it into a crowd and step back.

use crate::game::creature::{Creature, Pose};
use crate::game::event::Cause;
use crate::game::fight::actor::{Actor, Behaviour};
use crate::game::fight::context::TickContext;
use crate::game::fight::{enemy_damage, player_damage};

const SWELL_RANGE: f32 = 1.5;
const BLAST_RADIUS: f32 = 2.4;
const DAMAGE_TO_ENEMIES: u32 = 5;

pub const BEHAVIOUR: Behaviour = Behaviour { act, on_death: burst };

fn act(actor: &mut Actor) {
    // Fire would soon burst it unannounced.
    if actor.context.scene.creatures[actor.index].is_burning(actor.now()) && actor.body().pose == Pose::Active
    {
        actor.wind_up();
    }
    actor.live(|bloat| bloat.close_in(SWELL_RANGE), |bloat| bloat.body().hp = 0);
}

fn burst(context: &mut TickContext, dead: &Creature) {
    let centre = dead.position;
    if context.scene.level.is_deadly_at(centre) {
        return;
    }
    enemy_damage::blast(context, centre, BLAST_RADIUS, DAMAGE_TO_ENEMIES);
    if enemy_damage::is_in_blast(context.scene, centre, BLAST_RADIUS, context.scene.player.position()) {
        player_damage::hurt_player(
            context,
            Cause::Creature(dead.kind),
            context.scene.species(dead).damage,
            centre,
        );
    }
}
