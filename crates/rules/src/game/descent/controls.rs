//! What the keys do in a fight of Descent. Interact attacks an enemy, or else takes an item, or else pushes a wall.

use super::{bolts, melee};
use crate::game::fight::context::TickContext;
use crate::game::fight::interact::{self, Object, PICKUP_REACH};
use crate::game::fight::reach::{can_reach, nearest};
use crate::game::fight::{FightState, Mechanics, locks};
use crate::game::scene::Scene;
use crate::input::{Action, Command};

/// One swing that lands at once, one spell, and bolts that fly level.
pub const MECHANICS: Mechanics = Mechanics { player_turn, object, hurl: bolts::hurl };

fn player_turn(context: &mut TickContext, command: Command) {
    if command.has(Action::Interact) && !interact::handle(context, object(context.scene, context.fight)) {
        melee::swing(context);
    }
    if command.has(Action::Cast) {
        bolts::cast(context);
    }
    locks::try_nearby_doors(context);
    locks::hint_at_secret_door(context);
    bolts::fly(context);
}

fn object(scene: &Scene, fight: &FightState) -> Option<Object> {
    let at_hand = |point| can_reach(scene, point, PICKUP_REACH, f32::INFINITY);
    let item = || {
        let items = scene.items.iter().map(|item| item.position).enumerate();
        nearest(scene, items.filter(|&(_, point)| at_hand(point)))
    };
    let lure =
        || scene.creatures.iter().position(|enemy| scene.is_disguised(enemy) && at_hand(enemy.position));
    melee::target(scene, fight)
        .map(|_| Object::Enemy)
        .or_else(|| item().map(Object::Item))
        .or_else(|| lure().map(Object::Lure))
        .or_else(|| locks::secret_at_hand(scene).map(Object::SecretDoor))
}
