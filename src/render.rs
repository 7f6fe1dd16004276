//! From a game to a frame, and from a frame to HTML.

use voidwalker_picture::{html, render};

use crate::{Frame, Game, Look};

/// Draws frames. It keeps its buffers, so a steady frame allocates nothing.
pub struct Renderer(render::Renderer);

impl Renderer {
    /// A renderer that draws in `look`.
    pub fn new(look: Look) -> Self {
        Self(render::Renderer::new(look))
    }

    /// The player's view as of the latest tick.
    pub fn draw(&mut self, game: &Game) -> &Frame {
        self.0.draw(&game.0)
    }

    /// The frame that was drawn last.
    pub fn frame(&self) -> &Frame {
        self.0.frame()
    }
}

/// Encodes frames as HTML. It keeps its buffer, so it allocates only when it is made.
///
/// ```
/// use voidwalker::{Game, HtmlEncoder, Look, Renderer};
///
/// let (mut renderer, mut encoder) = (Renderer::new(Look::Lit), HtmlEncoder::default());
/// let html = encoder.encode(renderer.draw(&Game::abyss("ember", 1)));
/// let page = format!("<style>{}</style><pre>{html}</pre>", HtmlEncoder::stylesheet());
/// assert!(page.contains("<pre><span class="));
/// ```
#[derive(Default)]
pub struct HtmlEncoder(html::HtmlEncoder);

impl HtmlEncoder {
    /// The frame as 50 lines of spans, for an element with `white-space: pre` and a black
    /// background. The spans' classes are defined by [`HtmlEncoder::stylesheet`].
    ///
    /// There are never more than 1,200 spans: beyond that, near colours are merged. Glyphs are never changed.
    pub fn encode(&mut self, frame: &Frame) -> &str {
        self.0.encode(frame)
    }

    /// The CSS that colours every encoded frame.
    pub fn stylesheet() -> String {
        html::HtmlEncoder::stylesheet()
    }
}
