//! Maps for tests and for the gallery.

use super::{Map, Strictness, Texture};

pub const ELEMENTS: &str = "NO n.xpm\nSO s.xpm\nWE w.xpm\nEA e.xpm\nF 90,60,30\nC 0,0,40\n";

pub fn with_grid(grid: &str) -> Map {
    Map::parse(format!("{ELEMENTS}{grid}").as_bytes(), Strictness::Strict).unwrap()
}

pub fn sample_file(path: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../assets/maps/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// One of the maps that ship with the game, with its textures.
pub fn sample(name: &str) -> Map {
    dressed(&sample_file(&format!("{name}.cub")))
}

pub fn dressed(text: &[u8]) -> Map {
    let mut map = Map::parse(text, Strictness::Strict).unwrap();
    for (surface, texture) in map.clone().texture_paths() {
        map.set_texture(surface, Texture::decode(&sample_file(&texture.path)).unwrap().into());
    }
    map
}
