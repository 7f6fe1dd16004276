//! Speech in pages. What the player asked for waits for their key, and a remark goes on by itself.

use minicbor::{Decode, Encode};

use super::{report_use, subjects};
use crate::game::creature::Creature;
use crate::game::event::EventKind;
use crate::game::scene::Scene;
use crate::game::time::seconds;
use crate::world::grid::centre_of;
use crate::world::script::{Body, PartId, Passage, Script};

pub const LONGEST_QUEUE: usize = 8;
/// A remark's page is shown for so many ticks, and so many more for each character.
const READING_TIME: (u32, u32) = (seconds(2.5), 4);
/// Cells from the speaker at which the player has walked away.
const EARSHOT: f32 = 3.2;

#[derive(Clone, Copy, Debug, Encode, Decode)]
#[rustfmt::skip]
pub struct Speech {
    #[n(0)] pub part: PartId,
    #[n(1)] passage: usize,
    #[n(2)] pub page: usize,
    /// The tick on which the page was shown.
    #[n(3)] since: u32,
    #[n(4)] pub is_asked: bool,
}

impl Speech {
    pub fn passage(self, script: &Script) -> &Passage {
        &script.role_of(self.part).speech[self.passage]
    }

    pub(super) fn fits(&self, script: &Script, now: u32) -> bool {
        let role = script.parts.get(usize::from(self.part)).map(|part| script.role(part.role));
        let passage = role.and_then(|role| role.speech.get(self.passage));
        passage.is_some_and(|passage| self.page < passage.pages.len()) && self.since <= now
    }
}

/// The player uses a part that is no device, or talks to a pedlar. False if it has nothing to say.
pub fn talk(scene: &mut Scene, part: PartId) -> bool {
    let script = &scene.level.script.clone();
    report_use(scene, part);
    let Some(passage) = scene.script.logic.choose(&script.role_of(part).speech) else {
        give_own_signals(scene, script, part);
        return false;
    };
    show(scene, script, Speech { part, passage, page: 0, since: scene.tick, is_asked: true });
    true
}

/// Shows the next page, or ends the speech after its last.
pub fn speak_on(scene: &mut Scene) {
    let script = &scene.level.script.clone();
    if let Some(speech) =
        scene.script.speech.take().filter(|speech| speech.page + 1 < speech.passage(script).pages.len())
    {
        show(scene, script, Speech { page: speech.page + 1, ..speech });
    }
}

/// It waits its turn. A place or an enemy makes each remark only once.
pub fn remark(scene: &mut Scene, script: &Script, part: PartId, passage: usize) {
    let (role, state) = (script.part(part).role, &mut scene.script);
    let is_repeated = state.spoken[usize::from(role)].replace(passage) == Some(passage);
    let may_repeat = matches!(script.role(role).body, Body::Item(_) | Body::Device(_))
        && state.speech.iter().chain(&state.queue).all(|other| script.part(other.part).role != role);
    if (may_repeat || !is_repeated) && state.queue.len() < LONGEST_QUEUE {
        state.queue.push(Speech { part, passage, page: 0, since: scene.tick, is_asked: false });
    }
}

pub fn tick(scene: &mut Scene, script: &Script) {
    for index in 0..scene.creatures.len() {
        let Creature { part, mind, position, .. } = scene.creatures[index];
        let Some(part) =
            part.filter(|_| mind.hunting && scene.level.in_sight(position, scene.player.position()))
        else {
            continue;
        };
        let passage = scene.script.logic.choose(&script.role_of(part).speech);
        if passage != scene.script.spoken[usize::from(script.part(part).role)] {
            scene.script.logic.hear(script, part);
            if let Some(passage) = passage {
                remark(scene, script, part, passage);
            }
        }
    }
    match scene.script.speech {
        Some(speech) if speech.is_asked => {
            let speaker = subjects(scene).find(|subject| subject.0 == speech.part).map(|subject| subject.2);
            // One who vanishes on their own last words is still heard out.
            let place = speaker.unwrap_or_else(|| centre_of(scene.script.logic.part(speech.part).cell));
            if place.distance(scene.player.position()) > EARSHOT {
                scene.script.speech = None;
            }
        }
        Some(speech) => {
            let characters = speech.passage(script).pages[speech.page].chars().count() as u32;
            if !scene.is_recent(Some(speech.since), READING_TIME.0 + READING_TIME.1 * characters) {
                speak_on(scene);
            }
        }
        None => {}
    }
    if scene.script.speech.is_none() && !scene.script.queue.is_empty() {
        let next = scene.script.queue.remove(0);
        show(scene, script, next);
    }
}

fn show(scene: &mut Scene, script: &Script, speech: Speech) {
    scene.script.speech = Some(Speech { since: scene.tick, ..speech });
    scene.tell(EventKind::PageShown);
    let passage = speech.passage(script);
    if speech.is_asked && speech.page + 1 == passage.pages.len() {
        give_own_signals(scene, script, speech.part);
        scene.script.logic.conclude(script, passage);
    }
}

fn give_own_signals(scene: &mut Scene, script: &Script, part: PartId) {
    if script.role_of(part).gives_when_used() {
        scene.script.logic.activate(script, part);
    }
}
