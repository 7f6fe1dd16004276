//! The first level's prompts: each comes when it is needed, and goes for good once it is followed.

use enumset::{EnumSet, EnumSetType};
use minicbor::{Decode, Encode};
use serde::Serialize;

use crate::game::fight::Tally;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::input::{Action, Command};

/// Cells. An enemy further off is not yet worth a prompt.
const NOTICE_RANGE: f32 = 8.0;
/// Cells. An enemy nearer than this calls for the sword or the dash, not for an ember.
const CLOSE_RANGE: f32 = 2.5;
/// A player who has walked about for this long is offered the map, for as long again.
const LOST_AFTER: u32 = seconds(15.0);

#[derive(Debug, EnumSetType, Serialize, Encode, Decode)]
#[cbor(index_only)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Lesson {
    #[n(0)] Walk,
    #[n(1)] Turn,
    #[n(2)] Attack,
    #[n(3)] Dash,
    #[n(4)] Cast,
    #[n(5)] Map,
}

/// Notes what the player shows that they know.
pub fn watch(learnt: &mut EnumSet<Lesson>, scene: &Scene, command: Command) {
    let shown = [
        (Lesson::Walk, command.movement().length_squared() > 0.0),
        (Lesson::Turn, command.turn() != 0.0),
        (Lesson::Dash, command.has(Action::Dash)),
        (Lesson::Cast, command.has(Action::Cast)),
        (Lesson::Map, scene.minimap_open),
    ];
    learnt.extend(shown.into_iter().filter_map(|(lesson, is_shown)| is_shown.then_some(lesson)));
}

pub fn lesson(learnt: EnumSet<Lesson>, scene: &Scene, tally: Tally) -> Option<Lesson> {
    if scene.level.depth > 1 {
        return None;
    }
    let in_view = scene.creatures.iter().filter(|enemy| scene.is_in_view(enemy.position));
    let nearest =
        in_view.map(|enemy| enemy.position.distance(scene.player.position())).fold(f32::INFINITY, f32::min);
    let needs = [
        (Lesson::Attack, nearest < NOTICE_RANGE && tally.kills == 0),
        (Lesson::Dash, nearest < CLOSE_RANGE || scene.is_recent(scene.player.hurt_at, seconds(3.0))),
        (Lesson::Cast, (CLOSE_RANGE..NOTICE_RANGE).contains(&nearest)),
        (Lesson::Walk, true),
        (Lesson::Turn, true),
        (Lesson::Map, (LOST_AFTER..2 * LOST_AFTER).contains(&scene.tick)),
    ];
    let mut due = needs.into_iter().filter(|&(lesson, needed)| needed && !learnt.contains(lesson));
    due.next().map(|(lesson, _)| lesson)
}
