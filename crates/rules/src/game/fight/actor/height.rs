//! How an enemy's feet follow its floor, and how it is lost in lava or the void.

use super::Actor;
use crate::game::bestiary::CreatureKind;
use crate::game::creature::Pose;
use crate::world::footing;
use crate::world::terrain::Ground;

/// Cells a tick at which an enemy rises and drops, and how far it is seen to fall into the void.
const CLIMB_RATE: f32 = 0.06;
const DROP_RATE: f32 = 0.14;
const LAST_SEEN: f32 = 3.0;
/// Cells above the player's feet.
const SWOOP: f32 = 0.2;

impl Actor<'_, '_> {
    /// Moves its feet toward its floor. False if it has none, and so cannot act.
    pub fn settle(&mut self) -> bool {
        let (level, species) = (&self.context.scene.level, self.species);
        let (terrain, player) =
            (footing::support(level, self.position(), species.radius), self.context.scene.player.stance.z);
        let body = self.body();
        let is_attacking = matches!(body.pose, Pose::WindUp | Pose::Strike);
        // A sleeper may hang from the vault, and a spider leaps from there.
        let is_leaping = is_attacking && body.kind == CreatureKind::Spider;
        let is_lost =
            terrain.ground.is_deadly() && species.hover == 0.0 && !is_leaping && !body.kind.is_boss();
        let mut rest = terrain.floor.cells();
        if is_lost && terrain.ground == Ground::Void {
            rest -= LAST_SEEN;
        } else if species.hover > 0.0 && body.mind.hunting {
            // A flyer comes to the player's height, and to fight it comes down within their reach.
            let hover = if body.pose == Pose::Active { species.hover } else { species.hover.min(SWOOP) };
            rest = (rest.max(player) + hover)
                .min(terrain.ceiling.map_or(f32::INFINITY, |ceiling| ceiling.cells() - 0.7));
        } else {
            rest += species.hover;
        }
        if is_lost || !(body.pose == Pose::Asleep || is_leaping) {
            body.z += (rest - body.z).clamp(-DROP_RATE, CLIMB_RATE);
        }
        if is_lost && body.z <= rest + DROP_RATE {
            body.hp = 0;
        }
        !is_lost
    }
}
