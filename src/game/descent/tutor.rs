//! The first level's prompts: each comes when it is needed, and goes for good once it is obeyed.

use serde::{Deserialize, Serialize};

use super::run::Run;
use crate::game::scene::Scene;
use crate::game::{seconds, sight};
use crate::input::{Action, Command};

/// Cells. An enemy further off is not yet worth a prompt.
const NOTICE_RANGE: f32 = 8.0;
/// Cells. An enemy nearer than this calls for the sword or the dash, not for an ember.
const CLOSE_RANGE: f32 = 2.5;
/// A player who has walked about for this long is offered the map, for as long again.
const LOST_AFTER: u32 = seconds(15.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Walk,
    Turn,
    Attack,
    Dash,
    Cast,
    Map,
}

/// The lessons that the player has shown they know, as a set.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tutor(u8);

impl Tutor {
    pub fn watch(&mut self, scene: &Scene, command: Command) {
        let shown = [
            (Lesson::Walk, command.movement().length_squared() > 0.0),
            (Lesson::Turn, command.turn() != 0.0),
            (Lesson::Dash, command.has(Action::Dash)),
            (Lesson::Cast, command.has(Action::Cast)),
            (Lesson::Map, scene.minimap_open),
        ];
        for (lesson, is_shown) in shown {
            self.0 |= u8::from(is_shown) << lesson as u8;
        }
    }

    pub fn lesson(self, scene: &Scene, run: &Run) -> Option<Lesson> {
        if scene.level.depth > 1 {
            return None;
        }
        let in_view = scene.creatures.iter().filter(|enemy| sight::in_view(scene, enemy.position));
        let nearest = in_view
            .map(|enemy| enemy.position.distance(scene.player.position()))
            .fold(f32::INFINITY, f32::min);
        let needs = [
            (Lesson::Attack, nearest < NOTICE_RANGE && run.tally.kills == 0),
            (Lesson::Dash, nearest < CLOSE_RANGE || scene.is_recent(scene.player.hurt_at, seconds(3.0))),
            (Lesson::Cast, (CLOSE_RANGE..NOTICE_RANGE).contains(&nearest)),
            (Lesson::Walk, true),
            (Lesson::Turn, true),
            (Lesson::Map, (LOST_AFTER..2 * LOST_AFTER).contains(&scene.tick)),
        ];
        let mut due = needs.into_iter().filter(|&(lesson, needed)| needed && self.0 & 1 << lesson as u8 == 0);
        due.next().map(|(lesson, _)| lesson)
    }
}
