//! The landing of what a telegraph marked.

use crate::game::bestiary::CreatureKind::{Abbess, Sapper, Warden};
use crate::game::effect::EffectKind;
use crate::game::event::{Cause, EventKind};
use crate::game::fight::context::TickContext;
use crate::game::fight::relic::Relic;
use crate::game::fight::{casks, enemy_damage, explosion, fire, player_damage};
use crate::game::missile::Blow;
use crate::game::telegraph::Telegraph;
use crate::world::grid::cell_at;
use crate::world::level::Prop;
use crate::world::terrain::Ground;

/// What a cask's blast deals an enemy, and the cells that it knocks the player.
const CASK_BLOWS: u32 = 5;
const CASK_SHOVE: f32 = 1.0;

pub fn land(context: &mut TickContext) {
    while let Some(due) =
        context.scene.telegraphs.iter().position(|telegraph| telegraph.lands_at <= context.scene.tick)
    {
        let telegraph @ Telegraph { position, radius, damage, by, .. } =
            context.scene.telegraphs.swap_remove(due);
        if by == Cause::Cask {
            burst_cask(context, telegraph);
            continue;
        }
        // It only showed where a blow would fall.
        if damage == 0 {
            continue;
        }
        let player = context.scene.player.position();
        let is_doused = by == Cause::Creature(Abbess)
            && context.scene.level.terrain[cell_at(player)].ground == Ground::Water;
        if !is_doused && enemy_damage::is_in_blast(context.scene, position, radius, player) {
            player_damage::hurt_player(context, by, damage, position);
        }
        if by == Cause::Creature(Sapper) {
            explosion::explode(context, position, radius, damage);
            continue;
        }
        let is_stone = matches!(by, Cause::Rubble | Cause::Creature(Warden));
        context.scene.raise(if is_stone { EffectKind::Debris } else { EffectKind::Flare }, position);
        // A line of them is heard as one.
        if !context.scene.events.iter().any(|event| event.kind == EventKind::Crashed) {
            context.scene.tell_at(EventKind::Crashed, position);
        }
        for index in 0..context.scene.creatures.len() {
            let enemy = context.scene.creatures[index];
            if by != Cause::Creature(enemy.kind)
                && enemy_damage::is_in_blast(context.scene, position, radius, enemy.position)
            {
                enemy_damage::wound(context, index, Blow::Hazard, damage, position);
            }
        }
    }
}

fn burst_cask(context: &mut TickContext, telegraph @ Telegraph { position, radius, damage, .. }: Telegraph) {
    // The dead may burst too, and over something that is no cask.
    context.scene.level.props[cell_at(position)].take_if(|prop| *prop == Prop::Cask);
    context.scene.revise();
    explosion::explode(context, position, radius, CASK_BLOWS);
    fire::scorch(context.scene, cell_at(position));
    let is_caught =
        enemy_damage::is_in_blast(context.scene, position, radius, context.scene.player.position());
    if is_caught && !context.fight.has(Relic::Salamander) && !context.scene.is_dashing() {
        player_damage::hurt_player(context, casks::source_of(&telegraph), damage, position);
        context.scene.player.shove(position, CASK_SHOVE);
    }
}
