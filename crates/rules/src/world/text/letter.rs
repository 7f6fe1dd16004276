//! A letter is what its author sees as one: a grapheme cluster, such as an emoji or `e` with a combining accent.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

pub fn is_letter(text: &str) -> bool {
    text.graphemes(true).count() == 1
}

/// The one spelling of a letter. A keyboard may add a variation selector or leave an accent apart, and nobody sees that.
pub(super) fn spelling(letter: &str) -> Cow<'_, str> {
    if letter.parse::<char>().is_ok() {
        return letter.into();
    }
    letter.chars().filter(|character| !matches!(character, '\u{fe0e}' | '\u{fe0f}')).nfc().collect()
}
