//! The scribe: it hangs back, and writes the dead back from their heaps of letters. With none near, it throws bolts.
//! The answer is to kill it first, or to strike it while its quill is raised.

use crate::game::bestiary::CreatureKind::{Bloat, Mimic, Thief};
use crate::game::effect::{Effect, EffectKind};
use crate::game::fight::actor::{Actor, Behaviour, stand_off};
use crate::game::fight::spawning;

const WRITING_RANGE: f32 = 9.0;
/// Its ink then runs out, so that no fight goes on for ever.
const MOST_REWRITES: u8 = 3;

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    actor.live(stand_off, write);
}

fn write(scribe: &mut Actor) {
    if !scribe.has_just_struck() {
        return;
    }
    scribe.rest();
    if scribe.body().mind.attacks < MOST_REWRITES && rewrite(scribe).is_some() {
        scribe.body().mind.attacks += 1;
    } else {
        scribe.take_aim();
        scribe.hurl(0.0);
    }
}

/// The latest of the dead that it can see.
fn rewrite(scribe: &mut Actor) -> Option<()> {
    let (here, own_kind, scene) = (scribe.position(), scribe.kind, &mut *scribe.context.scene);
    let legible = |heap: &Effect| {
        let EffectKind::Death(kind) = heap.kind else { return None };
        let is_near =
            heap.position.distance(here) < WRITING_RANGE && scene.level.in_sight(here, heap.position);
        let is_common = !kind.is_boss() && ![own_kind, Bloat, Mimic, Thief].contains(&kind);
        scene.bestiary.find(kind).filter(|&row| is_near && is_common && !scene.bestiary[row].is_deathless)
    };
    let (index, species) =
        scene.remains.iter().enumerate().rev().find_map(|(index, heap)| Some((index, legible(heap)?)))?;
    let position = scene.remains.remove(index).position;
    spawning::summon(scene, species, position, None);
    Some(())
}
