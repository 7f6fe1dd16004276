//! What is written by a thing, in either look: an elite's twist, a name, a key's colour, a ware's name and price, and where an exit leads.

use glam::{IVec2, Vec2};

use super::Billboard;
use crate::game::signpost::Signpost;
use crate::game::ware::Coin;
use crate::render::frame::Glyph;
use crate::render::ink::Ink;
use crate::render::subject::SpriteKind;
use crate::world::colour::NamedColour;
use crate::world::font;
use crate::world::script::Script;

/// Cells. Further off, names would run into each other, and then prices.
const NAME_LEGIBLE: f32 = 4.5;
const OWN_NAME_LEGIBLE: f32 = 7.0;
const PRICE_LEGIBLE: f32 = 12.0;
const SIGNPOST_LEGIBLE: f32 = 13.0;

/// Up close its words stay at this row, below those of the page.
const SIGNPOST_ROW: f32 = 8.0;

type Put<'a> = &'a mut dyn FnMut(IVec2, Glyph);

impl Billboard {
    pub fn has_label(&self) -> bool {
        matches!(self.subject, SpriteKind::Ware(_) | SpriteKind::Signpost(_))
            || self.appearance.twist.is_some()
            || self.appearance.is_friend
            || self.appearance.has_label
    }

    /// Calls `put` with the column and row of each character. `top` is the row of the figure's top.
    pub fn write_labels(&self, script: &Script, top: f32, put: Put) {
        let above = Vec2::new(self.foot.x, (top - 1.0).max(1.0));
        if let Some(twist) = self.appearance.twist {
            write(<&str>::from(twist).as_bytes(), None, above, Ink::YELLOW, put);
        }
        let role = self.appearance.role.map(|role| script.role(role)).filter(|_| self.appearance.has_label);
        let ink = if self.appearance.is_friend { Ink::GREEN } else { Ink::WHITE };
        let place = if self.appearance.twist.is_some() { above - Vec2::Y } else { above };
        match role
            .map(|role| (role.look.name.as_ref().filter(|name| font::can_write(name)), role.look.colour))
        {
            Some(_) if self.depth > OWN_NAME_LEGIBLE => {}
            Some((Some(name), _)) => write_exactly(name.chars(), place, ink, put),
            Some((None, Some(colour))) => {
                write(<&str>::from(NamedColour::nearest(colour)).as_bytes(), None, place, ink, put);
            }
            _ if self.appearance.is_friend && self.appearance.pose.is_some() => {
                write(b"friend", None, above, ink, put);
            }
            _ => {}
        }
        if let SpriteKind::Signpost(signpost @ Signpost { promise: Some(promise), .. }) = self.subject
            && self.depth < SIGNPOST_LEGIBLE
        {
            let first = above.with_y((above.y - 2.0).max(SIGNPOST_ROW));
            write(signpost.destination().as_bytes(), None, first, Ink::WHITE, put);
            write(promise.reward.text().name.as_bytes(), None, first + Vec2::Y, Ink::YELLOW, put);
            if let Some(risk) = promise.risk {
                let mut line = [b' '; 32];
                let words = [risk.text().name, ": +1 relic"].into_iter().flat_map(str::bytes);
                line.iter_mut().zip(words).for_each(|(place, letter)| *place = letter);
                write(line.trim_ascii_end(), Some('!'), first + 2.0 * Vec2::Y, Ink::RED, put);
            }
        }
        if let SpriteKind::Ware(ware) = self.subject {
            if self.depth < NAME_LEGIBLE {
                write(ware.goods.text().name.as_bytes(), None, above, Ink::WHITE, put);
            }
            if self.depth < PRICE_LEGIBLE && ware.price > 0 {
                let (sign, ink) = match ware.coin {
                    Coin::Treasure => ('$', Ink::YELLOW),
                    Coin::Hearts => ('♥', Ink::PINK),
                    Coin::Embers => ('*', Ink::CYAN),
                };
                let digits = [1000, 100, 10, 1].map(|place| b'0' + (ware.price / place % 10) as u8);
                let first = digits.iter().take_while(|&&digit| digit == b'0').count();
                write(&digits[first..], Some(sign), self.foot + Vec2::Y * (1.0 + 5.0 / self.depth), ink, put);
            }
        }
    }
}

/// In capitals.
fn write(text: &[u8], sign: Option<char>, middle: Vec2, ink: Ink, put: Put) {
    write_exactly(
        text.iter().map(|letter| char::from(letter.to_ascii_uppercase())).chain(sign),
        middle,
        ink,
        put,
    );
}

/// With a space at each end, to clear it of the picture.
fn write_exactly(text: impl Iterator<Item = char> + Clone, middle: Vec2, ink: Ink, put: Put) {
    let start = middle.as_ivec2() - IVec2::X * (text.clone().count() as i32 / 2);
    for (character, index) in [' '].into_iter().chain(text).chain([' ']).zip(-1..) {
        put(start + IVec2::X * index, Glyph::new(character, ink));
    }
}
