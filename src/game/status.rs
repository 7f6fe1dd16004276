//! What the HUD shows. It is cheap to make and compare, so the page hears only of changes.

use serde::Serialize;

use super::item::ItemKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Descent,
}

/// What the interact key would do now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "verb", content = "object", rename_all = "kebab-case")]
pub enum Prompt {
    Attack,
    Take(ItemKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub mode: Mode,
    pub level: u32,
    pub score: u32,
    pub hp: u32,
    pub max_hp: u32,
    pub prompt: Option<Prompt>,
}
