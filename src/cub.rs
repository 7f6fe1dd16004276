//! cub3D maps: reading `.cub` files, and decoding their textures. [`Game::to_cub`](crate::Game::to_cub) writes one.
//!
//! ```
//! use voidwalker::cub::{Code, Map, Strictness};
//!
//! let text = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 90,60,30\nC 0,0,40\n\n1111\n1E00\n1111\n";
//! let refusal = Map::parse(text.as_bytes(), Strictness::Strict).unwrap_err();
//! assert_eq!((refusal.code, refusal.line, refusal.column), (Code::OpenMap, 9, 4));
//! ```

use std::rc::Rc;

use voidwalker_rules::cub;
pub use voidwalker_rules::cub::{
    Code, MAX_FILE_BYTES, Refusal, Strictness, Surface, Texture, TextureError, TexturePath, Warning,
};

/// A map that can be walked through.
#[derive(Clone, Debug)]
pub struct Map {
    pub(crate) inner: cub::Map,
    /// What was guessed, and what may not look as its author meant.
    pub warnings: Vec<Warning>,
}

impl Map {
    /// Reads the contents of a `.cub` file.
    ///
    /// # Errors
    ///
    /// The first fault found, with its place in the file.
    pub fn parse(bytes: &[u8], strictness: Strictness) -> Result<Self, Refusal> {
        let mut inner = cub::Map::parse(bytes, strictness)?;
        Ok(Self { warnings: std::mem::take(&mut inner.warnings), inner })
    }

    /// The width and height, in cells.
    pub fn size(&self) -> (u32, u32) {
        self.inner.size()
    }

    /// The column and row of the start, counted from 0, and its letter: `N`, `S`, `E` or `W`.
    pub fn start(&self) -> (u32, u32, char) {
        self.inner.start()
    }

    /// The textures that the map names.
    pub fn texture_paths(&self) -> impl Iterator<Item = (Surface, &TexturePath)> {
        self.inner.texture_paths()
    }

    /// Gives a surface its picture. One that is given none is drawn with a stand-in.
    pub fn set_texture(&mut self, surface: Surface, texture: Rc<Texture>) {
        self.inner.set_texture(surface, texture);
    }
}
