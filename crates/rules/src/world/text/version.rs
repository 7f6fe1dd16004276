//! Which version of the format a text needs.
//!
//! Version 2 only adds words, but for one thing: `signal` and `on` act on creatures, items and props, where version 1
//! ignores them. So a text is of version 2 if it says so, or has a word that version 1 would refuse.

use super::letter::is_letter;
use super::outline::Outline;
use super::vocabulary::Vocabulary;

pub const LATEST: u32 = 2;
const FIRST_SETTINGS: [&str; 11] = [
    "version",
    "title",
    "weapon",
    "difficulty",
    "seed",
    "region",
    "theme",
    "facing",
    "everywhere",
    "outside",
    "lights",
];

pub fn needed_by(outline: &Outline, vocabulary: Vocabulary) -> u32 {
    let has_new_words = outline.settings().into_iter().any(|(key, value)| {
        if is_letter(key.text) {
            return vocabulary.parse(value).is_ok_and(|meaning| meaning.is_new);
        }
        let (key, value) = (key.keyword(), value.without_comment().keyword());
        !FIRST_SETTINGS.contains(&key.as_str())
            || matches!((&*key, &*value), ("version", "2") | ("weapon", "none"))
    });
    if has_new_words || !outline.blocks.is_empty() { LATEST } else { 1 }
}
