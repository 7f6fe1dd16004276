//! The journal's pictures of creatures and relics.

use enumset::EnumSet;
use voidwalker_picture::html::HtmlEncoder;
use voidwalker_picture::render::{Portraits, Sitter};
use voidwalker_rules::game::fight::relic::Relic;
use wasm_bindgen::prelude::*;

use crate::engine::named;

/// It holds about a megabyte, so free it when the journal closes.
#[wasm_bindgen]
#[derive(Default)]
pub struct PortraitPainter {
    portraits: Portraits,
    encoder: HtmlEncoder,
}

#[wasm_bindgen]
impl PortraitPainter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// A layer's HTML. `subject` is a kind of creature, or a relic's name.
    pub fn html(&mut self, subject: &str, beat: usize) -> Result<String, JsError> {
        let sitter = match EnumSet::<Relic>::all().iter().find(|relic| relic.text().name == subject) {
            Some(relic) => Sitter::Relic(relic),
            None => Sitter::Creature(named(subject)?),
        };
        Ok(self.encoder.encode_layer(self.portraits.draw(sitter, beat)).into())
    }
}
