//! Reads the words that a letter stands for.

use strum::VariantArray;

use super::fault::{Code, TextError};
use super::meaning::{Meaning, Price, Shape};
use super::values::{colour, height, hundredths, inscription, number, signal};
use super::word::Word;
use super::{conditions, description, spelling};
use crate::world::device::{DeviceKind, LOSE, PostKind, WIN, set_of};
use crate::world::level::{Fixture, Prop};
use crate::world::terrain::Ground;
use crate::world::tile::{DoorKind, Tile};

/// The letter and the name of each thing that can be spawned.
pub type Legend = [(char, &'static str)];

pub const TILES: [(&str, Tile); 6] = [
    ("wall", Tile::Wall),
    ("pillar", Tile::Pillar),
    ("door", Tile::shut_door(DoorKind::Plain)),
    ("locked-door", Tile::shut_door(DoorKind::Locked)),
    ("secret-door", Tile::shut_door(DoorKind::Secret)),
    ("gate", Tile::shut_door(DoorKind::Gate)),
];
/// Those that name nothing, or that name a post.
const WORDS: [&str; 19] = [
    "start", "exit", "asleep", "elite", "sky", "floor", "ceiling", "roof", "signal", "light", "height",
    "reach", "price", "says", "window", "foe", "perch", "group", "loot",
];
/// Each is worked through for every cell that has the letter.
const MOST_WORDS: usize = 24;
/// Of a name such as `crown of thorns`.
const MOST_PARTS: usize = 3;

/// The names that only the game knows the meaning of.
#[derive(Clone, Copy)]
pub struct Vocabulary<'a> {
    pub legend: &'a Legend,
    /// Each with what it lies on, unless the author says.
    pub wares: &'a [(String, DeviceKind)],
    /// The names of all creatures. Those that the legend lacks are new in version 2.
    pub creatures: &'a [&'static str],
}

impl<'a> Vocabulary<'a> {
    pub fn of(legend: &'a Legend) -> Self {
        Self { legend, wares: &[], creatures: &[] }
    }

