//! The settings that belong to a level's script.

use super::waves::{self, WaveLine};
use crate::world::device::{LOSE, Signal, WIN};
use crate::world::script::{Relay, Script};
use crate::world::text::description::Description;
use crate::world::text::fault::{Code, TextError};
use crate::world::text::word::Word;
use crate::world::text::{conditions, speech, values};

pub const NAMES: [&str; 15] = [
    "goal", "ending", "defeat", "signal", "win", "lose", "walls", "floors", "ceilings", "sky", "arrow",
    "map", "wave", "repeat", "score",
];
const MOST_RELAYS: usize = 100;

#[derive(Clone, Default)]
pub struct ScriptSettings {
    /// It has no role yet, and its conditions no slots.
    script: Script,
    /// Of walls, floors and ceilings.
    pub(super) surfaces: [Option<Description>; 3],
    pub waves: Vec<WaveLine>,
}

impl ScriptSettings {
    /// Takes in a setting, if it is one of [`NAMES`]. `section` is the heading of its level.
    pub fn set(&mut self, mut key: Word, value: Word, section: Word) -> Result<bool, TextError> {
        let (script, choice) = (&mut self.script, value.without_comment());
        let is_on = || {
            ["off", "on"]
                .iter()
                .position(|&word| word == choice.keyword())
                .map(|index| index == 1)
                .ok_or_else(|| choice.is_not("on or off"))
        };
        match (key.take_word().keyword().as_str(), key.text) {
            ("goal", _) => speech::add(&mut script.goal, speech::passage(key, value, false)?, section)?,
            ("ending", _) => speech::add(&mut script.ending, speech::passage(key, value, false)?, section)?,
            ("defeat", _) => speech::add(&mut script.defeat, speech::passage(key, value, false)?, section)?,
            ("signal", _) => self.add_relay(values::signal(key)?, choice)?,
            ("win", "") => self.add_relay(WIN, choice)?,
            ("lose", "") => self.add_relay(LOSE, choice)?,
            ("walls", "") => self.surfaces[0] = Some(surface(choice)?),
            ("floors", "") => self.surfaces[1] = Some(surface(choice)?),
            ("ceilings", "") => self.surfaces[2] = Some(surface(choice)?),
            ("sky", "") => script.decor.sky = surface(choice)?.role.look.colour,
            ("wave", "") => waves::add(&mut self.waves, choice)?,
            ("repeat", "") => script.waves.repeated = waves::repeated(choice)?,
            ("score", "") => script.waves.scoring = Some(waves::scoring(choice)?),
            ("arrow", "") => script.has_arrow = Some(is_on()?),
            ("map", "") => script.shows_map = is_on()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Without what is about one level's own things.
    pub fn for_other_levels(mut self) -> Self {
        (self.script.relays, self.script.goal, self.waves) = Default::default();
        self
    }

    /// Its script, with a slot for each trigger.
    pub(super) fn script(&self) -> Script {
        let mut script = self.script.clone();
        let Script { mut relays, mut goal, mut ending, mut defeat, .. } = self.script.clone();
        let passages = goal.iter_mut().chain(&mut ending).chain(&mut defeat).map(|passage| &mut passage.when);
        passages.chain(relays.iter_mut().map(|relay| &mut relay.when)).for_each(|when| script.register(when));
        Script { relays, goal, ending, defeat, ..script }
    }

    fn add_relay(&mut self, signal: Signal, words: Word) -> Result<(), TextError> {
        let when = conditions::read(words, &mut conditions::refuse)?;
        if when.is_empty() {
            return conditions::refuse(words, &mut Word::FIRST.place());
        }
        if self.script.relays.len() == MOST_RELAYS {
            return Err(words.fault(
                Code::TooManyThings,
                format_args!("A level may have {MOST_RELAYS} such lines at most."),
            ));
        }
        self.script.relays.push(Relay { signal, when, line: words.line });
        Ok(())
    }
}

/// A colour, which here needs no word before it, and a pattern.
fn surface(mut words: Word) -> Result<Description, TextError> {
    let mut description = Description::default();
    loop {
        let word = words.take_word();
        if ["colour", "color", "pattern"].contains(&word.keyword().as_str()) {
            description.add(word, &mut words)?;
        } else {
            description.role.look.colour = Some(values::colour(word)?);
        }
        if words.text.is_empty() {
            return Ok(description);
        }
    }
}
