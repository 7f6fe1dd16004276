//! The finishes of a level's walls, floors and ceilings.

use std::rc::Rc;

use super::{ScriptBuilder, ScriptSettings};
use crate::world::art::{Art, Form};
use crate::world::script::{Body, Decor, Finish, FinishId, MATERIALS, Pattern, Role};
use crate::world::text::description::{Description, Reference};
use crate::world::text::fault::{Code, TextError};
use crate::world::text::meaning::Meaning;
use crate::world::text::spelling;
use crate::world::text::word::Word;

impl ScriptBuilder<'_> {
    /// With no `walls:`, all masonry is as `#` is, so that lintels match the walls beside them.
    pub(super) fn take_surfaces(
        &mut self,
        settings: &ScriptSettings,
        wall: Option<&Meaning>,
    ) -> Result<(), TextError> {
        let mut finish = |description: Option<&Description>| match description {
            Some(description) => self.add_finish(self.surface_of(description)?, Word::FIRST),
            None => Ok(None),
        };
        let [walls, floors, ceilings] = &settings.surfaces;
        let walls = finish(walls.as_ref().or(wall.map(|wall| &wall.description)))?;
        let (floors, ceilings) = (finish(floors.as_ref())?, finish(ceilings.as_ref())?);
        self.script.decor = Decor { walls, floors, ceilings, ..std::mem::take(&mut self.script.decor) };
        Ok(())
    }

    /// What it leaves out is as the level's other walls or floors have it.
    pub(super) fn finish_of(
        &mut self,
        meaning: &Meaning,
        body: Body,
        word: Word,
    ) -> Result<Option<FinishId>, TextError> {
        let (mut finish, decor) = (self.surface_of(&meaning.description)?, &self.script.decor);
        let usual = match body {
            Body::Wall(_) => {
                finish.picture = meaning
                    .description
                    .figure
                    .as_ref()
                    .map(|name| self.ascii_art(name, "figure"))
                    .transpose()?;
                decor.walls
            }
            Body::Door(_) => None,
            Body::Area if meaning.lamp.is_none() => decor.floors,
            // The colour is the thing's own.
            _ => {
                finish.colour = None;
                decor.floors
            }
        };
        if let Some(usual) = usual.and_then(|usual| decor.get(usual)).filter(|_| finish != Finish::default())
        {
            // A drawing has colours of its own.
            finish.colour =
                finish.colour.or(usual.colour.filter(|_| !matches!(finish.pattern, Some(Pattern::Own(_)))));
            finish.pattern = finish.pattern.or_else(|| usual.pattern.clone());
        }
        self.add_finish(finish, word)
    }

    pub(super) fn marks_of(&mut self, role: &Role, word: Word) -> Result<Option<[FinishId; 2]>, TextError> {
        let materials = match role.body {
            Body::Plate => ["plate", "plate-pressed"],
            Body::Teleporter => ["teleporter"; 2],
            _ => return Ok(None),
        };
        let [at_rest, pressed] = materials.map(|material| {
            self.add_finish(
                Finish { colour: role.look.colour, pattern: Some(Pattern::Mark(material)), picture: None },
                word,
            )
        });
        Ok(at_rest?.zip(pressed?).map(Into::into))
    }

    fn add_finish(&mut self, finish: Finish, word: Word) -> Result<Option<FinishId>, TextError> {
        if finish == Finish::default() {
            return Ok(None);
        }
        let most = Decor::MOST_FINISHES;
        let fault = || {
            word.fault(
                Code::TooManyThings,
                format_args!("A level may have {most} different surfaces at most."),
            )
        };
        self.script.decor.add(finish).map(Some).ok_or_else(fault)
    }

    fn surface_of(&self, description: &Description) -> Result<Finish, TextError> {
        let pattern = description.pattern.as_ref().map(|reference @ (name, _)| {
            let material = MATERIALS.into_iter().find(|material| material.eq_ignore_ascii_case(name));
            match material.filter(|_| self.gallery.find(name).is_none()) {
                Some(material) => Ok(Pattern::Material(material)),
                None => self.ascii_art(reference, "pattern").map(Pattern::Own),
            }
        });
        Ok(Finish { colour: description.role.look.colour, pattern: pattern.transpose()?, picture: None })
    }

    fn ascii_art(&self, (name, place): &Reference, kind: &str) -> Result<Rc<Art>, TextError> {
        let word = Word { text: name, ..*place };
        self.gallery.find(name).filter(|art| matches!(art.form, Form::Ascii(_))).cloned().ok_or_else(|| {
            let advice = format_args!(
                "No ASCII art is called {word}. Draw it below a line such as \"{kind} waves:\"."
            );
            let materials = MATERIALS.into_iter().filter(|_| kind == "pattern");
            spelling::suggest(
                place.fault(Code::BadValue, advice),
                word,
                self.gallery.names().chain(materials),
            )
        })
    }
}
