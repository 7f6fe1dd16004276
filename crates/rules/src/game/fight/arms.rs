//! The player's side of a fight with a choice of arms: weapons, the guard and spells.
//!
//! Imports point one way: `hands`, `casting` and `missiles`, then `guard`, `triggers`, `blows`, `shots` and `aim`.

mod aim;
mod blows;
mod casting;
pub mod guard;
mod gust;
mod hands;
mod missiles;
mod on_hit;
pub mod shots;
mod taking;
pub mod triggers;

use super::context::TickContext;
use super::hazards::burning;
use super::mechanics::Mechanics;
use super::{conditions, locks, throws};
use crate::game::missile::Missile;
use crate::input::Command;

pub const MECHANICS: Mechanics = Mechanics {
    player_turn,
    object: taking::object,
    hurl: |scene, index, turn| shots::hurl(scene, index, Missile::Bolt, turn),
};

fn player_turn(context: &mut TickContext, command: Command) {
    // A key is held for at least a tick, so that the task sees it.
    locks::try_nearby_doors(context);
    taking::gather_underfoot(context);
    hands::tick(context, command);
    casting::tick(context, command);
    triggers::after_moving(context);
    missiles::fly(context);
    throws::carry_the_thrown(context);
    burning::burn(context);
    conditions::tick(context);
}

#[cfg(test)]
mod tests;
