//! Finds the word that was probably meant, and the line that has it.

use super::fault::TextError;
use super::word::{Word, is_blank, lines};

/// Gives `fault`, which is about `word`, the nearest of the `known` words, if one is near.
pub(super) fn suggest<'a>(
    fault: TextError,
    word: Word,
    known: impl IntoIterator<Item = &'a str>,
) -> TextError {
    let typed = word.keyword();
    let allowed = match typed.chars().count() {
        3..=5 => 1,
        6..=24 => 2,
        _ => return fault,
    };
    let distances = known.into_iter().map(|other| (strsim::osa_distance(&typed, other), other));
    match distances.filter(|&(distance, _)| distance <= allowed).min_by_key(|&(distance, _)| distance) {
        Some((1.., meant)) => TextError {
            message: format!("{} Did you mean \"{meant}\"?", fault.message),
            remedy: Some(meant.into()),
            ..fault
        },
        _ => fault,
    }
}

/// Completes a fault that has a suggestion, with the line that follows it.
pub fn mend(fault: TextError, text: &str) -> TextError {
    let (Some(meant), None, Some((line, _))) =
        (&fault.remedy, &fault.mended_line, lines(text).nth(fault.line - 1))
    else {
        return fault;
    };
    let before: String = line.chars().take(fault.column - 1).collect();
    let after = line[before.len()..]
        .trim_start_matches(|character| !(is_blank(character) || ",:".contains(character)));
    TextError {
        mended_line: Some(format!("{before}{meant}{after}")),
        remedy: Some(format!("Write \"{meant}\"")),
        ..fault
    }
}

/// Advice on a word that authors expect, and that the format has another for.
pub(super) fn in_other_words(word: &str) -> Option<&'static str> {
    Some(match word {
        "teleport" | "teleporter" | "portal" => " A teleporter is written as in \"T: leads to U\".",
        "hp" | "life" | "hitpoints" => " A creature's is written as in \"health 3\".",
        "speed" | "fast" | "slow" => " A creature's is written as in \"pace 1.5\".",
        "when" | "if" | "after" => " A condition is written as in \"on 1\" or \"while 1\".",
        "box" | "block" | "boulder" => " What can be pushed is a \"crate\".",
        "person" | "npc" | "friend" | "villager" => {
            " Someone to talk to is written as in \"cultist, friendly, speaks Hello\"."
        }
        "button" => " There is a \"plate\" to stand on, a \"switch\" and a \"lever\".",
        _ => return None,
    })
}
