mod corpus;
mod export;
mod fuzz;
mod png_file;
mod rules;
mod textures;

use super::samples::*;
use super::*;

#[test]
fn the_samples_pass_the_strict_rules_and_have_their_textures() {
    for map in ["keep", "garden", "gallery"].map(sample) {
        let Theme::Pictures(pictures) = map.level.theme else { panic!("a map has pictures") };
        assert!(map.warnings.is_empty() && pictures.bitmaps.values().take(4).all(Option::is_some));
    }
}
