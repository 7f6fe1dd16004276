//! `str::to_lowercase` as it was released. This freezes a released format, so no library may replace it: the
//! standard one follows each new Unicode, which would change the levels of some seeds.

use super::unicode::{CAPITALS, CASED, IGNORABLE};

pub fn lowercase(text: &str) -> String {
    let (mut lower, mut rest, mut follows_letter) = (String::new(), text.chars(), false);
    while let Some(character) = rest.next() {
        let is_last =
            || !rest.clone().find(|&next| !is_in(IGNORABLE, next)).is_some_and(|next| is_in(CASED, next));
        match character {
            'Σ' if follows_letter && is_last() => lower.push('ς'),
            'İ' => lower.push_str("i\u{307}"),
            _ => lower.push(small_letter(character).unwrap_or(character)),
        }
        if !is_in(IGNORABLE, character) {
            follows_letter = is_in(CASED, character);
        }
    }
    lower
}

fn small_letter(capital: char) -> Option<char> {
    let mut place = capital as i32;
    for &[gap, count, step, shift] in CAPITALS {
        place -= gap;
        if place < 0 {
            break;
        } else if place < count * step && place % step == 0 {
            return char::from_u32((capital as i32 + shift) as u32);
        }
    }
    None
}

fn is_in(runs: &[u16], character: char) -> bool {
    let mut end = 0;
    let run = runs.iter().position(|&length| {
        end += u32::from(length);
        u32::from(character) < end
    });
    run.is_some_and(|run| run % 2 == 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_librarys_while_that_has_the_same_unicode() {
        assert_eq!(lowercase("İÉ ΣΟΦΟΣ. ΑΣ'Α"), "i\u{307}é σοφος. ασ'α");
        if char::UNICODE_VERSION != (17, 0, 0) {
            return;
        }
        // Ideographs and Hangul fill most of what is left out.
        let planes =
            ['\0'..'\u{3400}', '\u{a000}'..'\u{ac00}', '\u{f900}'..'\u{20000}', '\u{e0000}'..'\u{e0200}'];
        for character in planes.into_iter().flatten() {
            let text = format!("{character}Σ aΣ{character}a");
            assert_eq!(lowercase(&text), text.to_lowercase(), "{}", character.escape_unicode());
        }
    }
}
