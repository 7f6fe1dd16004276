//! What only a typed dungeon has in a tick: its script, restarts, and the page's requests.

use super::checkpoint::Checkpoint;
use super::{Abyss, LevelSource, Location};
use crate::game::custom::Dungeon;
use crate::game::event::EventKind;
use crate::game::mode::Prompt;
use crate::game::scene::Scene;
use crate::game::script;
use crate::game::ware::Goods;
use crate::input::{Action, Command, Request};
use crate::world::device::SignalSet;
use crate::world::level::Prop;
use crate::world::script::Body;

/// All that a player with no weapon cannot do.
const FIGHTING: [Action; 4] = [Action::Guard, Action::Cast, Action::Dash, Action::NextSpell];

impl Abyss {
    pub fn dungeon(&self) -> Option<&Dungeon> {
        if let LevelSource::Typed(dungeon) = &self.source { Some(dungeon) } else { None }
    }

    /// Does what the page asks, or begins the level again. True if the player is now on another level, or a fresh one.
    pub(super) fn obey(&mut self, scene: &mut Scene, command: Command) -> bool {
        let Some(dungeon) = self.dungeon().cloned() else { return false };
        if dungeon.is_arena() {
            return false;
        }
        if command.has(Action::RestartLevel) {
            self.restart(scene);
            return true;
        }
        match command.request() {
            Some(Request::Give(signal)) => script::set_signal(scene, signal, true),
            Some(Request::End(signal)) => script::set_signal(scene, signal, false),
            Some(Request::GoTo(index)) => {
                let Some((id, depth)) = dungeon.ids().get(usize::from(index)) else { return false };
                let is_elsewhere = !scene.level.script.ids.contains(id);
                if is_elsewhere {
                    self.fight.state.tally.ranked = false;
                    self.go_to(scene, Location::level(*depth));
                }
                script::go_to(scene, id);
                if is_elsewhere {
                    script::tick(scene, Command::default(), scene.signals.given);
                }
                return is_elsewhere;
            }
            None => {}
        }
        false
    }

    pub(super) fn restart(&mut self, scene: &mut Scene) {
        // A save of 103e9b3 has no checkpoint, so its player could gather the level's treasure twice.
        self.fight.state.tally.ranked &= self.run.checkpoint.is_some();
        let checkpoint = self.run.checkpoint.unwrap_or_else(|| Checkpoint::take(scene, &self.fight.state));
        checkpoint.restore(scene, &mut self.fight.state);
        self.enter(scene, self.location(scene));
        scene.tell(EventKind::Restarted);
    }

    /// `given` and `kills` are the signals and the count as the tick began.
    pub(super) fn play_script(&mut self, scene: &mut Scene, command: Command, given: SignalSet, kills: u32) {
        if self.dungeon().is_some() {
            let (fight, prizes) = (&mut self.fight.state, self.run.ruleset.campaign.stock.first_relics);
            script::score::tick(scene, fight, fight.tally.kills - kills);
            script::waves::tick(scene, fight, &self.seed, prizes.iter().copied().map(Goods::Relic));
            script::tick(scene, command, given);
        }
    }
}

pub fn as_allowed(scene: &Scene, command: Command) -> Command {
    if scene.is_armed() { command } else { FIGHTING.into_iter().fold(command, Command::without) }
}

/// Whether the key turns a page. A remark gives way to whatever else `has_use` for it.
pub fn is_reading(scene: &Scene, has_use: impl FnOnce() -> bool) -> bool {
    scene.script.speech.is_some_and(|speech| speech.is_asked || !has_use()) && !scene.is_in_peril()
}

pub fn prompt(scene: &Scene) -> Option<Prompt> {
    let role = scene.role_of(script::at_hand(scene))?;
    Some(match role.body {
        _ if role.speech.is_empty() => Prompt::Touch,
        Body::Bystander(_) | Body::Companion(_) => Prompt::Talk,
        Body::Prop(Prop::Sign | Prop::Books | Prop::Lectern | Prop::Pages) | Body::Wall(_) => Prompt::Read,
        _ => Prompt::Touch,
    })
}
