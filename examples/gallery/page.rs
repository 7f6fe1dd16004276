//! A frame as the page shows it, in layers.

use std::fmt::Write;

use voidwalker_picture::html::HtmlEncoder;
use voidwalker_picture::render::{FrameParams, Layer, Look, Renderer};
use voidwalker_rules::game::Game;

pub fn html_of(game: &Game, look: Look, params: FrameParams) -> String {
    let (mut renderer, mut encoder) = (Renderer::new(look), HtmlEncoder::default());
    renderer.draw_layers(game, params);
    let mut html = format!("<main style=background:#{:06x}>", renderer.backdrop());
    for layer in Layer::all().filter_map(|layer| renderer.layer_if_changed(layer)) {
        _ = write!(html, "<div>{}</div>", encoder.encode_layer(layer));
    }
    html + "</main>"
}
