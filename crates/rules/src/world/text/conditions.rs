//! Reads conditions, such as `on 1 then 2, for 5`, and lists of signals.

use super::fault::{Code, TextError};
use super::values::{hundredths, signal};
use super::word::Word;
use crate::world::device::{SignalSet, set_of};
use crate::world::script::{Joiner, Term, Trigger, TriggerKind, When};

pub const WORDS: [&str; 5] = ["on", "while", "until", "unless", "for"];
const JOINERS: [Joiner; 3] = [Joiner::And, Joiner::Or, Joiner::Then];
const MOST_TERMS: usize = 16;
const MOST_TRIGGERS: usize = 8;
const LONGEST_WAIT: i32 = 300;
pub const TICKS_PER_SECOND: f32 = 60.0;

/// Adds to `when` what `word`, one of [`WORDS`], begins.
pub fn add(when: &mut When, word: Word, rest: &mut Word) -> Result<(), TextError> {
    let (kind, is_inverted) = match word.keyword().as_str() {
        "on" => (TriggerKind::On, false),
        "until" => (TriggerKind::On, true),
        "while" => (TriggerKind::While, false),
        "unless" => (TriggerKind::While, true),
        _ => return add_time(when, word, rest),
    };
    let (mut terms, mut joiner) = (vec![term(rest)?], None);
    loop {
        let at = *rest;
        let Some(next) = rest.take_one_of(&["and", "or", "then"]).map(|index| JOINERS[index]) else { break };
        if *joiner.get_or_insert(next) != next {
            let advice =
                "Give a part of it a signal of its own, in a line such as \"signal 9: while 1 or 2\".";
            return Err(at.fault(
                Code::BadValue,
                format_args!("A condition takes only one of and, or, then. {advice}"),
            ));
        }
        if terms.len() == MOST_TERMS {
            return Err(
                at.fault(Code::TooLarge, format_args!("A condition may name {MOST_TERMS} signals at most."))
            );
        }
        terms.push(term(rest)?);
    }
    if joiner == Some(Joiner::Then) && terms.iter().any(|term| term.is_negated) {
        return Err(
            word.fault(Code::BadValue, format_args!("An order of signals cannot have \"not\" in it."))
        );
    }
    when.0.push(Trigger {
        kind,
        is_inverted,
        joiner: joiner.unwrap_or(Joiner::And),
        terms,
        lasts: None,
        slot: 0,
    });
    Ok(())
}

/// Reads all of `words` as a condition, but for those that `other` takes. It is given each, and what follows.
pub fn read(
    mut words: Word,
    other: &mut dyn FnMut(Word, &mut Word) -> Result<(), TextError>,
) -> Result<When, TextError> {
    let mut when = When::default();
    while !words.text.is_empty() {
        let word = words.take_word();
        if when.0.len() == MOST_TRIGGERS && word.keyword() != "for" {
            return Err(word
                .fault(Code::TooLarge, format_args!("A line may have {MOST_TRIGGERS} conditions at most.")));
        } else if WORDS.contains(&word.keyword().as_str()) {
            add(&mut when, word, &mut words)?;
        } else {
            other(word, &mut words)?;
        }
    }
    Ok(when)
}

/// For [`read`], where nothing but a condition may stand.
pub fn refuse(word: Word, _rest: &mut Word) -> Result<(), TextError> {
    Err(word.is_not("a condition, such as \"on 1\" or \"while 1 and 2\""))
}

/// Takes any more signals that follow a first, each after `and`.
pub fn more_signals(rest: &mut Word) -> Result<SignalSet, TextError> {
    let mut signals = 0;
    while rest.take_one_of(&["and"]).is_some() {
        signals |= set_of(signal(rest.take_word())?);
    }
    Ok(signals)
}

pub fn signals(rest: &mut Word) -> Result<SignalSet, TextError> {
    Ok(set_of(signal(rest.take_word())?) | more_signals(rest)?)
}

fn term(rest: &mut Word) -> Result<Term, TextError> {
    let is_negated = rest.take_one_of(&["not"]).is_some();
    Ok(Term { signal: signal(rest.take_word())?, is_negated })
}

fn add_time(when: &mut When, word: Word, rest: &mut Word) -> Result<(), TextError> {
    let Some(trigger) = when.0.last_mut() else {
        return Err(
            word.fault(Code::BadValue, format_args!("A time follows a condition, as in \"on 1, for 5\"."))
        );
    };
    let (value, expected) = (rest.take_word(), "a time from 1 to 300 seconds");
    let seconds =
        hundredths(Word { text: value.text.trim_end_matches('s'), ..value }, 1, LONGEST_WAIT, expected)?;
    rest.take_one_of(&["seconds", "second", "s"]);
    trigger.lasts = Some((seconds.cells() * TICKS_PER_SECOND).round() as u16);
    Ok(())
}
