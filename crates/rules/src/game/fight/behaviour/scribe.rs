//! The scribe: it hangs back, and writes the dead back from their heaps of letters. With none near, it throws bolts.
//! The answer is to kill it first, or to strike it while its quill is raised.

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
    let (here, scene) = (scribe.position(), &mut *scribe.context.scene);
    let heap = (0..scene.remains.len()).rfind(|&index| scene.can_return(index, here, WRITING_RANGE))?;
    let (species, position) = scene.take_heap(heap);
    spawning::summon(scene, species, position, None);
    Some(())
}
