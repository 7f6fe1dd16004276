//! Reads JSON, as RFC 8259 has it.

use super::{Json, Values};
use crate::storage::Fault;

const DEEPEST_NESTING: usize = 32;
/// More than a browser has room for. Members are found by search, so there must be a limit.
const MOST_MEMBERS: usize = 20_000;

pub fn read(text: &str) -> Result<Json, Fault> {
    let mut reader = Reader { rest: text, is_too_large: false };
    let value = reader.value(DEEPEST_NESTING).filter(|_| reader.rest.trim_ascii_start().is_empty());
    if reader.is_too_large { Err(Fault::Damaged) } else { value.ok_or(Fault::NotJson) }
}

struct Reader<'a> {
    rest: &'a str,
    is_too_large: bool,
}

impl Reader<'_> {
    /// Passes `word`, if it is next.
    fn take(&mut self, word: &str) -> bool {
        self.rest.strip_prefix(word).map(|rest| self.rest = rest).is_some()
    }

    /// The same, after any spaces.
    fn token(&mut self, word: &str) -> bool {
        self.rest = self.rest.trim_ascii_start();
        self.take(word)
    }

    fn value(&mut self, depth: usize) -> Option<Json> {
        let inner = depth.checked_sub(1)?;
        Some(if self.token("null") {
            Json::Null
        } else if self.token("true") {
            Json::Bool(true)
        } else if self.token("false") {
            Json::Bool(false)
        } else if self.token("\"") {
            Json::Text(self.text()?)
        } else if self.token("[") {
            let mut items = Vec::new();
            while !self.token("]") {
                (items.is_empty() || self.token(",")).then_some(())?;
                items.push(self.value(inner)?);
            }
            Json::List(items)
        } else if self.token("{") {
            let mut members = Vec::new();
            while !self.token("}") {
                ((members.is_empty() || self.token(",")) && self.token("\"")).then_some(())?;
                let name = self.text().filter(|_| self.token(":"))?;
                members.push((name, self.value(inner)?));
            }
            self.is_too_large |= members.len() > MOST_MEMBERS;
            Json::Object(Values(members))
        } else {
            Json::Number(self.number()?.into())
        })
    }

    fn number(&mut self) -> Option<&str> {
        let start = self.rest;
        self.take("-");
        let mut is_sound = self.take("0") || self.digits();
        if self.take(".") {
            is_sound &= self.digits();
        }
        if self.take("e") || self.take("E") {
            _ = self.take("+") || self.take("-");
            is_sound &= self.digits();
        }
        start.get(..start.len() - self.rest.len()).filter(|_| is_sound)
    }

    /// Whether there are any.
    fn digits(&mut self) -> bool {
        let count = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        self.rest = &self.rest[count..];
        count > 0
    }

    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        let next = characters.next();
        self.rest = characters.as_str();
        next
    }

    /// After its opening quotation mark.
    fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        loop {
            text.push(match self.next()? {
                '"' => return Some(text),
                ..' ' => return None,
                '\\' => self.escaped()?,
                plain => plain,
            });
        }
    }

    fn escaped(&mut self) -> Option<char> {
        Some(match self.next()? {
            own @ ('"' | '\\' | '/') => own,
            'b' => '\u{8}',
            'f' => '\u{c}',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => char::from_u32(match self.code_unit()? {
                high @ 0xd800..0xdc00 if self.take("\\u") => {
                    let low = self.code_unit().filter(|low| (0xdc00..0xe000).contains(low))?;
                    0x10000 + ((high & 0x3ff) << 10 | low & 0x3ff)
                }
                unit => unit,
            })?,
            _ => return None,
        })
    }

    fn code_unit(&mut self) -> Option<u32> {
        let mut unit = 0;
        for _ in 0..4 {
            unit = unit << 4 | self.next()?.to_digit(16)?;
        }
        Some(unit)
    }
}
