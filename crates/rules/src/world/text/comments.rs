//! Finds what was meant as a comment, and lacks its `//`.
//!
//! It is never read as one. `#` is a wall and a blank is floor, so `# a trap` is also a row, and stored runs play it as that.

use std::collections::BTreeSet;

use super::fault::{Code, TextError};
use super::outline::Section;
use super::word::{Word, is_blank, lines};

const REMEDY: &str = "Make it a comment";
const ADVICE: &str = "A comment begins with //, since # is a wall.";

/// Gives a fault its cause, if its line has a comment that begins with `#`.
pub fn explain(fault: TextError, text: &str) -> TextError {
    let codes =
        [Code::UnknownLetter, Code::UnknownSetting, Code::UnknownWord, Code::BadValue, Code::BadLayer];
    let Some((raw, line)) = lines(text).nth(fault.line - 1) else { return fault };
    let comment = hash_comment(Word::whole_line(raw, line).without_comment());
    // A setting's value is blamed as a whole.
    let is_cause =
        |comment: &Word| comment.column <= fault.column || fault.code == <&str>::from(Code::BadValue);
    match comment.filter(is_cause).filter(|_| codes.map(<&str>::from).contains(&fault.code)) {
        Some(comment) => TextError {
            message: format!("{comment} is not read as a comment. {ADVICE}"),
            mended_line: Some(mended(raw, comment)),
            remedy: Some(REMEDY.into()),
            ..fault
        },
        None => fault,
    }
}

/// A warning for each row that reads as a remark.
pub fn among_rows(section: &Section, text: &str) -> Vec<TextError> {
    const MOST: usize = 20;
    let mut comments = Vec::new();
    for (layer, sheet) in section.sheets.iter().enumerate() {
        let unwalled = sheet.rows.iter().filter(|row| !row.letters.text.starts_with('#')).count();
        for row in sheet.rows.iter().map(|row| row.letters) {
            let is_heading = layer == 0 && unwalled == 1 && is_words(row.text);
            // A layer's own letters can spell anything, but have no blank between them.
            let comment = hash_comment(row).filter(|comment| layer == 0 || comment.text.contains(is_blank));
            comments.extend(comment.or(is_heading.then_some(row)));
        }
    }
    let warn = |comment: Word| {
        let mended_line = lines(text).nth(comment.line - 1).map(|(raw, _)| mended(raw, comment));
        let warning = comment.fault(
            Code::CommentAsRow,
            format_args!(
                "{comment} is read as cells of the grid, with all that its letters stand for. {ADVICE}"
            ),
        );
        TextError { mended_line, remedy: Some(REMEDY.into()), ..warning }
    };
    comments.into_iter().take(MOST).map(warn).collect()
}

fn mended(line: &str, comment: Word) -> String {
    let before: String = line.chars().take(comment.column - 1).collect();
    format!("{before}// {}", line[before.len()..].trim_start_matches('#').trim_start())
}

/// The end of `line`, from a `#` at its start or after a blank, if that reads as prose.
fn hash_comment(line: Word) -> Option<Word> {
    let open = line.text.trim_end_matches('#');
    let at = open[..open.rfind('#')?].trim_end_matches('#').len();
    let (before, rest) = (&open[..at], open[at..].trim_start_matches('#'));
    let (body, is_closed) = (rest.trim_matches(is_blank), open.len() < line.text.len());
    let is_prose = body.starts_with(char::is_alphanumeric)
        && !body.contains(['@', '>', '+', '='])
        && !body.contains("..");
    let is_comment = match (before.is_empty(), rest.starts_with(is_blank)) {
        (true, true) => has_word(body) || (!is_closed && body.contains(char::is_alphabetic)),
        (true, false) => !is_closed && is_words(body),
        (false, is_spaced) => is_spaced && before.ends_with(is_blank) && has_word(body),
    };
    (is_prose && is_comment).then(|| line.part(at, line.text.len()))
}

/// Unlike a row of one or two kinds of creature, a word has a vowel among three different letters.
fn has_word(text: &str) -> bool {
    text.split(|character: char| !character.is_alphabetic()).any(|word| {
        word.chars().collect::<BTreeSet<_>>().len() >= 3
            && word.to_lowercase().contains(['a', 'e', 'i', 'o', 'u'])
    })
}

fn is_words(text: &str) -> bool {
    has_word(text) && text.chars().all(|character| character.is_alphabetic() || is_blank(character))
}
