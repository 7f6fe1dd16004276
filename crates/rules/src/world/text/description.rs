//! The words that version 2 of the text adds to a letter: names, looks, speech and logic.

use super::conditions;
use super::fault::TextError;
use super::speech;
use super::values::{colour, hundredths, id, link, name, number};
use super::word::Word;
use crate::world::script::{Role, Text};
use crate::world::terrain::Height;

pub const WORDS: [&str; 19] = [
    "name", "id", "colour", "size", "figure", "pattern", "health", "damage", "pace", "friendly", "follows",
    "speaks", "link", "ends", "all", "plate", "pushable", "leads", "color",
];

/// A name that is looked up once the whole text is known, and where it stands.
pub type Reference = (Text, Word<'static>);

#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a word of its own")]
pub struct Description {
    /// As far as the words alone give it.
    pub role: Role,
    pub id: Option<Text>,
    pub figure: Option<Reference>,
    pub pattern: Option<Reference>,
    /// The letter that a teleporter leads to.
    pub leads_to: Option<Reference>,
    pub is_friendly: bool,
    pub follows: bool,
    pub is_plate: bool,
    pub is_pushable: bool,
}

impl Description {
    /// Takes in `word` and its value, if it is one of these.
    pub(super) fn add(&mut self, word: Word, rest: &mut Word) -> Result<bool, TextError> {
        let role = &mut self.role;
        let factor = |word, least, expected| hundredths(word, least, 4, expected).map(Height::cells);
        // Alone, `health` is an item.
        let has_number = rest.text.starts_with(|first: char| first.is_ascii_digit());
        match word.keyword().as_str() {
            "name" | "named" => role.look.name = Some(name(rest)?),
            "id" => self.id = Some(id(rest.take_word())?),
            "colour" | "color" => role.look.colour = Some(colour(rest.take_word())?),
            "size" => {
                let (value, expected) = (rest.take_word(), "a size from .2 to 4");
                let size = Some(factor(value, 0, expected)?).filter(|&size| size > 0.195);
                role.look.size = Some(size.ok_or_else(|| value.is_not(expected))?);
            }
            "figure" => self.figure = Some(reference(rest)?),
            "pattern" => self.pattern = Some(reference(rest)?),
            "health" if has_number => {
                role.traits.health = Some(number(rest.take_word(), 1, 999, "a health from 1 to 999")? as u32);
            }
            "damage" => {
                role.traits.damage = Some(number(rest.take_word(), 1, 20, "a damage from 1 to 20")? as u32);
            }
            "pace" => {
                role.traits.pace = Some(factor(rest.take_word(), 0, "a pace from 0 to 4, such as 1.5")?);
            }
            "friendly" => self.is_friendly = true,
            "follows" => self.follows = true,
            "speaks" | "speaks:" => {
                role.speech = vec![speech::plain(std::mem::replace(rest, Word::FIRST), true)?];
            }
            "link" => role.link = Some(link(rest)?),
            "ends" => role.ends |= conditions::signals(rest)?,
            "all" => role.needs_all = true,
            "plate" => self.is_plate = true,
            "pressure" if rest.take_one_of(&["plate"]).is_some() => self.is_plate = true,
            "pushable" | "crate" => self.is_pushable = true,
            "leads" => {
                rest.take_one_of(&["to"]);
                let letter = rest.take_word();
                if !super::is_letter(letter.text) {
                    return Err(letter.is_not("one letter of the grid, as in \"leads to U\""));
                }
                self.leads_to = Some((letter.text.into(), letter.place()));
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}

fn reference(rest: &mut Word) -> Result<Reference, TextError> {
    let place = rest.place();
    Ok((name(rest)?, place))
}
