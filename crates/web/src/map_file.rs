//! A `.cub` file and its textures, as JavaScript puts them together.

use std::rc::Rc;

use voidwalker_rules::cub::{MAX_FILE_BYTES, Map, Strictness, Texture};
use wasm_bindgen::prelude::*;

use super::record::to_js;

#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> usize {
    MAX_FILE_BYTES
}

/// A decoded texture. The editor keeps it while the map's text changes.
#[wasm_bindgen]
pub struct TextureFile(Rc<Texture>);

#[wasm_bindgen]
impl TextureFile {
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8]) -> Result<Self, JsError> {
        Ok(Self(Rc::new(Texture::decode(bytes)?)))
    }
}

#[wasm_bindgen]
pub struct MapFile(Map);

impl MapFile {
    pub fn into_map(self) -> Map {
        self.0
    }
}

#[wasm_bindgen]
impl MapFile {
    /// Throws the record of a refusal.
    #[wasm_bindgen(constructor)]
    pub fn new(bytes: &[u8], lenient: bool) -> Result<Self, JsValue> {
        match Map::parse(bytes, if lenient { Strictness::Lenient } else { Strictness::Strict }) {
            Ok(map) => Ok(Self(map)),
            Err(refusal) => Err(to_js(&refusal)),
        }
    }

    pub fn warnings(&self) -> JsValue {
        to_js(&self.0.warnings)
    }

    /// The textures that the map names.
    #[wasm_bindgen(js_name = texturePaths)]
    pub fn texture_paths(&self) -> JsValue {
        to_js(&self.0.texture_paths().map(|(_, path)| path).collect::<Vec<_>>())
    }

    /// `index` is into the list of `texturePaths`.
    #[wasm_bindgen(js_name = setTexture)]
    pub fn set_texture(&mut self, index: usize, texture: &TextureFile) {
        let surface = self.0.texture_paths().nth(index).map(|(surface, _)| surface);
        if let Some(surface) = surface {
            self.0.set_texture(surface, texture.0.clone());
        }
    }
}