    /// Those that have a figure of the same name.
    pub(super) fn figures(self) -> impl Iterator<Item = &'static str> {
        let is_drawn = |prop: &&Prop| !matches!(prop, Prop::Stand | Prop::Window | Prop::Ornament);
        let props = Prop::VARIANTS.iter().filter(is_drawn).map(<&str>::from);
        let spawns = self.legend.iter().map(|entry| entry.1).chain(self.creatures.iter().copied());
        spawns.chain(props).chain(DeviceKind::VARIANTS.iter().map(<&str>::from))
    }

    fn words(self) -> impl Iterator<Item = &'a str> {
        let grounds =
            Ground::VARIANTS.iter().map(<&str>::from).chain(Fixture::VARIANTS.iter().map(<&str>::from));
        let names = self.figures().chain(grounds).chain(TILES.map(|entry| entry.0));
        let words = names.chain(WORDS).chain(conditions::WORDS).chain(description::WORDS);
        words.map(|word| -> &'a str { word }).chain(self.wares.iter().map(|ware| ware.0.as_str()))
    }

    pub(super) fn parse(self, mut rest: Word) -> Result<Meaning, TextError> {
        let (whole, mut meaning) = (rest, Meaning::default());
        for count in 0.. {
            if rest.text.is_empty() || rest.text.starts_with("//") {
                break;
            }
            if count == MOST_WORDS {
                return Err(rest.fault(
                    Code::TooLarge,
                    format_args!("A letter may stand for {MOST_WORDS} things at most."),
                ));
            }
            let word = rest.take_word();
            meaning.words.push((word.keyword(), word.place()));
            match word.keyword().as_str() {
                "" => {}
                "start" => meaning.is_start = true,
                "exit" => meaning.is_exit = true,
                "asleep" => meaning.asleep = true,
                "elite" => meaning.elite = true,
                "sky" => meaning.add_shape(Shape::Ceiling(None)),
                // Alone, it says only what any cell is.
                "floor" if word.text == whole.text => {}
                "floor" => meaning.add_shape(Shape::Floor(height(rest.take_word())?)),
                "ceiling" => meaning.add_shape(Shape::Ceiling(Some(height(rest.take_word())?))),
                "roof" => meaning.add_shape(Shape::Roof(height(rest.take_word())?)),
                "signal" => {
                    meaning.signal = signal(rest.take_word())?;
                    let more = conditions::more_signals(&mut rest)?;
                    meaning.description.role.gives = set_of(meaning.signal) | more;
                    meaning.is_new |= more != 0 || matches!(meaning.signal, WIN | LOSE);
                }
                keyword if conditions::WORDS.contains(&keyword) => {
                    add_condition(&mut meaning, word, &mut rest)?;
                }
                "light" => meaning.light().colour = colour(rest.take_word())?,
                "height" => meaning.light().height = Some(height(rest.take_word())?),
                "reach" => {
                    meaning.light().reach =
                        Some(hundredths(rest.take_word(), 1, 12, "a reach from 1 to 12")?);
                }
                "price" => meaning.price = Some(price(&mut rest)?),
                "says" | "says:" => {
                    meaning.says = Some(inscription(std::mem::replace(&mut rest, Word::FIRST))?);
                }
                _ if meaning.description.add(word, &mut rest)? => meaning.is_new = true,
                _ => self.add_longest_name(&mut meaning, word, &mut rest)?,
            }
        }
        self.stand_ware(&mut meaning, whole)?;
        // With nothing else in the letter to take it, a colour is the light's.
        let is_lone = meaning.spawns.is_empty()
            && meaning.prop.is_none()
            && meaning.device.is_none()
            && meaning.tile.is_none();
        if let (Some(lamp), Some(colour), true) =
            (&mut meaning.lamp, meaning.description.role.look.colour, is_lone)
        {
            lamp.colour = colour;
        }
        Ok(meaning)
    }

    /// A name of several words needs no hyphens.
    fn add_longest_name(self, meaning: &mut Meaning, first: Word, rest: &mut Word) -> Result<(), TextError> {
        for parts in (1..=MOST_PARTS).rev() {
            let (mut name, mut after) = (first.keyword(), *rest);
            for _ in 1..parts {
                name = name + "-" + &after.take_word().keyword();
            }
            if self.add_named(meaning, &name).ok_or_else(|| {
                first.fault(
                    Code::BadValue,
                    format_args!("A letter can stand for only one such thing. Put {first} in a layer."),
                )
            })? {
                // Its first word alone may name something else, as in `crown of thorns`.
                if let Some(word) = meaning.words.last_mut() {
                    word.0 = name;
                }
                *rest = after;
                return Ok(());
            }
        }
        let advice = if meaning.prop == Some(Prop::Sign) {
            " Put \"says\" before a sign's text."
        } else if colour(first).is_ok() {
            " A colour needs a word before it, as in \"colour red\" or \"light red\"."
        } else if let Some(advice) = spelling::in_other_words(&first.keyword()) {
            advice
        } else if height(first).is_ok() {
            " A number needs a word before it, as in \"signal 1\" or \"floor .3\"."
        } else {
            ""
        };
        let fault =
            first.fault(Code::UnknownWord, format_args!("{first} is not a word that a level knows.{advice}"));
        Err(spelling::suggest(fault, first, self.words()))
    }

    /// Whether it is a name, or nothing if it would take the place of another.
    fn add_named(self, meaning: &mut Meaning, name: &str) -> Option<bool> {
        let displaces = if let Some(&(_, tile)) = TILES.iter().find(|entry| entry.0 == name) {
            meaning.tile.replace(tile).is_some()
        } else if let Ok(ground) = name.parse::<Ground>() {
            meaning.add_shape(Shape::Ground(ground));
            false
        } else if let Ok(prop) = name.parse::<Prop>() {
            meaning.prop.replace(prop).is_some()
        } else if let Ok(fixture) = name.parse::<Fixture>() {
            meaning.light().fixture.replace(fixture).is_some()
        } else if let Ok(device) = name.parse::<DeviceKind>() {
            meaning.is_new |= device == DeviceKind::Switch;
            meaning.device.replace(device).is_some()
        } else if let Ok(post) = name.parse::<PostKind>() {
            meaning.post.replace(post).is_some()
        } else if let Some(entry) = self.legend.iter().find(|entry| entry.1 == name) {
            meaning.spawns.push(entry.1);
            false
        } else if let Some(creature) = self.creatures.iter().find(|&&creature| creature == name) {
            meaning.spawns.push(creature);
            meaning.is_new = true;
            false
        } else if let Some(ware) = self.wares.iter().position(|ware| ware.0 == name) {
            meaning.ware.replace(ware).is_some()
        } else {
            return Some(false);
        };
        (!displaces).then_some(true)
    }

    /// Gives a ware or a price something to lie on.
    fn stand_ware(self, meaning: &mut Meaning, words: Word) -> Result<(), TextError> {
        use DeviceKind::{Pedestal, Rack, Shrine, Stall};
        let Some(usual) = meaning.price.map(|_| Stall).or(meaning.ware.map(|ware| self.wares[ware].1)) else {
            return Ok(());
        };
        if matches!(meaning.device.get_or_insert(usual), Pedestal | Rack | Stall | Shrine) {
            return Ok(());
        }
        Err(words.fault(
            Code::BadValue,
            format_args!("Only a pedestal, a rack, a stall or a shrine can bear a ware."),
        ))
    }
}

fn add_condition(meaning: &mut Meaning, word: Word, rest: &mut Word) -> Result<(), TextError> {
    let when = &mut meaning.description.role.when;
    conditions::add(when, word, rest)?;
    if let Some(latest) = when.0.last() {
        meaning.is_new |= !latest.is_plain() || latest.signals() & (set_of(WIN) | set_of(LOSE)) != 0;
        meaning.awaited.extend((meaning.awaited.len() < when.0.len()).then_some(latest.terms[0].signal));
    }
    Ok(())
}

fn price(rest: &mut Word) -> Result<Price, TextError> {
    let amount = number(rest.take_word(), 0, 999, "a price from 0 to 999")? as u32;
    let mut after = *rest;
    let price = match after.take_word().keyword().as_str() {
        "heart" | "hearts" => Price::Hearts(amount),
        "ember" | "embers" => Price::Embers(amount),
        "treasure" => Price::Treasure(amount),
        _ => return Ok(Price::Treasure(amount)),
    };
    *rest = after;
    Ok(price)
}
