//! Points for kills, parries, throws and waves. They are counted as treasure is, so results are ranked alike.

use minicbor::{Decode, Encode};
use serde::Serialize;

use crate::game::count;
use crate::game::event::EventKind;
use crate::game::fight::FightState;
use crate::game::scene::Scene;

const LONGEST_CHAIN: u32 = 8;
/// Between two kills. Or one enemy could be kept alive, and parried for ever.
const MOST_PARRIES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Kill,
    Parry,
    Throw,
    Wave,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Encode, Decode)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[rustfmt::skip]
pub struct ScoreState {
    /// The kills in the chain. A deed scores one more than so many times over.
    #[n(0)] pub chain: u32,
    /// The tick of its latest deed.
    #[serde(skip)]
    #[n(1)] pub chained_at: Option<u32>,
    #[n(2)] pub parries: u32,
    #[n(3)] pub throws: u32,
    #[serde(skip)]
    #[n(4)] parries_since_kill: u32,
}

/// `kills` are those of this tick.
pub fn tick(scene: &mut Scene, fight: &mut FightState, kills: u32) {
    let Some(scoring) = scene.level.script.waves.scoring else { return };
    let count_of =
        |wanted: fn(EventKind) -> bool| scene.events.iter().filter(|event| wanted(event.kind)).count();
    let parries = count_of(|kind| kind == EventKind::Parried);
    if count_of(|kind| matches!(kind, EventKind::Hurt { .. })) > 0 {
        scene.script.score.chain = 0;
    }
    let has_enemies = scene.creatures.iter().any(|it| it.mind.hunting);
    if !has_enemies && kills == 0 {
        // A chain waits for the next wave.
        scene.script.score.chained_at = Some(scene.tick);
    } else if !scene.is_recent(scene.script.score.chained_at, scoring.chain) {
        scene.script.score.chain = 0;
    }
    // What falls to its death is removed on the next tick, and is then a kill too.
    let fallen = scene.creatures.iter().filter(|it| {
        it.hp == 0 && !it.is_friend() && !it.kind.is_boss() && scene.level.is_deadly_at(it.position)
    });
    for _ in 0..fallen.count() {
        count::add(&mut scene.script.score.throws, 1);
        add(scene, fight, Deed::Throw, scoring.throw);
    }
    for _ in 0..parries {
        count::add(&mut scene.script.score.parries, 1);
        count::add(&mut scene.script.score.parries_since_kill, 1);
        if scene.script.score.parries_since_kill <= MOST_PARRIES {
            add(scene, fight, Deed::Parry, scoring.parry);
        }
    }
    for _ in 0..kills {
        add(scene, fight, Deed::Kill, scoring.kill);
        scene.script.score.parries_since_kill = 0;
        let chain = &mut scene.script.score.chain;
        *chain = if scoring.chain > 0 { (*chain).min(LONGEST_CHAIN - 2) + 1 } else { 0 };
    }
}

pub(super) fn add_wave(scene: &mut Scene, fight: &mut FightState) {
    if let Some(scoring) = scene.level.script.waves.scoring {
        add(scene, fight, Deed::Wave, scoring.wave);
    }
}

fn add(scene: &mut Scene, fight: &mut FightState, deed: Deed, points: u32) {
    let state = &mut scene.script.score;
    state.chained_at = Some(scene.tick);
    let points = fight.gain_treasure(points * (state.chain.min(LONGEST_CHAIN - 1) + 1));
    if points > 0 {
        scene.tell(EventKind::Scored { deed, points });
    }
}
