//! Draws a game, and keeps each layer as a JavaScript string.

use enum_map::EnumMap;
use js_sys::JsString;
use voidwalker_picture::html::HtmlEncoder;
use voidwalker_picture::render::{FrameParams, Layer, Look, Renderer};
use voidwalker_rules::game::Game;

pub struct Painter {
    renderer: Renderer,
    encoder: HtmlEncoder,
    /// While a layer stays the same, so does its string.
    pub html: EnumMap<Layer, JsString>,
}

impl Painter {
    pub fn new(look: Look) -> Self {
        let html = EnumMap::from_fn(|_| "".into());
        Self { renderer: Renderer::new(look), encoder: HtmlEncoder::default(), html }
    }

    pub fn draw(&mut self, game: &Game, params: FrameParams) {
        self.renderer.draw_layers(game, params);
        for (layer, html) in &mut self.html {
            if let Some(frame) = self.renderer.layer_if_changed(layer) {
                *html = self.encoder.encode_layer(frame).into();
            }
        }
    }

    pub fn backdrop(&self) -> u32 {
        self.renderer.backdrop()
    }

    pub fn is_at_rest(&self) -> bool {
        self.renderer.is_at_rest()
    }

    /// What was drawn last, as plain text.
    pub fn text(&mut self) -> String {
        self.renderer.compose().to_string()
    }
}
