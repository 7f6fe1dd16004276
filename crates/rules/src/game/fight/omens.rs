//! The landing of what an omen foretold.

use super::arms::{casks, fire};
use super::harm::{self, Blow};
use super::play::Play;
use crate::game::bestiary::CreatureKind::{Abbess, Sapper, Warden};
use crate::game::effect::EffectKind;
use crate::game::event::{Cause, EventKind};
use crate::game::omen::Omen;
use crate::world::grid::cell_at;
use crate::world::terrain::Ground;

pub fn land(play: &mut Play) {
    while let Some(due) = play.scene.omens.iter().position(|omen| omen.lands_at <= play.scene.tick) {
        let omen @ Omen { position, radius, damage, by, .. } = play.scene.omens.swap_remove(due);
        if by == Cause::Cask {
            casks::burst(play, omen);
            continue;
        }
        // It only showed where a blow would fall.
        if damage == 0 {
            continue;
        }
        let player = play.scene.player.position();
        let is_doused = by == Cause::Creature(Abbess)
            && play.scene.level.terrain[cell_at(player)].ground == Ground::Water;
        if !is_doused && harm::is_in_blast(play.scene, position, radius, player) {
            harm::hurt_player(play, by, damage, position);
        }
        if by == Cause::Creature(Sapper) {
            fire::explode(play, position, radius, damage);
            continue;
        }
        let is_stone = matches!(by, Cause::Rubble | Cause::Creature(Warden));
        play.scene.raise(if is_stone { EffectKind::Debris } else { EffectKind::Flare }, position);
        // A line of them is heard as one.
        if !play.scene.events.iter().any(|event| event.kind == EventKind::Crashed) {
            play.scene.tell_at(EventKind::Crashed, position);
        }
        for index in 0..play.scene.creatures.len() {
            let enemy = play.scene.creatures[index];
            if by != Cause::Creature(enemy.kind)
                && harm::is_in_blast(play.scene, position, radius, enemy.position)
            {
                harm::wound(play, index, Blow::Hazard, damage, position);
            }
        }
    }
}
