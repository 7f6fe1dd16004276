//! Just enough JSON for what is stored. `serde_json` would add 30 KB to the download.

use std::fmt::{self, Display, Write};

use hifijson::SliceLexer;
use hifijson::token::Lex;
use hifijson::value::{Value, parse_bounded};

use super::Fault;

const DEEPEST_NESTING: usize = 32;
/// More than a browser has room for. Members are found by search, so there must be a limit.
const MOST_MEMBERS: usize = 20_000;

#[derive(Clone, Debug)]
pub enum Json {
    Null,
    Bool(bool),
    /// As it was written.
    Number(String),
    Text(String),
    List(Vec<Json>),
    Object(Values),
}

/// An object's members, in their order.
#[derive(Clone, Debug, Default)]
pub struct Values(pub Vec<(String, Json)>);

impl Json {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        let mut lexer = SliceLexer::new(text.as_bytes());
        let value =
            lexer.exactly_one(Lex::ws_peek, |next, lexer| parse_bounded(DEEPEST_NESTING, next, lexer));
        Self::owning(&value.map_err(|_| Fault::NotJson)?)
    }

    fn owning(value: &Value<&str, impl AsRef<str>>) -> Result<Self, Fault> {
        Ok(match value {
            Value::Null => Self::Null,
            Value::Bool(value) => Self::Bool(*value),
            Value::Number((digits, _)) => Self::Number((*digits).into()),
            Value::String(text) => text.as_ref().into(),
            Value::Array(items) => Self::List(items.iter().map(Self::owning).collect::<Result<_, _>>()?),
            Value::Object(members) if members.len() > MOST_MEMBERS => return Err(Fault::Damaged),
            Value::Object(members) => {
                let mut values = Values::default();
                for (name, value) in members {
                    values.0.push((name.as_ref().into(), Self::owning(value)?));
                }
                Self::Object(values)
            }
        })
    }

    pub fn get(&self, name: &str) -> Option<&Self> {
        self.as_object()?.get(name)
    }

    pub fn as_object(&self) -> Option<&Values> {
        if let Self::Object(values) = self { Some(values) } else { None }
    }

    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub fn as_bool(&self) -> Option<bool> {
        if let Self::Bool(value) = self { Some(*value) } else { None }
    }

    /// Some tools write a whole number as `1.0`.
    pub fn as_u32(&self) -> Option<u32> {
        if let Self::Number(digits) = self {
            digits.strip_suffix(".0").unwrap_or(digits).parse().ok()
        } else {
            None
        }
    }
}

impl From<&str> for Json {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<u32> for Json {
    fn from(number: u32) -> Self {
        Self::Number(number.to_string())
    }
}

impl Values {
    pub fn get(&self, name: &str) -> Option<&Json> {
        self.0.iter().rfind(|(other, _)| other == name).map(|(_, value)| value)
    }

    pub fn set(&mut self, name: &str, value: Json) {
        self.remove(name);
        self.0.push((name.into(), value));
    }

    pub fn set_all(&mut self, changes: &Self) {
        for (name, value) in &changes.0 {
            self.set(name, value.clone());
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|(other, _)| other != name);
    }
}

/// `hifijson` would leave some control characters bare.
fn write_text(out: &mut fmt::Formatter, text: &str) -> fmt::Result {
    out.write_char('"')?;
    for character in text.chars() {
        match character {
            '"' | '\\' => write!(out, "\\{character}")?,
            '\n' => out.write_str("\\n")?,
            ..' ' => write!(out, "\\u{:04x}", u32::from(character))?,
            _ => out.write_char(character)?,
        }
    }
    out.write_char('"')
}

impl Display for Json {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => out.write_str("null"),
            Self::Bool(value) => write!(out, "{value}"),
            Self::Number(digits) => out.write_str(digits),
            Self::Text(text) => write_text(out, text),
            Self::Object(values) => write!(out, "{values}"),
            Self::List(items) => {
                out.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(out, "{}{item}", if index > 0 { "," } else { "" })?;
                }
                out.write_char(']')
            }
        }
    }
}

impl Display for Values {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_char('{')?;
        for (index, (name, value)) in self.0.iter().enumerate() {
            out.write_str(if index > 0 { "," } else { "" })?;
            write_text(out, name)?;
            write!(out, ":{value}")?;
        }
        out.write_char('}')
    }
}
