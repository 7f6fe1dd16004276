//! The landing of what an omen foretold.

use super::arms::casks;
use super::harm::{self, Blow};
use super::play::Play;
use crate::game::effect::EffectKind;
use crate::game::event::{Cause, EventKind};
use crate::game::omen::Omen;

pub fn land(play: &mut Play) {
    while let Some(due) = play.scene.omens.iter().position(|omen| omen.lands_at <= play.scene.tick) {
        let omen @ Omen { position, radius, damage, by, .. } = play.scene.omens.swap_remove(due);
        if by == Cause::Cask {
            casks::burst(play, omen);
            continue;
        }
        play.scene.raise(if by == Cause::Rubble { EffectKind::Impact } else { EffectKind::Blast }, position);
        play.scene.tell_at(EventKind::Crashed, position);
        if harm::is_in_blast(play.scene, position, radius, play.scene.player.position()) {
            harm::hurt_player(play, by, damage, position);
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
