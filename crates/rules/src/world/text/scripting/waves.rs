//! Reads the settings `wave`, `repeat` and `score`.

use super::{ScriptBuilder, roles};
use crate::world::device::{PRIZE, set_of};
use crate::world::script::{Body, Entrant, Scoring, Wave};
use crate::world::text::conditions;
use crate::world::text::fault::{Code, TextError};
use crate::world::text::letter::is_letter;
use crate::world::text::meaning::Letters;
use crate::world::text::values::number;
use crate::world::text::word::Word;

const MOST_WAVES: usize = 100;
const LARGEST_WAVE: usize = 30;

/// A wave whose letters are looked up once all of the level's have their meanings.
#[derive(Clone)]
pub struct WaveLine {
    wave: Wave,
    letters: Vec<(String, Word<'static>)>,
}

/// Such as `4 of rrs, prize`.
pub fn add(lines: &mut Vec<WaveLine>, mut words: Word) -> Result<(), TextError> {
    let (whole, mut wave) = (words, Wave { line: words.line, ..Wave::default() });
    let mut first = words.take_word();
    if words.take_one_of(&["of"]).is_some() {
        wave.drawn = Some(number(first, 1, LARGEST_WAVE as i32, "a count from 1 to 30")? as u32);
        first = words.take_word();
    }
    let mut letters = Vec::new();
    for word in std::iter::once(first).chain(std::iter::from_fn(|| {
        let mut rest = words;
        Some(rest.take_word()).filter(|next| is_letter(next.text)).inspect(|_| words = rest)
    })) {
        letters.extend(word.letters().map(|letter| (letter.text.to_owned(), letter.place())));
    }
    while !words.text.is_empty() {
        let word = words.take_word();
        match word.keyword().as_str() {
            "prize" => wave.gives |= set_of(PRIZE),
            "signal" => wave.gives |= conditions::signals(&mut words)?,
            "heals" => wave.heals = number(words.take_word(), 1, 99, "a health from 1 to 99")? as u32,
            _ => return Err(word.is_not("prize, heals or signal. Enemies go by their letters, as in \"wave: rrs\" or \"wave: 2 of r\"")),
        }
    }
    if letters.is_empty() {
        return Err(whole.is_not("the letters of some enemies, such as rrs"));
    } else if letters.len() > LARGEST_WAVE || lines.len() == MOST_WAVES {
        return Err(whole.fault(
            Code::TooLarge,
            format_args!("A level may have {MOST_WAVES} waves of {LARGEST_WAVE} letters at most."),
        ));
    }
    lines.push(WaveLine { wave, letters });
    Ok(())
}

pub fn repeated(word: Word) -> Result<usize, TextError> {
    Ok(number(word, 1, MOST_WAVES as i32, "a number of waves from 1 to 100")? as usize)
}

/// Such as `kill 100, chain 4`.
pub fn scoring(mut words: Word) -> Result<Scoring, TextError> {
    let mut scoring = Scoring::default();
    loop {
        let (deed, value) = (words.take_word(), words.take_word());
        let points = || number(value, 0, 1000, "from 0 to 1000 points").map(|points| points as u32);
        match deed.keyword().as_str() {
            "kill" => scoring.kill = points()?,
            "parry" => scoring.parry = points()?,
            "throw" => scoring.throw = points()?,
            "wave" => scoring.wave = points()?,
            "chain" => {
                scoring.chain = number(value, 1, 30, "from 1 to 30 seconds")? as u32
                    * conditions::TICKS_PER_SECOND as u32;
            }
            _ => return Err(deed.is_not("kill, parry, throw, wave or chain")),
        }
        if words.text.is_empty() {
            return Ok(scoring);
        }
    }
}

impl ScriptBuilder<'_> {
    pub fn add_waves(&mut self, lines: &[WaveLine], letters: &Letters) -> Result<(), TextError> {
        for line in lines {
            let entrants = line.letters.iter().map(|(letter, place)| {
                let word = Word { text: letter, ..*place };
                let found = letters
                    .meaning_of(letter)
                    .map(|meaning| (meaning, roles::body_of(meaning, None, self.vocabulary)));
                let Some((meaning, Body::Enemy(name))) = found else {
                    return Err(word.is_not("the letter of an enemy, as in \"wave: rrs\" or \"wave: 2 of r\""));
                };
                let role = &meaning.description.role;
                if role.has_effect() || !role.speech.is_empty() || !role.when.is_empty() {
                    return Err(word.fault(Code::BadValue, format_args!("An enemy of a wave has no speech, signal or condition. The wave can give a signal.")));
                } else if name == "monster" && role.traits.health.is_none() {
                    return Err(word.fault(Code::BadValue, format_args!("The monster cannot be slain, so give it a health.")));
                }
                Ok(Entrant {
                    name,
                    role: self.role_and_finish(meaning, None, word)?.0,
                    is_elite: meaning.elite,
                })
            });
            let entrants = entrants.collect::<Result<_, _>>()?;
            self.script.waves.list.push(Wave { entrants, ..line.wave.clone() });
        }
        Ok(())
    }
}
