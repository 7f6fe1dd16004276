//! A typed dungeon, and what an editor needs to know of its text.

use glam::IVec2;
use serde::Serialize;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::custom::Dungeon;
use voidwalker_rules::game::custom::glossary;
use voidwalker_rules::world::text::{self, Outline};
use wasm_bindgen::prelude::*;

use super::engine::{Engine, ruleset_or_latest};
use super::record::to_js;

/// The first letter of a row is at `column` of `line`, and is the cell (`x`, `y`).
#[derive(Serialize, tsify::Tsify)]
struct DungeonRow {
    line: usize,
    column: usize,
    /// Counted from 1.
    level: usize,
    /// 0 is the first grid.
    layer: usize,
    x: usize,
    y: usize,
    /// The column of each cell. It is empty if each is one character.
    columns: Vec<usize>,
}

/// A letter that the text gives a meaning.
#[derive(Serialize, tsify::Tsify)]
struct OwnLetter<'a> {
    letter: &'a str,
    name: &'a str,
    line: usize,
}

#[wasm_bindgen]
pub struct DungeonFile(pub(super) Dungeon);

#[wasm_bindgen]
impl DungeonFile {
    /// Throws a `TextError`.
    pub fn read(text: &str) -> Result<Self, JsValue> {
        Dungeon::read(text).map(Self).map_err(|fault| to_js(&fault))
    }

    /// The text of a file, or with `is_cut` of its first bytes. Throws a `TextError`.
    pub fn decode(bytes: &[u8], is_cut: bool) -> Result<String, JsValue> {
        text::decode(bytes, is_cut).map_err(|fault| to_js(&fault))
    }

    /// In bytes of UTF-8.
    pub fn largest() -> usize {
        Dungeon::MAX_BYTES
    }

    /// The letters that need no line of their own.
    #[wasm_bindgen(unchecked_return_type = "(GlossaryEntry & { letter: string })[]")]
    pub fn legend() -> JsValue {
        let mut entries = glossary::entries();
        entries.retain(|entry| entry.letter.is_some());
        to_js(&entries)
    }

    /// The names of all that a letter can stand for.
    #[wasm_bindgen(unchecked_return_type = "GlossaryEntry[]")]
    pub fn words() -> JsValue {
        to_js(&glossary::entries())
    }

    /// The rows of every grid, whatever faults the text has.
    #[wasm_bindgen(unchecked_return_type = "DungeonRow[]")]
    pub fn rows(text: &str) -> JsValue {
        let mut rows = Vec::new();
        for (section, level) in Outline::of(text).levels().iter().zip(1..) {
            for (layer, sheet) in section.sheets.iter().enumerate() {
                for (y, row) in sheet.rows.iter().enumerate() {
                    let (line, column) = (row.letters.line, row.letters.column);
                    let cells = (!row.letters.text.is_ascii()).then(|| row.cells());
                    let columns = cells.into_iter().flatten().map(|cell| cell.2.column).collect();
                    rows.push(DungeonRow { line, column, level, layer, x: row.indent, y, columns });
                }
            }
        }
        to_js(&rows)
    }

    /// The text's own letters, whatever faults it has, but for those that hold in one layer alone.
    #[wasm_bindgen(unchecked_return_type = "OwnLetter[]")]
    pub fn letters(text: &str) -> JsValue {
        let mut letters = Vec::new();
        for section in Outline::of(text).sections {
            for (key, value) in &section.sheets[0].settings {
                if text::is_letter(key.text) {
                    letters.push(OwnLetter { letter: key.text, name: value.text, line: key.line });
                }
            }
        }
        to_js(&letters)
    }

    #[wasm_bindgen(unchecked_return_type = "TextError[]")]
    pub fn warnings(&self) -> JsValue {
        to_js(&self.0.warnings())
    }

    #[wasm_bindgen(unchecked_return_type = "Wire[]")]
    pub fn wires(&self) -> JsValue {
        to_js(&self.0.wires())
    }

    pub fn title(&self) -> String {
        self.0.title().into()
    }
}

#[wasm_bindgen]
impl Engine {
    /// With a later level or a cell, the run starts there, unranked.
    pub fn custom(
        file: &DungeonFile,
        level: Option<u32>,
        x: Option<i32>,
        y: Option<i32>,
        rules: Option<u32>,
    ) -> Self {
        Self::playing(Game::custom_under(
            ruleset_or_latest(rules),
            file.0.clone(),
            level.unwrap_or(1),
            x.zip(y).map(IVec2::from),
        ))
    }

    #[wasm_bindgen(js_name = dungeonText)]
    pub fn dungeon_text(&self) -> Option<String> {
        self.game.dungeon_text().map(String::from)
    }

    #[wasm_bindgen(js_name = levelAsText)]
    pub fn level_as_text(&self) -> Option<String> {
        self.game.level_as_text()
    }
}
