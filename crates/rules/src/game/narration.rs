//! The words of a level that the page shows as text: signs, speech, and an author's goal and ending.

use std::rc::Rc;

use enumset::EnumSet;
use serde::{Serialize, Serializer};

use super::abyss::devices;
use super::event::Cause;
use super::fight::reach::nearest;
use super::mode::{Phase, Prompt};
use super::scene::Scene;
use super::script::{self, is_before, subjects};
use super::time::TICKS_PER_SECOND;
use crate::world::colour::NamedColour;
use crate::world::device::LOSE;
use crate::world::font;
use crate::world::grid::{cell_at, centre_of};
use crate::world::script::{Passage, Role, Text};

/// Cells, and radians to either side of straight ahead, within which a sign is read.
const READING: (f32, f32) = (3.2, 0.5);

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Narration {
    #[cfg_attr(feature = "typescript", tsify(type = "string[] | null"))]
    pub goal: Option<Rc<[Text]>>,
    /// Once the run is won, or lost.
    #[cfg_attr(feature = "typescript", tsify(type = "string[] | null"))]
    pub ending: Option<Rc<[Text]>>,
    pub speech: Option<Page>,
    pub sign: Option<Sign>,
    /// The names that an author gave to what the prompt is about, and to what killed the player.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub subject: Option<Text>,
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub killer: Option<Text>,
    /// And to the boss.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub boss: Option<Text>,
    /// The coloured keys that the player holds.
    #[serde(serialize_with = "name_colours")]
    #[cfg_attr(feature = "typescript", tsify(type = "string[]"))]
    pub keys: EnumSet<NamedColour>,
    /// The whole seconds until a timed condition runs out.
    pub timer: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Page {
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub speaker: Option<Text>,
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub text: Text,
    /// Counted from 1.
    pub page: usize,
    pub pages: usize,
}

/// What the player stands before, and can read.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Sign {
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub text: Option<Text>,
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub link: Option<Text>,
    /// Whether the font has all its letters, so that the picture shows it.
    pub is_pictured: bool,
}

impl Narration {
    pub fn of(scene: &Scene, phase: Phase, prompt: Option<Prompt>) -> Self {
        let (script, state) = (&scene.level.script, &scene.script);
        let pages =
            |passages: &[Passage]| state.logic.choose(passages).map(|index| passages[index].pages.clone());
        let killer = match scene.player.killed_by {
            Some(Cause::Creature(kind)) if !scene.signals.has(LOSE) => {
                scene.name_of_nearest(kind, scene.player.hurt_from)
            }
            _ => None,
        };
        Self {
            goal: pages(&script.goal),
            ending: match phase {
                Phase::Playing => None,
                Phase::Over => pages(&script.defeat),
                Phase::Won => pages(&script.ending),
            },
            speech: state.speech.map(|speech| {
                let (speaker, pages) =
                    (script.role_of(speech.part).look.name.clone(), &speech.passage(script).pages);
                Page { speaker, text: pages[speech.page].clone(), page: speech.page + 1, pages: pages.len() }
            }),
            sign: sign_faced(scene),
            subject: prompt.and_then(|prompt| subject_of(scene, prompt)?.look.name.clone()),
            killer,
            boss: scene
                .creatures
                .iter()
                .filter(|it| scene.species(it).boss.is_some())
                .find_map(|it| scene.role_of(it.part)?.look.name.clone()),
            keys: state.logic.keys(script).map(NamedColour::nearest).collect(),
            timer: state.logic.countdown(script).map(|ticks| u32::from(ticks).div_ceil(TICKS_PER_SECOND)),
        }
    }
}

fn subject_of(scene: &Scene, prompt: Prompt) -> Option<&Role> {
    let part = match prompt {
        Prompt::Talk | Prompt::Read | Prompt::Touch => script::at_hand(scene),
        Prompt::Use(_) => scene.level.devices[devices::at_hand(scene)?].part,
        Prompt::Take(kind) => {
            let items = scene.items.iter().enumerate().filter(|(_, item)| item.kind == kind);
            scene.items[nearest(scene, items.map(|(index, item)| (index, item.position)))?].part
        }
        _ => None,
    };
    part.map(|part| scene.level.script.role_of(part))
}

/// A thing with a link, or a name that the font cannot write, counts as a sign too.
fn sign_faced(scene: &Scene) -> Option<Sign> {
    let written = scene.level.inscriptions.iter().map(|it| (centre_of(it.cell), Some(&it.text)));
    let others = subjects(scene).filter(|(_, role, _)| role.says.is_none()).filter_map(|(_, role, point)| {
        let name = role.look.name.as_ref();
        (role.link.is_some() || name.is_some_and(|name| !font::can_write(name))).then_some((point, name))
    });
    let faced = written
        .chain(others)
        .filter_map(|(point, text)| Some((is_before(scene, point, READING)?, point, text)));
    let (_, point, text) = faced.min_by(|a, b| a.0.total_cmp(&b.0))?;
    let mut there = subjects(scene).filter(|subject| cell_at(subject.2) == cell_at(point));
    let link = there.find_map(|(_, role, _)| role.link.clone());
    Some(Sign { text: text.cloned(), link, is_pictured: text.is_none_or(|text| font::can_write(text)) })
}

#[allow(clippy::trivially_copy_pass_by_ref, reason = "serde sets the signature")]
fn name_colours<S: Serializer>(colours: &EnumSet<NamedColour>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(colours.iter().map(<&str>::from))
}
