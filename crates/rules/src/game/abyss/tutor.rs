//! The first levels' prompts: each comes when it is needed, and goes for good once it is followed.

use enumset::{EnumSet, EnumSetType};
use glam::Vec2;
use minicbor::{Decode, Encode};
use serde::Serialize;

use crate::game::arms::Motion;
use crate::game::creature::Pose;
use crate::game::fight::Tally;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::input::{Action, Command};
use crate::world::footing;
use crate::world::grid::cell_at;

/// Cells. An enemy further off is not yet worth a prompt.
const NOTICE_RANGE: f32 = 8.0;
/// Cells. An enemy nearer than this calls for steel, not for a spell.
const CLOSE_RANGE: f32 = 3.0;
/// A player who has walked about for this long is offered the map, for as long again.
const LOST_AFTER: u32 = seconds(25.0);
const LAST_TAUGHT_DEPTH: u32 = 2;

#[derive(Debug, EnumSetType, Serialize, Encode, Decode)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum AbyssLesson {
    #[n(0)] Walk,
    #[n(1)] Turn,
    #[n(2)] Attack,
    /// Hold the attack for a heavy blow.
    #[n(3)] Heavy,
    #[n(4)] Guard,
    #[n(5)] Dash,
    #[n(6)] Cast,
    /// A dash crosses a gap.
    #[n(7)] Leap,
    #[n(8)] Map,
}

/// Notes what the player shows that they know.
pub fn watch(learnt: &mut EnumSet<AbyssLesson>, scene: &Scene, command: Command) {
    let shown = [
        (AbyssLesson::Walk, command.movement() != Vec2::ZERO),
        (AbyssLesson::Turn, command.turn() != 0.0),
        (AbyssLesson::Heavy, scene.player.arms.motion == Motion::Heavy),
        (AbyssLesson::Guard, command.has(Action::Guard)),
        (AbyssLesson::Dash, command.has(Action::Dash)),
        (AbyssLesson::Cast, command.has(Action::Cast)),
        (AbyssLesson::Leap, scene.player.locomotion.leap != Vec2::ZERO),
        (AbyssLesson::Map, scene.minimap_open),
    ];
    for (lesson, is_shown) in shown {
        if is_shown {
            learnt.insert(lesson);
        }
    }
}

pub fn lesson(learnt: EnumSet<AbyssLesson>, scene: &Scene, tally: Tally) -> Option<AbyssLesson> {
    let (player, level) = (&scene.player, &scene.level);
    let (mut nearest, mut is_threatened) = (f32::INFINITY, false);
    let is_taught = level.depth <= LAST_TAUGHT_DEPTH;
    for enemy in scene
        .creatures
        .iter()
        .filter(|enemy| is_taught && !enemy.is_friend() && scene.is_in_view(enemy.position))
    {
        nearest = nearest.min(enemy.position.distance(player.position()));
        is_threatened |= enemy.mind.hunting && enemy.pose != Pose::Open;
    }
    let is_at_a_gap = || {
        let is_calm = !scene.creatures.iter().any(|enemy| enemy.mind.hunting);
        let (feet, way) = (player.support(level).floor, player.stance.facing());
        // A leap that ends far below is only a drop.
        let is_level = |landing| !footing::is_gap(level, feet, cell_at(landing));
        is_calm && footing::landing(level, feet, player.position(), way).is_some_and(is_level)
    };
    let needs = [
        (AbyssLesson::Attack, nearest < NOTICE_RANGE && tally.kills == 0),
        (AbyssLesson::Guard, nearest < NOTICE_RANGE && is_threatened && tally.kills >= 2),
        (AbyssLesson::Dash, is_taught && scene.is_recent(player.hurt_at, seconds(3.0))),
        (AbyssLesson::Heavy, nearest < NOTICE_RANGE && tally.kills >= 4),
        (AbyssLesson::Cast, (CLOSE_RANGE..NOTICE_RANGE).contains(&nearest)),
        (AbyssLesson::Walk, is_taught),
        (AbyssLesson::Turn, is_taught),
        (AbyssLesson::Leap, !learnt.contains(AbyssLesson::Leap) && is_at_a_gap()),
        (AbyssLesson::Map, is_taught && (LOST_AFTER..2 * LOST_AFTER).contains(&scene.tick)),
    ];
    needs.into_iter().find(|&(lesson, needed)| needed && !learnt.contains(lesson)).map(|need| need.0)
}
