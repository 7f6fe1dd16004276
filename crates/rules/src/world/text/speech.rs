//! Reads passages: what is spoken, and a level's goal, ending and defeat.

use super::conditions;
use super::fault::{Code, TextError};
use super::values::lettering;
use super::word::Word;
use crate::world::script::{Passage, Text, When};

/// Characters. The speech box of a phone holds no more.
const LONGEST_PAGE: usize = 140;
const LONGEST_LINE: usize = 2000;
const MOST_PAGES: usize = 40;
/// Of one letter, or of one setting.
const MOST_PASSAGES: usize = 16;

/// `key` is what stands between `speaks`, or the setting's name, and the colon.
pub fn passage(key: Word, text: Word, can_give: bool) -> Result<Passage, TextError> {
    let (mut gives, mut ends) = (0, 0);
    let when = conditions::read(key, &mut |word, rest| match word.keyword().as_str() {
        "signal" if can_give => conditions::signals(rest).map(|signals| gives |= signals),
        "ends" if can_give => conditions::signals(rest).map(|signals| ends |= signals),
        _ => conditions::refuse(word, rest),
    })?;
    Ok(Passage { when, gives, ends, ..plain(text, can_give)? })
}

/// One with no condition. A page that is too long for the speech box is broken in two, if it `is_spoken`.
pub fn plain(text: Word, is_spoken: bool) -> Result<Passage, TextError> {
    let (whole, mut pages) = (lettering(text, LONGEST_LINE)?, Vec::<Text>::new());
    for mut page in whole.split(['|', '｜']).map(str::trim).filter(|page| !page.is_empty()) {
        while let Some(end) = page_break(page).filter(|_| is_spoken) {
            pages.push(page[..end].trim_end().into());
            page = page[end..].trim_start();
        }
        pages.push(page.into());
    }
    if pages.is_empty() {
        return Err(text.fault(Code::BadValue, format_args!("This needs some text.")));
    } else if pages.len() > MOST_PAGES {
        return Err(
            text.fault(Code::TooLarge, format_args!("A passage may have {MOST_PAGES} pages at most."))
        );
    }
    Ok(Passage { when: When::default(), pages: pages.into(), gives: 0, ends: 0, line: text.line })
}

/// After the last sentence that fits, or else the last word, unless that leaves the page mostly empty.
fn page_break(page: &str) -> Option<usize> {
    let (limit, _) = page.char_indices().nth(LONGEST_PAGE)?;
    let after_last = |ends: &[&str]| {
        let found = ends.iter().filter_map(|end| Some(page[..limit].rfind(end)? + end.len())).max();
        found.filter(|&at| at > limit / 3)
    };
    after_last(&[". ", "! ", "? ", "… ", "。"]).or_else(|| after_last(&[" "])).or(Some(limit))
}

/// A passage with the condition of another adds its pages to that, or takes its place if that is from before `section`.
pub fn add(passages: &mut Vec<Passage>, mut new: Passage, section: Word) -> Result<(), TextError> {
    let place = Word { text: "", line: new.line, column: 1 };
    match passages.iter_mut().find(|other| other.when.is_same(&new.when)) {
        Some(other) if other.line >= section.line => {
            new.pages = other.pages.iter().chain(&*new.pages).cloned().collect();
            *other = Passage { gives: other.gives | new.gives, ends: other.ends | new.ends, ..new };
        }
        Some(other) => *other = new,
        // It would otherwise hide all those before it.
        None if new.when.is_empty() => passages.insert(0, new),
        None => passages.push(new),
    }
    if passages.len() > MOST_PASSAGES || passages.iter().any(|passage| passage.pages.len() > MOST_PAGES) {
        let limits =
            format_args!("There may be {MOST_PASSAGES} different passages, of {MOST_PAGES} pages at most.");
        return Err(place.fault(Code::TooLarge, limits));
    }
    Ok(())
}
